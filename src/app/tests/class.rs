//! A class's worth of names and results.

use super::identity::phone;
use super::*;

pub fn names(count: usize) -> Vec<String> {
    let first = ["Alexandra", "Ben", "Chloé", "Dmitri", "Eve", "Farouk", "Grace", "Hugo"];
    (0..count).map(|at| format!("{} {}", first[at % 8], (b'A' + (at / 8) as u8) as char)).collect()
}

#[test]
fn forty_names_are_on_one_sheet_and_on_a_phone_a_letter_finds_its_own() {
    let mut teacher = Sitting::new("ox");
    teacher.enrol(&names(39).join("\n"));
    teacher.press(By::Mouse, &["Menu", "I am"]);
    for size in [CLASSIC, TABLET, PROJECTOR] {
        teacher.resize(size);
        assert_eq!((teacher.find("More"), teacher.find("Hugo D").is_some()), (None, true));
    }
    teacher.resize(PHONE);
    assert_eq!(teacher.find("Hugo A"), None);
    teacher.type_in("h");
    assert!(teacher.find("Hugo A").is_some());
}

#[test]
fn results_that_reach_the_game_by_a_link_a_paste_or_a_file_are_taken_in() {
    let mut teacher = Sitting::with_class();
    let link = teacher.set_task(&[]);
    let [omar, tilly, sam] = ["Omar", "Tilly", "Sam Re"].map(|name| phone().sit_test(&link, name));
    for (event, name) in [
        (Event::Link(omar.split_once('#').unwrap().1.to_owned()), "Omar Moss"),
        (Event::Pasted(tilly), "Tilly Finch"),
        (Event::Dropped { name: "mail.txt".to_owned(), bytes: sam.into() }, "Sam Reed"),
    ] {
        teacher.send(event);
        teacher.assert_shows(&format!("3 answers were taken in, from {name}."));
        assert!(teacher.find("Teacher's desk").is_some());
    }
    assert_eq!(teacher.marks().len(), 3);
}

#[test]
fn an_export_is_taken_in_and_a_later_renaming_there_adds_nobody() {
    let mut old = Sitting::teacher_of("pets.txt", "cat");
    old.play_as("An");
    old.finish(Verdict::Won);
    let mut new = Sitting::new("ox");
    for (name, added) in
        [("An", "Added: 1 pupil, 1 answer and 1 list."), ("Ann", "up to date: Register")]
    {
        let receipt = new.take_in(old.export());
        assert!(receipt.contains(added), "{receipt}");
        assert_eq!(new.players(), [name, "Guest"]);
        assert_eq!(new.history(), [format!("{name} cat true")]);
        old.rename(name, "Ann");
    }
}
