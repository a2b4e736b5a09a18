//! Two teachers who share a class, and swap exports.

use std::collections::BTreeSet;

use banana_core::store::Tint;
use jiff::civil::date;

use super::identity::phone;
use super::*;

/// Each exports before either imports, as when two messages cross. Returns the receipts.
fn swap(one: &mut Sitting, other: &mut Sitting) -> [String; 2] {
    let exports = [one.export(), other.export()];
    [one.take_in(&exports[1]), other.take_in(&exports[0])]
}

/// The second's clock is years behind.
fn job_share() -> [Sitting; 2] {
    let mut first = Sitting::with_class();
    let mut second = phone();
    second.app.ui.now = noon_on(date(2021, 1, 4));
    second.take_in(first.export());
    [first, second]
}

#[test]
fn a_group_move_help_and_a_removal_all_travel_and_the_receipt_says_so() {
    let [mut first, mut second] = job_share();
    let old = first.export();
    second.enrol("Name\tGroup\nTilly Finch\tBlue\nOmar Moss\tRed");
    second.manage("Sam Ross", &["Remove"]);
    let tilly = Class::new(first.store()).roster().called("Tilly Finch").remove(0);
    Class::new(first.store()).choose(&tilly, banana_core::store::Preference::Tint(Tint::Blue));
    for receipt in swap(&mut first, &mut second) {
        assert!(receipt.ends_with("Brought up to date: Register."), "{receipt}");
    }
    for teacher in [&mut first, &mut second] {
        assert!(teacher.take_in(&old).contains("here already"));
        let roster = Class::new(teacher.store()).roster();
        assert_eq!(
            (
                roster.groups_of(tilly.id, None).as_str(),
                roster.preferences_of(&tilly).support().tint
            ),
            ("Blue", Tint::Blue)
        );
        assert_eq!(teacher.players(), ["Guest", "Omar Moss", "Sam Reed", "Tilly Finch"]);
    }
}

#[test]
fn a_corrected_answer_to_check_names_travels() {
    let [mut first, mut second] = job_share();
    let hand_in = phone().sit_test(&first.link_to_test(), "Sam");
    first.at_desk(|desk| desk.take_in(hand_in).press(&["Check names", "Sam Reed"]));
    swap(&mut first, &mut second);
    assert_eq!(second.marks(), ["Sam Reed: 3/3"]);

    second.manage("Sam Reed", &["Undo merge", "This week", "Check names", "Sam Ross"]);
    swap(&mut first, &mut second);
    assert_eq!([first.marks(), second.marks()], [["Sam Ross: 3/3"]; 2]);
}

#[test]
fn a_list_that_both_edit_every_week_stays_one_list_and_the_losing_words_are_named_and_kept() {
    let [mut first, mut second] = job_share();
    for [one, other] in
        [["ant", "bee"], ["cow", "dog"], ["elk", "fox"], ["gnu", "hen"], ["ibex", "jay"]]
    {
        first.correct("Word 1", one);
        second.at_desk(|desk| {
            desk.press(&["Word lists", "Week 4", "Edit"]).fill("Word 2", other).save_list()
        });
        let receipts = swap(&mut first, &mut second);
        let files = [&first, &second].map(|teacher| teacher.memory.text(Item::List("Week 4.txt")));
        assert_eq!(files[0], files[1]);
        let lost = if files[0].contains(one) { other } else { one };
        assert!(
            receipts
                .iter()
                .all(|receipt| receipt.contains("changed on both") && receipt.contains(lost))
        );
        let is_kept = |(path, bytes): (String, Vec<u8>)| {
            path.starts_with("originals/") && String::from_utf8(bytes).unwrap().contains(lost)
        };
        assert!(first.memory.files().into_iter().any(is_kept));
    }
    assert_eq!([first.list_names(), second.list_names()], [["Week 4.txt"]; 2]);
}

#[test]
fn one_file_that_both_opened_is_one_list() {
    let [mut first, mut second] = [(); 2].map(|()| Sitting::teacher_of("week.txt", "cat\ndog"));
    second.correct("Word 1", "cow");
    swap(&mut first, &mut second);
    for teacher in [first, second] {
        assert_eq!(teacher.list_names(), ["week.txt"]);
        assert!(teacher.memory.text(Item::List("week.txt")).contains("cow"));
    }
}

#[test]
fn two_lists_and_two_pupils_of_one_name_stay_apart_and_are_numbered_alike_on_both_machines() {
    let [mut here, mut there] = ["cat", "owl"].map(|word| {
        let mut teacher = Sitting::teacher_of("week.txt", word);
        teacher.play_as("Ann");
        teacher.finish(Verdict::Won);
        teacher
    });
    for receipt in swap(&mut here, &mut there) {
        assert!(receipt.contains("with the name of a pupil who was here: Ann"));
    }
    let reports = [&here, &there].map(|teacher| BTreeSet::from_iter(teacher.reports()));
    assert_eq!((reports[0].len(), &reports[0]), (2, &reports[1]));
    assert_eq!(here.list_names(), ["week-2.txt", "week.txt"]);
    assert_eq!(here.players(), ["Ann", "Ann (2)", "Guest"]);
}

#[test]
fn a_mark_that_was_changed_later_wins_whatever_the_clocks_say() {
    let [mut first, mut second] = job_share();
    first.set_task(&[]);
    first.enter_marks(&[("Omar Moss", "0")]);
    swap(&mut first, &mut second);
    second.enter_marks(&[("Omar Moss", "said")]);
    swap(&mut first, &mut second);
    assert_eq!([first.marks(), second.marks()], [["Omar Moss: 2/3"]; 2]);
}

#[test]
fn a_deleted_task_stays_deleted_unless_work_for_it_comes() {
    let [mut first, mut second] = job_share();
    let link = first.set_task(&[]);
    swap(&mut first, &mut second);
    first.on_task_s_page(|desk| {
        desk.press(&["Delete"]).shows("has been given out").press(&["Take it back"])
    });
    swap(&mut first, &mut second);
    assert!(second.markbook().reports.is_empty() && first.markbook().reports.is_empty());
    second.take_in(phone().sit_test(&link, "Omar"));
    swap(&mut first, &mut second);
    assert_eq!(first.marks(), ["Omar Moss: 3/3"]);
}

#[test]
fn a_list_s_deletion_travels_and_the_receipt_can_bring_it_back_on_both() {
    let [mut first, mut second] = job_share();
    let backup = first.export();
    first.on_list_s_page(|desk| desk.press(&["Delete"]));
    for receipt in swap(&mut first, &mut second) {
        assert!(receipt.contains("Deleted, here or on the other device: Week 4."), "{receipt}");
    }
    assert!(second.list_names().is_empty());
    first.at_desk(|desk| desk.take_in(backup).press(&["Bring back lists", "Bring back"]));
    swap(&mut first, &mut second);
    assert!(second.memory.text(Item::List("Week 4.txt")).contains("My friend is kind"));
}
