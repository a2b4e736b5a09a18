//! A list that is dropped or pasted on the game is played, and only the desk keeps one.

use super::*;

#[test]
fn a_dropped_or_pasted_list_is_played_once_and_says_how_to_keep_it() {
    let sheets = include_bytes!("../../../tests/harder-lists/workbook.xlsx").to_vec();
    let word = banana_reader::read("a.xlsx", &sheets, &Default::default()).unwrap().entries[0]
        .word()
        .to_owned();
    let dropped = Event::Dropped { name: "a.xlsx".to_owned(), bytes: sheets };
    for (event, word) in
        [(dropped, word.as_str()), (Event::Pasted("owl\tIt hoots".to_owned()), "owl=It hoots")]
    {
        let mut sitting = Sitting::new("cat");
        sitting.send(event);
        sitting.assert_shows("To keep these words");
        sitting.press(By::Keyboard, &["Guess"]);
        assert!(sitting.words().starts_with(word) && sitting.list_names().is_empty());
    }
}

#[test]
fn a_pasted_email_leaves_nothing_behind() {
    let mut sitting = Sitting::new("cat");
    sitting.type_in("c");
    sitting
        .send(Event::Pasted("Dear Sam\nWe go to the zoo on Monday.\nPlease pack a lunch.".into()));
    sitting.send(Event::Escape);
    assert_eq!((sitting.round().word(), sitting.round().guesses().len()), ("cat", 1));
    assert!(sitting.memory.files().is_empty());
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    let export = Sitting::teacher_of("a.txt", "cat").export();
    for (name, bytes, cause) in [
        ("a.pdf", &b"%PDF-1.4"[..], "a.pdf: it is damaged"),
        ("a.txt", b"1234", "no playable word"),
        ("a.json", &export, "Import it on the desk"),
    ] {
        let mut sitting = Sitting::new("ox");
        sitting.show_file(name, bytes);
        sitting.assert_shows(cause);
        assert!(sitting.memory.files().is_empty() && sitting.find("Menu").is_some());
    }
}

#[test]
fn no_sample_brings_a_flag_or_a_command_to_the_window_or_the_desk() {
    let samples =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/harder-lists")).unwrap();
    for path in samples.map(|file| file.unwrap().path()) {
        let (name, bytes) =
            (path.file_name().unwrap().to_str().unwrap(), std::fs::read(&path).unwrap());
        let mut sitting = Sitting::new("ox");
        sitting.show_file(name, &bytes);
        let mut said = sitting.status();
        sitting.send(Event::Enter);
        said += &sitting.status();
        said += &sitting.desk().open_list(name, &bytes).all("p").concat();
        assert!(!said.contains("--") && !said.contains("falling-banana"), "{said}");
    }
}
