//! An erased pupil's name is nowhere, and nothing brings it back.

use banana_core::store::Export;

use super::identity::phone;
use super::tasks::task_in;
use super::*;

impl Sitting {
    /// The stored files and an export, with its history and lists unpacked.
    fn places_of(&mut self, name: &str) -> Vec<String> {
        let mut files = self.memory.files();
        let bytes = self.export();
        let export = Export::read(&bytes, self.app.ui.now.time).unwrap();
        let mut unpacked = bytes.clone();
        export.each_line(|line| unpacked.extend(line.0)).unwrap();
        unpacked.extend(export.files.values().flat_map(|file| &file.0));
        files.insert("the export".to_owned(), unpacked);
        files.retain(|path, bytes| {
            format!("{path}{}", String::from_utf8_lossy(bytes)).contains(name)
        });
        files.into_keys().collect()
    }
}

/// Tilly has missed a word, and the list that was made of it is in play.
fn with_tilly_s_list() -> Sitting {
    let mut teacher = Sitting::with_class();
    let link = teacher.set_task(&[]);
    teacher.collect_from(&link, "Tilly", &["said"]);
    teacher.at_desk(|desk| {
        desk.press(&["Pupils", "Tilly Finch", "Still wrong", "Make a list of them"])
            .shows("Missed by Tilly Finch")
            .press(&["Play"])
    });
    teacher.press(By::Mouse, &["Guess"]);
    teacher
}

#[test]
fn a_list_of_one_pupil_s_missed_words_shows_the_name_and_neither_stores_nor_sends_it() {
    let mut teacher = with_tilly_s_list();
    let task = task_in(&teacher.set_task(&["At home"]));
    assert!(!format!("{task:?}").contains("Tilly"));
    assert_eq!(teacher.places_of("Finch"), ["class.json", "the export"]);
}

#[test]
fn after_an_erasure_the_name_is_in_no_stored_byte_and_no_export_on_either_device() {
    let mut teacher = with_tilly_s_list();
    teacher.finish(Verdict::Won);
    teacher.keep_list("For Tilly Finch.txt", "cow\nowl");
    let link = teacher.set_task(&[]);
    teacher.collect_from(&link, "Omar", &[]);
    teacher.rename("Tilly Finch", "Matilda Finch");
    teacher.press(
        By::Mouse,
        &["Back to the game", "Menu", "I am", "Matilda Finch", "Back to the game"],
    );
    teacher.type_in("o");
    teacher.memory.put(Item::Document("class.damaged-2.json"), r#"{"name": "Tilly Finch", "gro"#);
    let old = teacher.export();
    let mut colleague = phone();
    colleague.take_in(&old);

    teacher.erase("Matilda Finch");
    assert!(
        colleague.take_in(teacher.export()).contains("Erased for good, as on the other device")
    );
    for device in [&mut teacher, &mut colleague] {
        for _ in 0..2 {
            for name in ["Tilly", "Matilda", "Finch"] {
                assert_eq!(device.places_of(name), [""; 0], "{name}");
            }
            device.take_in(&old);
        }
        assert_eq!(device.marks(), ["Omar Moss: 2/2"]);
        assert_eq!(device.list_names().len(), 3);
    }
}

#[test]
fn an_erased_pupil_s_hand_in_never_becomes_a_namesake_s_mark() {
    let mut teacher = Sitting::teacher_of("one.txt", "# language: en\ncow");
    teacher.enrol("Sam\nSam");
    let in_class = phone().sit_test(&teacher.set_task(&[]), "Sam");
    let at_home = phone().sit_test(&teacher.link_to_test(), "Sam");
    teacher.erase("Sam");
    assert!(teacher.take_in(in_class).contains("because they were erased"));
    assert!(teacher.take_in(at_home).contains("Check names"));
    assert!(teacher.markbook().reports.iter().all(|report| report.rows.is_empty()));
}

#[test]
fn a_term_keeps_its_name_when_a_pupil_who_shares_it_is_erased() {
    let mut teacher = Sitting::teacher_of("Summer 1.txt", "cow");
    teacher.enrol("Summer\nAnn");
    teacher.keep_list("Annual.txt", "owl");
    teacher.erase("Summer");
    teacher.erase("Ann");
    assert_eq!(teacher.list_names(), ["Annual.txt", "Summer 1.txt"]);
}

#[test]
fn a_round_that_was_waiting_to_be_saved_is_erased_too() {
    let mut teacher = Sitting::new("cat");
    teacher.play_as("Ann");
    teacher.memory.refuses_writes.set(true);
    teacher.finish(Verdict::Won);
    teacher.memory.refuses_writes.set(false);
    teacher.erase("Ann");
    assert_eq!(teacher.places_of("Ann"), [""; 0]);
}
