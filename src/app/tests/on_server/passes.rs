//! Each holder can do what the manual says and no more, and a pass that is lost can be replaced.

use banana_core::classroom::Tasks;
use banana_core::id::PlayerId;
use banana_core::link::Local;
use banana_core::store::{Task, TaskStep};
use banana_core::sync::{BoxKey, Message, Slot};
use banana_core::testing::random;
use banana_protocol::{Holder, Refusal};
use serde_json::json;

use super::school::assert_lacks;
use super::*;

const SURNAMES: [&str; 4] = ["Finch", "Moss", "Reed", "Ross"];

fn id_of(teacher: &Device, name: &str) -> PlayerId {
    Class::new(teacher.store()).roster().called(name)[0].id
}

fn farm_test(teacher: &Device) -> Task {
    Tasks::new(teacher.store())
        .all()
        .into_iter()
        .find(|task| task.mode.is_test() && task.title == "Farm")
        .unwrap()
}

fn right_answer(test: &Task, pupil: PlayerId, number: u32) -> Record {
    let word = test.asked_words().nth(number as usize - 1).unwrap();
    let round = json!({"version": 1, "time": "2027-01-04T09:00:00Z", "player": "Omar Moss", "list": "", "word": word,
        "won": true, "guesses": 1, "misses": 0, "bananas": 1, "trail": "+",
        "spelling": {"mode": "test", "day": "2027-01-04", "seen": false, "tries": [word]}});
    serde_json::from_value::<Record>(round).unwrap().placed_in(
        test,
        TaskStep { task: test.id, sitting: 1, number },
        pupil,
    )
}

/// Seals it with the device's own key, as a program of someone's own could.
fn forge(school: &TestSchool, device: &Device, holder: Holder, messages: Vec<Message>) {
    let (connection, key) = (device.connection(), BoxKey(device.connection().pass.key));
    school
        .visit(
            &connection,
            key,
            messages.iter().map(|message| key.seal(&message.pack(), holder, random)).collect(),
        )
        .unwrap();
}

fn claims(teacher: &mut Device) -> Vec<Message> {
    let mut export: serde_json::Value = serde_json::from_slice(
        &teacher.desk().press(&["Settings", "Export"]).download.take().unwrap().1,
    )
    .unwrap();
    export["class"]["erased"] = json!([id_of(teacher, "Omar Moss")]);
    let notice = json!({"notice": {"edition": i64::MAX, "notice": {"erased": [id_of(teacher, "Omar Moss")]}}});
    let looks =
        json!({"looks": {"name": [9, "Boss"], "level": [9, "build"], "outfit": [9, "crown"]}});
    [json!({"changes": export}), notice, looks]
        .map(|claim| serde_json::from_str(&claim.to_string()).unwrap())
        .into()
}

#[test]
fn a_card_shows_nothing_of_a_classmate_and_no_test() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let (mut tablet, mut home) = (school.tablet(&teacher), school.home(&teacher, "Tilly Finch"));
    teacher.desk().press(&["Start the test"]);
    school.settle([&mut teacher, &mut tablet]);
    tablet.sit("Tilly", &["donkey"]);
    tablet.sit("Omar", &[]);
    school.settle([&mut tablet, &mut teacher, &mut home]);

    let known = school.plain_text(&home, Slot::Staff) + &home.stored_text();
    let omar = id_of(&teacher, "Omar Moss").to_string();
    assert!(known.contains("Tilly") && known.contains("donkey"));
    assert_lacks(&known, &["Omar", &omar, "Sam", "Finch", "\"test\"", "donkeyx"]);
    for slot in [Slot::Staff, Slot::Tablets, teacher.slot_of("Omar Moss")] {
        let theirs = BoxKey::of(slot, &teacher.connection());
        assert_eq!(
            school.visit(&home.connection(), theirs, Vec::new()).unwrap_err(),
            Refusal::Forbidden
        );
        // A server that hands them over gives nothing away either.
        let handed = school.visit(&teacher.connection(), theirs, Vec::new()).unwrap();
        assert!(
            handed.iter().all(|own| BoxKey(home.connection().pass.key)
                .open(&own.sealed, own.sender)
                .is_none())
        );
    }
}

#[test]
fn whatever_a_card_claims_it_is_only_that_pupil_s_practice() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let (mut tablet, home) = (school.tablet(&teacher), school.home(&teacher, "Tilly Finch"));
    teacher.desk().press(&["Start the test"]);
    school.settle([&mut teacher, &mut tablet]);
    tablet.sit("Omar", &["donkey", "rooster"]);
    school.settle([&mut tablet, &mut teacher]);

    let (test, [tilly, omar]) =
        (farm_test(&teacher), ["Tilly Finch", "Omar Moss"].map(|name| id_of(&teacher, name)));
    let mut rounds = vec![
        right_answer(&test, tilly, 1),
        right_answer(&test, omar, 1),
        right_answer(&test, omar, 2),
    ];
    rounds[2].id = teacher.records()[0].id;
    forge(&school, &home, Holder::Card, vec![Message::Rounds(rounds)]);
    for holder in [Holder::Card, Holder::Staff] {
        forge(&school, &home, holder, claims(&mut teacher));
    }
    school.settle([&mut teacher, &mut tablet]);
    assert_eq!(teacher.test_marks(), ["0 /2", "", "", ""]);
    let kinds = Vec::from_iter(
        teacher.records().iter().map(|round| format!("{} {}", round.player, round.mode())),
    );
    assert_eq!(
        kinds,
        ["Omar Moss Test", "Omar Moss Test", "Tilly Finch Spell", "Tilly Finch Spell"]
    );
    for device in [&teacher, &tablet] {
        assert_lacks(&device.stored_text(), &["Boss", "\"build\"", "erased"]);
        assert!(device.stored_text().contains("crown"));
    }
}

#[test]
fn a_tablet_has_first_names_and_no_mark_and_a_test_only_while_it_is_open() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let mut tablet = school.tablet(&teacher);
    assert_eq!(tablet.labels(), ["Omar", "Sam Re", "Sam Ro", "Tilly", "Back"]);
    let staff_box = BoxKey::of(Slot::Staff, &teacher.connection());
    assert_eq!(
        school.visit(&tablet.connection(), staff_box, Vec::new()).unwrap_err(),
        Refusal::Forbidden
    );
    assert_lacks(&tablet.stored_text(), &["\"test\""]);

    let (test, omar) = (farm_test(&teacher), id_of(&teacher, "Omar Moss"));
    forge(
        &school,
        &tablet,
        Holder::Tablets,
        vec![Message::Rounds(vec![right_answer(&test, omar, 1)])],
    );
    forge(&school, &tablet, Holder::Tablets, claims(&mut teacher).split_off(1));
    school.settle([&mut teacher, &mut tablet]);
    assert!(teacher.records().is_empty() && tablet.find("Omar").is_some());

    // What a pupil practises at the teacher's own computer has their whole name in it.
    teacher.desk().press(&["Start the test"]);
    let mut home = school.home(&teacher, "Tilly Finch");
    home.do_homework();
    school.settle([&mut teacher, &mut tablet, &mut home]);
    tablet.sit("Tilly", &["donkey"]);
    school.settle([&mut tablet, &mut teacher]);
    teacher.desk().press(&["Watch the test", "Finish the test"]);
    school.restore(&[], school::CODE);
    school.settle([&mut teacher]);
    school.settle([&mut teacher, &mut tablet]);
    tablet.send(Event::Link(Local::Tasks(vec![test.id]).to_string()));
    tablet.assert_shows("Who is playing?");
    for (_, text) in tablet.desk().crawl() {
        assert_lacks(&text, &["donkeyx", "1 /2", "50%"]);
    }
    let later = school.tablet(&teacher);
    let boxes =
        [Slot::Tablets, teacher.slot_of("Tilly Finch")].map(|slot| school.plain_text(&later, slot));
    assert!(boxes[1].contains("\"rounds\""));
    assert_lacks(
        &(boxes.concat() + &later.stored_text()),
        &[&SURNAMES[..], &["\"test\"", "donkeyx"]].concat(),
    );
}

#[test]
fn a_replaced_card_stops_working_and_the_new_one_brings_in_the_work_that_waited() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let (old_card, mut stale_desk) = (teacher.card_of("Tilly Finch"), school.colleague(&teacher));
    let (mut home, mut classmate) =
        (school.home(&teacher, "Tilly Finch"), school.home(&teacher, "Omar Moss"));
    let mut desk = teacher.desk();
    desk.press(&["School server"])
        .fill("Whose card is lost?", "Tilly")
        .press(&["Replace the card", "Replace"]);
    let new_card = desk.press(&["Print the card of Tilly Finch"]).codes().remove(0);
    home.do_homework();
    school.settle([&mut teacher, &mut stale_desk, &mut home, &mut classmate]);
    home.assert_shows("Ask your teacher for a new code.");
    classmate.assert_shows("has reached school");
    assert!(teacher.records().is_empty());
    for card in [new_card, old_card] {
        home.send(Event::Pasted(card));
        school.settle([&mut home, &mut teacher]);
        home.assert_shows("has reached school");
    }
    assert_eq!(teacher.desk().all(".chip.good"), ["Tilly Finch"]);
}

#[test]
fn a_replaced_tablets_code_or_staff_link_stops_working_and_no_card_does() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let (mut tablet, mut colleague) = (school.tablet(&teacher), school.colleague(&teacher));
    let (mut home, old_link) = (school.home(&teacher, "Tilly Finch"), teacher.staff_link());
    teacher.desk().press(&[
        "School server",
        "Replace the code",
        "Replace",
        "Replace the link",
        "Replace",
        "This week",
        "Start the test",
    ]);
    let mut finder = Device::new();
    finder.open_staff_link(&old_link);
    home.do_homework();
    school.settle([&mut teacher]);
    school.settle([&mut teacher, &mut tablet, &mut colleague, &mut finder, &mut home]);
    assert_eq!(tablet.labels(), ["Back"]);
    assert_lacks(&finder.stored_text(), &["Tilly"]);
    assert!(
        colleague.desk().shows("This staff link has been replaced").all(".chip.good").is_empty()
    );

    tablet.send(Event::Pasted(teacher.tablets_code()));
    colleague
        .desk()
        .press(&["School server"])
        .fill("Staff link", &format!(" <{}>.", teacher.staff_link()))
        .press(&["Open the class here"]);
    school.settle([&mut tablet, &mut colleague]);
    tablet.sit("Omar", &[]);
    assert_eq!(colleague.desk().all(".chip.good"), ["Tilly Finch"]);
    assert_eq!(colleague.card_of("Omar Moss"), teacher.card_of("Omar Moss"));
}

#[test]
fn an_erased_pupil_leaves_the_server_the_tablets_and_a_colleague_who_was_offline() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let (mut tablet, mut colleague) = (school.tablet(&teacher), school.colleague(&teacher));
    let (mut home, tilly) = (school.home(&teacher, "Tilly Finch"), teacher.slot_of("Tilly Finch"));
    home.do_homework();
    teacher.desk().press(&["Start the test"]);
    school.settle([&mut teacher, &mut tablet, &mut home]);
    tablet.sit("Tilly", &["donkey"]);
    tablet.sit("Omar", &[]);
    school.settle([&mut tablet, &mut teacher, &mut colleague]);
    let staff = teacher.connection();
    let before = [Slot::Staff, Slot::Tablets, tilly]
        .map(|slot| school.visit(&staff, BoxKey::of(slot, &staff), Vec::new()).unwrap());

    colleague
        .desk()
        .press(&["Classes", "Tilly Finch"])
        .fill("Name", "Matilda Finch")
        .press(&["Rename"]);
    teacher.desk().press(&["Classes", "Tilly Finch", "Erase for good", "Erase"]);
    school.settle([&mut teacher]);
    school.settle([&mut colleague, &mut teacher, &mut tablet, &mut home]);
    let disk = school.disk();
    assert!(
        before.iter().flatten().all(|old| memchr::memmem::find(&disk, &old.sealed[..40]).is_none())
    );
    let recovered = school.colleague(&teacher);
    let boxes =
        [Slot::Staff, Slot::Tablets, tilly].map(|slot| school.plain_text(&teacher, slot)).concat();
    for text in [boxes, tablet.stored_text(), colleague.stored_text(), recovered.stored_text()] {
        assert_lacks(&text, &["Tilly", "Matilda", "donkeyx"]);
    }
    assert_eq!(recovered.test_marks(), ["2 /2", "", ""]);
    home.assert_shows("Ask your teacher for a new code.");
}

#[test]
fn a_class_that_is_taken_off_the_server_is_not_put_back_by_a_colleague() {
    for presses in
        [&["School server", "Take off the server", "Take off the server"][..], &["Classes"]]
    {
        let (mut school, mut teacher) = TestSchool::with_teacher();
        let (mut colleague, staff) = (school.colleague(&teacher), teacher.connection());
        let before = school.visit(&staff, BoxKey::of(Slot::Staff, &staff), Vec::new()).unwrap();
        let mut desk = teacher.desk();
        if desk.press(presses).offers("Add the class") {
            desk.fill("New class", "4A")
                .press(&["Add the class", "Class 3B"])
                .press_beside("This class's name", "Remove");
            desk.shows("also taken off the school server").press(&["Remove"]);
        }
        school.settle([&mut teacher, &mut colleague]);
        assert!(teacher.store().connections().is_empty());
        colleague.desk().shows("taken off the server").press(&["Pupils"]).shows("Tilly Finch");
        let disk = school.disk();
        assert!(before.iter().all(|old| memchr::memmem::find(&disk, &old.sealed[..40]).is_none()));
    }
}
