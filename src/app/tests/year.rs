//! Exporting, starting a new year, and erasing a pupil.

use super::identity::phone;
use super::*;

impl Sitting {
    /// The front end does this when the file that was last offered has been written.
    pub fn confirm_save(&mut self) -> Vec<u8> {
        let (place, bytes) = self.saved_file();
        self.send(Event::Saved { place, checksum: banana_core::checksum::crc32(&bytes) });
        bytes
    }
}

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
fn class_says_when_the_data_was_last_exported_and_whether_the_browser_may_clear_it() {
    let (mut teacher, _) = class();
    teacher.press(By::Mouse, &["Menu", "Grown-ups", "Class", "Export"]);
    let offered = teacher.effects.clone();
    teacher.send(Event::Saved { place: "report.csv".to_owned(), checksum: 0 });
    teacher.assert_shows("Never exported");
    teacher.effects = offered;
    teacher.confirm_save();
    teacher.assert_shows("Last exported on 2026-12-25.");

    let mut later = teacher.restart(Opening::Words);
    later.app.ui.host =
        Host::Browser { site: None, can_fill_screen: true, has_touch: false, is_lasting: false };
    later.press(By::Mouse, &["Menu", "Grown-ups", "Class"]);
    assert!(later.status().contains("2026-12-25. This browser may clear"));
    later.send(Event::Lasting(true));
    assert!(!later.status().contains("may clear"));
}

#[test]
fn a_new_year_clears_only_what_an_export_has_just_saved() {
    let (mut teacher, link) = class();
    teacher.press(By::Mouse, &["Menu", "Grown-ups", "Class", "New year", "Export"]);
    assert_eq!(teacher.find("Clear results"), None);
    let export = teacher.confirm_save();
    teacher.restart(Opening::Words).take_in(phone().sit_test(&link, "Cy"));
    teacher.press(By::Mouse, &["Clear results", "Back to the game"]);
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
    teacher.press(By::Keyboard, &["Menu", "Grown-ups", "Players", "Wilma K", "Erase for good"]);
    teacher.send(Event::Enter);
    teacher.press(By::Mouse, &["Erase for good", "Erase", "Back to the game"]);

    assert!(teacher.take_in(export).contains("erased here: 1 round."));
    assert!(teacher.take_in(handed_in).contains("because they were erased: Wilma."));
    assert_eq!(teacher.history(), ["Ann cow true", "Ben cow true"]);
    for (path, bytes) in teacher.memory.files() {
        assert!(!String::from_utf8(bytes).unwrap().contains("Wilma"), "{path}");
    }
}
