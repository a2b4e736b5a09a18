//! A planned week with no server: one link for the homework, cards for the homes, and one code for the test.

use banana_core::classroom::{Card, Tasks};
use banana_core::link::{Link, Words};
use banana_core::store::Tint;
use jiff::civil::date;

use super::identity::phone;
use super::teacher::REGISTER;
use super::*;

/// Red has the farm's words this week and Blue the sea's. It is Monday.
fn planned() -> Sitting {
    let mut teacher = phone();
    teacher.app.ui.now = noon_on(date(2027, 1, 4));
    teacher.at_desk(|desk| {
        desk.enrol(REGISTER)
            .keep_list("Farm.txt", "cow\nhen")
            .keep_list("Sea.txt", "crab\nfish\nseal");
        desk.go("/plan/term").fill("Red", "Farm").fill("Blue", "Sea").press(&["Fill in the term"])
    });
    teacher
}

fn link(teacher: &Sitting, button: &str) -> String {
    teacher.desk().press(&[button]).value("The link")
}

/// Reads the printed code as a home's camera would.
fn card_of(teacher: &Sitting, name: &str) -> String {
    teacher.desk().press(&["Classes", name, "Print the card"]).codes().remove(0)
}

fn on(day: i8, mut device: Sitting) -> Sitting {
    device.app.ui.now = noon_on(date(2027, 1, day));
    device
}

fn learn(home: &mut Sitting) {
    home.meet_words();
    while home.find("Next child").is_none() {
        home.climb();
    }
}

#[test]
fn one_code_gives_each_child_their_own_group_s_test_and_one_column_holds_both() {
    let mut teacher = on(8, planned());
    let mut tablet = on(8, phone());
    tablet.send(Event::Pasted(link(&teacher, "Test code")));
    assert!(!tablet.status().contains("Farm") && !tablet.status().contains("Sea"));
    for (name, missed, count) in [("Tilly", "hen", 2), ("Sam Re", "", 3), ("Omar", "", 2)] {
        tablet = tablet.after_a_flat_battery();
        tablet.begin_as(name);
        assert_eq!(tablet.answer(&[missed]).len(), count);
    }
    teacher.take_in(tablet.hand_in());
    let mut desk = teacher.desk();
    assert!(!desk.text().contains("No mark has come"));
    assert_eq!(desk.press(&["Markbook"]).all("th.week"), ["8 Jan"]);
    assert_eq!(desk.all("tbody td:last-child"), ["2 /2", "3 /3", "", "1 /2"]);
    on(9, teacher).desk().shows("No mark has come for the test of 8 Jan: Sam Ross.");
}

#[test]
fn two_homes_of_one_first_name_are_told_apart_by_their_cards_and_type_nothing() {
    let mut teacher = planned();
    teacher.at_desk(|desk| {
        desk.press(&["Classes", "Sam Ross"]).fill("Behind the words", "Blue").press(&["Save"])
    });
    let homework = link(&teacher, "Homework link");
    assert!(!format!("{:?}", Link::in_pasted(&homework)).contains("Sam"));
    for (name, tint) in [("Sam Ross", Tint::Blue), ("Sam Reed", Tint::White)] {
        let (mut home, card) = (on(5, phone()), card_of(&teacher, name));
        let words = Link::in_pasted(&card).unwrap().unwrap().words;
        assert!(matches!(words, Words::Card(Card { name, .. }) if name == "Sam"));
        home.send(Event::Pasted(card));
        home.assert_shows("Hello, Sam!");
        home.send(Event::Pasted(homework.clone()));
        home.press(By::Mouse, &["Sam", "Yes, that's me"]);
        assert_eq!((home.words().split('|').count(), home.app.ui.style.support.tint), (3, tint));
        learn(&mut home);
        assert!(teacher.take_in(home.hand_in()).ends_with(&format!("from {name}.")));
    }
    let mut desk = teacher.desk();
    desk.shows("Handed in: 2 of 2 Done Sam Reed Sam Ross").shows("Not yet Omar Moss Tilly Finch");
    assert!(!desk.offers("Check names"));
}

#[test]
fn a_home_with_no_card_is_asked_for_a_name_and_a_list_and_a_card_opens_over_the_task() {
    let teacher = planned();
    let mut home = phone();
    home.send(Event::Pasted(link(&teacher, "Homework link")));
    home.type_lines(&["Bo"]);
    home.assert_shows("Which words are yours?");
    home.press(By::Mouse, &["Sea"]);
    assert!(home.words().contains("crab"));
    home.send(Event::Link(card_of(&teacher, "Tilly Finch").split_once('#').unwrap().1.to_owned()));
    home.press(By::Keyboard, &["Tilly", "Yes, that's me"]);
    assert!(home.words().contains("cow"));
}

#[test]
fn a_pin_takes_the_sum_s_place_and_no_other_link_gets_round_it() {
    let teacher = planned();
    teacher
        .desk()
        .press(&["Settings"])
        .fill("PIN for leaving a task", "2468")
        .press_beside("PIN for leaving", "Set the PIN");
    let mut tablet = phone();
    tablet.send(Event::Pasted(link(&teacher, "Test code")));
    for fragment in ["pack=animals", "here-list=animals", "pack=animals&ask-name"] {
        tablet.send(Event::Link(fragment.to_owned()));
        tablet = tablet.after_a_flat_battery();
        assert!(tablet.app.state.play.session.task.is_some(), "{fragment}");
    }
    tablet.press(By::Mouse, &["Back", "Leave the task"]);
    tablet.type_lines(&["126"]);
    tablet.assert_shows("That is not the PIN.");
    tablet.assert_shows("●●●");
    tablet.send(Event::Edited("2468".to_owned()));
    tablet.send(Event::Enter);
    assert!(tablet.find("Menu").is_some());
    // The PIN went with the task.
    tablet.sit_test(&Sitting::with_class().set_task(&[]), "Omar");
}

#[test]
fn a_tablet_s_own_desk_shows_no_classmate_s_mark_and_no_word_of_the_test() {
    let mut tablet = on(8, phone());
    let code = link(&on(8, planned()), "Test code");
    tablet.begin_task(&code, "Tilly");
    tablet.answer(&["hen"]);
    tablet.press(By::Mouse, &["Next child"]);
    let handed_in = tablet.hand_in();
    tablet.leave_task();
    tablet.take_in(handed_in);
    let pages = tablet.desk().crawl();
    assert!(pages.len() > 10);
    for (address, text) in pages.iter().filter(|(address, _)| !address.starts_with("/list")) {
        assert!(
            !["henx", "1/2", "1 /2", "50%", "crab"].iter().any(|part| text.contains(part)),
            "{address}: {text}"
        );
    }
    let task = Tasks::new(tablet.store()).all().remove(0);
    tablet.send(Event::Link(format!("here-dictation={}", task.id)));
    tablet.assert_shows("That is not here");
}
