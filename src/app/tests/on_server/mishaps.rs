//! Devices that are offline, and a server that is killed, wiped, restored or not to be trusted.

use banana_core::store::Item;
use banana_core::sync::{BoxKey, Slot};
use banana_core::testing::random;
use banana_protocol::Holder;

use super::school::CODE;
use super::*;

fn lines(device: &Device) -> usize {
    device.memory.history_text().lines().count()
}

#[test]
fn work_waits_while_a_home_is_offline_or_the_server_is_down_and_says_so() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let mut home = school.home(&teacher, "Tilly Finch");
    home.is_online = false;
    home.do_homework();
    school.settle([&mut home, &mut teacher]);
    home.assert_shows("Your work is waiting for a connection.");
    (home.is_online, school.boxes) = (true, None);
    home.open_on(5);
    school.settle([&mut home, &mut teacher]);
    home.assert_shows("Your work is waiting for a connection.");
    teacher.desk().shows("no results are coming in");
    school.start(CODE);
    school.settle([&mut home, &mut teacher]);
    home.assert_shows("All your work has reached school.");
    assert_eq!(teacher.desk().all(".chip.good"), ["Tilly Finch"]);
}

#[test]
fn work_whose_reply_was_lost_counts_once_and_is_not_yet_called_arrived() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let mut home = school.home(&teacher, "Tilly Finch");
    home.do_homework();
    school.loses_replies = true;
    school.settle([&mut home]);
    home.assert_shows("waiting");
    school.loses_replies = false;
    let mut second_tab = Device::of(home.visit_again());
    school.settle([&mut home, &mut second_tab, &mut teacher]);
    assert_eq!(lines(&teacher), lines(&home));
    assert_eq!(school.plain_text(&home, Slot::Staff).matches("\"rounds\"").count(), 1);
}

#[test]
fn answers_that_a_tablet_took_offline_count_when_they_come_after_the_finish() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let (mut tablet, mut desk) = (school.tablet(&teacher), teacher.desk());
    desk.press(&["Start the test"]);
    school.settle([&mut teacher, &mut tablet]);
    tablet.sit("Omar", &["rooster"]);
    desk.press(&["Finish the test"]);
    school.settle([&mut teacher]);
    school.settle([&mut tablet, &mut teacher]);
    assert_eq!(teacher.test_marks(), ["1 /2", "", "", ""]);
    school::assert_lacks(&school.plain_text(&tablet, Slot::Tablets), &["rooster"]);
}

#[test]
fn after_a_restore_or_a_wipe_every_device_sends_again_what_only_it_has() {
    for (keeps_backup, code) in [(true, CODE), (false, CODE), (false, "ANOTHER-CODE-ALTOGETHER")] {
        let (mut school, mut teacher) = TestSchool::with_teacher();
        let (mut tablet, mut home) =
            (school.tablet(&teacher), school.home(&teacher, "Tilly Finch"));
        let backup = if keeps_backup { school.backup() } else { Vec::new() };
        teacher.desk().press(&["Start the test"]);
        school.settle([&mut teacher, &mut tablet]);
        tablet.sit("Omar", &[]);
        home.do_homework();
        school.settle([&mut tablet, &mut home]);

        school.restore(&backup, code);
        school.settle([&mut home, &mut tablet]);
        home.assert_shows(if keeps_backup {
            "has reached school"
        } else {
            "waiting for the school"
        });
        school.settle([&mut teacher, &mut home, &mut tablet]);
        if code != CODE {
            teacher
                .desk()
                .shows("has lost this class")
                .press(&["School server"])
                .fill("Joining code", code)
                .press(&["Connect"]);
            school.settle([&mut teacher, &mut home, &mut tablet]);
        }
        home.assert_shows("has reached school");
        let recovered = school.colleague(&teacher);
        assert_eq!(recovered.test_marks(), ["2 /2", "", "", ""]);
        assert_eq!(recovered.desk().all(".chip.good"), ["Tilly Finch"]);
        assert_eq!(recovered.list_names(), ["Farm.txt", "Sea.txt", "Wood.txt"]);
    }
}

#[test]
fn a_restored_server_forgets_no_replaced_pass_and_no_erasure_once_a_desk_has_called() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let (mut finder, mut home) = (school.colleague(&teacher), school.home(&teacher, "Tilly Finch"));
    let (backup, omar) = (school.backup(), teacher.slot_of("Omar Moss"));
    teacher.desk().press(&[
        "Classes",
        "Omar Moss",
        "Erase for good",
        "Erase",
        "School server",
        "Replace everything",
        "Replace",
    ]);
    school.settle([&mut teacher]);
    school.restore(&backup, CODE);
    school.settle([&mut teacher]);
    school.settle([&mut finder, &mut home]);
    finder.desk().shows("This staff link has been replaced");
    home.assert_shows("Ask your teacher for a new code.");
    school::assert_lacks(
        &[Slot::Staff, Slot::Tablets, omar].map(|slot| school.plain_text(&teacher, slot)).concat(),
        &["Omar"],
    );
}

#[test]
fn damaged_misplaced_and_replayed_messages_are_refused_and_stop_nothing() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let (mut tablet, mut home) = (school.tablet(&teacher), school.home(&teacher, "Tilly Finch"));
    let staff = teacher.connection();
    let [tablets, tilly, omar] =
        [Slot::Tablets, teacher.slot_of("Tilly Finch"), teacher.slot_of("Omar Moss")]
            .map(|slot| BoxKey::of(slot, &staff));
    let last_in = |school: &TestSchool, key| {
        school.visit(&staff, key, Vec::new()).unwrap().pop().unwrap().sealed
    };
    let mut desk = teacher.desk();
    desk.press(&["Start the test"]);
    school.settle([&mut teacher]);
    let opening = tablets.open(&last_in(&school, tablets), Holder::Staff).unwrap();
    desk.press(&["Finish the test"]);
    school.settle([&mut teacher, &mut tablet]);

    // The server would drop the very same bytes, so the old notice is sealed afresh.
    school.visit(&staff, tablets, vec![tablets.seal(&opening, Holder::Staff, random)]).unwrap();
    let mut damaged = last_in(&school, tilly);
    damaged[99] ^= 1;
    let nonsense = tilly.seal(&[1, 2, 3], Holder::Staff, random);
    school
        .visit(&staff, tilly, vec![damaged, last_in(&school, omar), Vec::new(), nonsense])
        .unwrap();
    school.visit(&home.connection(), tilly, vec![tilly.seal(&[99], Holder::Card, random)]).unwrap();
    home.do_homework();
    school.settle([&mut tablet, &mut home]);
    tablet.assert_shows("Who is playing?");
    school.settle([&mut teacher]);
    assert_eq!(teacher.desk().all(".chip.good"), ["Tilly Finch"]);
    teacher.desk().press(&["School server"]).shows("Refused as damaged or out of place: 5");
}

#[test]
fn a_newer_version_s_message_waits_for_an_update_and_is_never_trimmed_away() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let (staff, key) = (teacher.connection(), BoxKey::of(Slot::Staff, &teacher.connection()));
    let newer = key.seal(&[2], Holder::Staff, random);
    school.visit(&staff, key, vec![newer.clone()]).unwrap();
    teacher.desk().press(&["Classes", "Omar Moss", "Erase for good", "Erase"]);
    school.settle([&mut teacher]);
    teacher.desk().shows("newer version");
    assert!(
        school
            .visit(&staff, key, Vec::new())
            .unwrap()
            .iter()
            .any(|message| message.sealed == newer)
    );
}

#[test]
fn a_device_whose_disk_is_full_or_whose_logbook_is_lost_misses_nothing() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let mut home = school.home(&teacher, "Tilly Finch");
    home.do_homework();
    teacher.memory.refuses_writes.set(true);
    school.settle([&mut home, &mut teacher]);
    assert_eq!(lines(&teacher), 0);
    teacher.memory.refuses_writes.set(false);
    for _ in 0..2 {
        school.settle([&mut teacher]);
        assert_eq!(lines(&teacher), lines(&home));
        teacher.memory.put(Item::Document("server/logbook.json"), "{ torn");
        teacher.open_on(5);
    }
}

#[test]
fn a_long_history_goes_in_parts_and_comes_back_whole() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let mut home = school.home(&teacher, "Tilly Finch");
    home.do_homework();
    let round = home.records().remove(0);
    let copy = |number: u64| {
        Record::rewrite(&round.to_line(), |copy| copy.id = Some(number.into())).unwrap()
    };
    home.memory.put(
        Item::Document(HISTORY),
        [Vec::from_iter((0..3500).map(copy)).join(&b'\n'), vec![b'\n']].concat(),
    );
    school.settle([&mut home, &mut teacher]);
    assert_eq!([lines(&school.colleague(&teacher)), lines(&school.tablet(&teacher))], [3500; 2]);
}

#[test]
fn a_box_of_many_small_messages_is_renewed_as_a_few() {
    let (mut school, mut teacher) = TestSchool::with_teacher();
    let mut home = school.home(&teacher, "Tilly Finch");
    home.do_homework();
    school.settle([&mut home]);
    let (card, key) = (home.connection(), BoxKey::of(Slot::Staff, &home.connection()));
    let nothing = banana_core::sync::Message::Rounds(Vec::new()).pack();
    school
        .visit(&card, key, (0..1000).map(|_| key.seal(&nothing, Holder::Card, random)).collect())
        .unwrap();
    school.settle([&mut teacher, &mut home]);
    assert_eq!(school.visit(&card, key, Vec::new()).unwrap().len(), 2);
    assert_eq!(lines(&school.home(&teacher, "Tilly Finch")), lines(&home));
}
