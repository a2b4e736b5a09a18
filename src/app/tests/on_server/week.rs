//! The week as it goes when nothing is wrong.

use banana_core::rules::Step;

use super::school::assert_lacks;
use super::*;

#[test]
fn homework_goes_home_and_a_test_comes_back_with_no_link_and_no_scan() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let (mut colleague, mut tablet) = (school.colleague(&teacher), school.tablet(&teacher));
    let mut home = school.home(&teacher, "Tilly Finch");
    home.assert_shows("donkey, rooster");
    home.do_homework();
    home.assert_shows("Your work is waiting to be sent.");
    let mut week = teacher.desk();
    assert!(
        home.find("Hand in").is_none() && !week.offers("Homework link") && !week.offers("Scan")
    );
    assert!(!week.refresh());
    school.settle([&mut home, &mut teacher]);
    home.assert_shows("All your work has reached school.");
    home.press(By::Mouse, &["Done"]);
    home.assert_shows("All done.");
    assert!(week.refresh());
    week.shows("Not yet Omar Moss Done Tilly Finch");

    for device in [&mut teacher, &mut colleague, &mut tablet] {
        device.open_on(8);
    }
    let mut desk = teacher.desk();
    desk.press(&["Start the test"]).shows("have yet to reach the server");
    school.settle([&mut teacher, &mut tablet]);
    tablet.sit("Tilly", &["donkey"]);
    tablet.sit("Sam Re", &[]);
    assert!(tablet.find("Hand in").is_none() && tablet.find("Another name").is_none());
    school.settle([&mut teacher, &mut tablet]);
    assert!(desk.refresh());
    assert_eq!(desk.all(".chip.good"), ["Sam Reed", "Tilly Finch"]);
    assert_lacks(&desk.text(), &["donkey", "%"]);
    desk.press(&["Finish the test"]);
    school.settle([&mut teacher, &mut tablet, &mut colleague]);
    tablet.assert_shows("Who is playing?");
    assert_eq!(teacher.test_marks(), ["", "3 /3", "", "1 /2"]);
    assert_eq!(
        colleague.desk().press(&["Markbook"]).text(),
        teacher.desk().press(&["Markbook"]).text()
    );

    let seen =
        String::from_utf8_lossy(&[school.disk(), school.overheard.clone()].concat()).to_lowercase();
    assert_lacks(&seen, &["tilly", "finch", "class 3b", "donkey", "lobster", "farm.txt"]);
    for device in [&teacher, &tablet, &home] {
        let (pass, disk) = (device.connection().pass, school.disk());
        let has = |bytes: &[u8], secret: [u8; 16]| memchr::memmem::find(bytes, &secret).is_some();
        assert!(
            !has(&disk, pass.key.0)
                && !has(&disk, pass.token.secret.0)
                && !has(&school.overheard, pass.key.0)
        );
    }
}

#[test]
fn a_child_goes_on_at_home_from_the_step_reached_at_school_with_the_teacher_s_desk_closed() {
    let (mut school, teacher) = TestSchool::with_teacher();
    let (mut tablet, mut home) = (school.tablet(&teacher), school.home(&teacher, "Tilly Finch"));
    tablet.press(By::Mouse, &["Tilly", "Start"]);
    tablet.meet_words();
    while tablet.step() == Step::Build {
        tablet.climb();
    }
    let reached = (tablet.round().word().to_owned(), tablet.step());
    tablet.press(
        By::Mouse,
        &["Menu", "Stop for now", "Tilly", "More games", "Treehouse", "Treasures", "Party hat"],
    );
    school.settle([&mut tablet, &mut home]);
    home.press(By::Mouse, &["Go on"]);
    assert_eq!((home.round().word().to_owned(), home.step()), reached);
    assert_eq!(home.app.ui.style.appearance.outfit, Some(banana_core::store::Outfit::PartyHat));

    home.is_online = false;
    home.open_on(11);
    home.assert_shows("lobster, walrus, oyster");
}

#[test]
fn the_teacher_can_tell_who_has_done_nothing_once_the_homework_was_in_their_box() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    teacher.open_on(18);
    school.settle([&mut teacher]);
    let mut desk = teacher.desk();
    assert!(!desk.text().contains("has not been given out"));
    assert_eq!(desk.press(&["Week before"]).all(".chip.late").len(), 4);
}

#[test]
fn a_move_help_and_another_list_all_reach_a_home_with_no_new_card() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let mut home = school.home(&teacher, "Omar Moss");
    let mut desk = teacher.desk();
    desk.press(&["Classes", "Omar Moss"]).fill("Behind the words", "Blue").press(&["Save"]);
    desk.press(&["Classes"])
        .toggle("Omar Moss: Red")
        .toggle("Omar Moss: Blue")
        .press(&["Save the groups"]);
    desk.press(&["Word lists", "Wood", "Set as a task"])
        .fill("Activity", "Spell")
        .press(&["Set the task"]);
    school.settle([&mut teacher, &mut home]);
    home.assert_shows("lobster");
    home.assert_shows("Wood");
    home.do_homework();
    assert_eq!(home.app.ui.style.support.tint, banana_core::store::Tint::Blue);
}

#[test]
fn two_children_of_one_home_each_have_their_own_page_and_their_own_work() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let mut home = school.home(&teacher, "Tilly Finch");
    home.send(Event::Pasted(teacher.card_of("Sam Ross")));
    school.settle([&mut home]);
    home.open_on(5);
    home.press(By::Keyboard, &["Sam"]);
    home.do_homework();
    school.settle([&mut home, &mut teacher]);
    assert_eq!(teacher.desk().all(".chip.good"), ["Sam Ross"]);
    assert_lacks(&school.plain_text(&teacher, teacher.slot_of("Tilly Finch")), &["rounds"]);
}

#[test]
fn a_test_goes_on_at_another_tablet_and_ends_on_all_when_it_is_finished() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let (mut one, mut other) = (school.tablet(&teacher), school.tablet(&teacher));
    let mut desk = teacher.desk();
    desk.press(&["Settings"])
        .fill("PIN for leaving a task", "2468")
        .press_beside("PIN for leaving", "Set the PIN");
    desk.press(&["This week", "Start the test"]);
    school.settle([&mut teacher, &mut one, &mut other]);
    one.press(By::Mouse, &["Sam Ro", "Yes, that's me"]);
    one.climb();
    school.settle([&mut one, &mut other]);
    other.press(By::Mouse, &["Leave the task"]);
    other.assert_shows("PIN");
    other.press(By::Mouse, &["Back", "Sam Ro"]);
    other.assert_shows("word 2");
    other.press(By::Mouse, &["Yes, that's me"]);
    desk.press(&["Finish the test"]);
    school.settle([&mut teacher, &mut other]);
    other.assert_shows("The test is over.");
    assert!(other.app.state.play.session.task.is_none());
}

#[test]
fn nothing_is_sent_before_a_class_is_connected_and_a_wrong_code_connects_nothing() {
    let (mut school, mut teacher) = (TestSchool::new(), Device::of(Sitting::with_class()));
    school.settle([&mut teacher]);
    assert!(school.overheard.is_empty());
    let mut desk = teacher.desk();
    desk.press(&["School server"]).fill("Joining code", "bananas").press(&["Connect"]);
    school.settle([&mut teacher]);
    assert!(
        !desk.reload().shows("does not accept that joining code").offers("Show the staff link")
    );
    desk.fill("Joining code", &school::CODE.to_lowercase()).press(&["Connect"]);
    school.settle([&mut teacher]);
    desk.reload().shows("Everything here has reached the server.");
}

#[test]
fn a_level_that_is_found_at_home_reaches_the_desk_by_itself() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let mut home = school.home(&teacher, "Tilly Finch");
    home.do_homework();
    home.press(By::Mouse, &["Done"]);
    let mut desk = teacher.desk();
    desk.press(&["Tasks", "Find the class's levels"]);
    school.settle([&mut teacher, &mut home]);
    home.assert_shows("Find my level");
    home.send(Event::Enter);
    home.be_placed(80);
    school.settle([&mut home, &mut teacher]);
    assert!(desk.refresh());
    desk.shows("Done Tilly Finch").shows("Stage 3, week");
}
