//! Exporting, starting a new year, and erasing a pupil.

use banana_desk::testing::Browser;

use super::identity::phone;
use super::*;

/// Returns a teacher who has Ann's and Ben's results, and the link that they were given.
fn class() -> (Sitting, String) {
    let mut teacher = Sitting::teacher_of("one.txt", "# language: en\ncow");
    let link = teacher.link_to_test();
    for name in ["Ann", "Ben"] {
        teacher.take_in(phone().sit_test(&link, name));
    }
    (teacher, link)
}

#[test]
fn a_backup_is_due_once_a_test_s_marks_have_come_and_the_desk_says_when_the_last_was() {
    let (teacher, _) = class();
    let is_due = |desk: &Browser| !desk.all("[data-backup-due]").is_empty();
    let mut desk = teacher.desk();
    assert!(is_due(desk.press(&["Settings"]).shows("Never exported")));
    assert!(!is_due(desk.press(&["Export"]).reload().shows("Last exported on 25 Dec 2026.")));
}

#[test]
fn a_new_year_clears_only_what_an_export_has_just_saved() {
    let (mut teacher, link) = class();
    let mut desk = teacher.desk();
    desk.press(&["Settings", "New year", "Clear results"]).shows("Press Export first");
    let export = desk.press(&["Export"]).saved_text();
    teacher.take_in(phone().sit_test(&link, "Cy"));
    desk.press(&["Clear results"]).shows("only copy of 2 answers").press(&["Clear results"]);
    assert_eq!(teacher.history(), ["Cy cow true"]);
    assert_eq!((teacher.players().len(), teacher.list_names().len()), (4, 1));
    teacher.take_in(export);
    assert_eq!(teacher.reports(), ["one: Ann, Ben, Cy: cow"]);
}

#[test]
fn an_erased_pupil_is_in_no_file_and_no_old_export_or_link_brings_her_back() {
    let (mut teacher, link) = class();
    let mut pupil = phone();
    let handed_in = pupil.sit_test(&link, "Wilma");
    teacher.take_in(&handed_in);
    teacher.play_as("Wilma");
    teacher.press(By::Mouse, &["Menu", "Spell"]);
    teacher.find_voices(&["en"]);
    teacher.write(&["kow"]);
    teacher.rename("Wilma", "Wilma K");
    teacher.press(By::Mouse, &["Back to the game"]);
    let export = teacher.export();
    teacher.manage("Wilma K", &["Erase for good", "Cancel", "Erase for good", "Erase"]);

    assert!(teacher.take_in(export).contains("erased here: 1 answer."));
    assert!(teacher.take_in(handed_in).contains("because they were erased: Wilma."));
    assert_eq!(teacher.history(), ["Ann cow true", "Ben cow true"]);
    for (path, bytes) in teacher.memory.files() {
        assert!(!String::from_utf8(bytes).unwrap().contains("Wilma"), "{path}");
    }
}
