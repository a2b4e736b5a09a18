//! What is opened, dropped or pasted is shown first, and can be read another way.

use super::*;

const SHEETS: &[u8] = include_bytes!("../../../tests/harder-lists/sheets.xlsx");

fn shown(name: &str, bytes: impl AsRef<[u8]>) -> Sitting {
    let mut sitting = Sitting::new("ox");
    sitting.show_file(name, bytes);
    sitting
}

impl Sitting {
    /// Presses the note above the table.
    fn press_doubt(&mut self, part: &str) {
        let doubt = self.labels().into_iter().find(|label| label.contains(part)).unwrap();
        self.press(By::Mouse, &[&doubt]);
    }

    fn played(&mut self) -> String {
        self.press(By::Mouse, &["Play", "Guess"]);
        self.words()
    }
}

#[test]
fn a_pasted_email_is_shown_and_leaves_nothing_behind() {
    let mut sitting = Sitting::new("cat");
    sitting.type_in("c");
    sitting.send(Event::Pasted(
        "Dear Sam\nWe go to the zoo on Monday.\nPlease pack a lunch.\nBring a coat too.".into(),
    ));
    sitting.assert_shows("many words look like sentences");
    sitting.press(By::Mouse, &["Swap", "Undo", "Language", "Español"]);
    sitting.send(Event::Escape);
    assert_eq!((sitting.round().word(), sitting.round().guesses().len()), ("cat", 1));
    assert!(sitting.memory.files().is_empty());
}

#[test]
fn what_is_no_list_is_refused_with_its_cause() {
    shown("a.pdf", "%PDF-1.4")
        .assert_shows("a.pdf: this is a PDF, not a word list; copy and paste");
    shown("a.txt", "1\n".repeat(500_001)).assert_shows("more than the 500000 rows");
    let mut digits = shown("a.txt", "1234");
    digits.assert_shows("1234 No letter to guess");
    digits.send(Event::Enter);
    digits.assert_shows("no word to play");
    assert!(digits.memory.files().is_empty());
}

#[test]
fn one_press_keeps_it_under_a_free_name_and_plays_it() {
    let mut sitting = Sitting::new("cat");
    for words in ["owl\tIt hoots", "owl\tIt hoots", "hen\tIt clucks", "Week 4:\nyak"] {
        sitting.send(Event::Pasted(words.to_owned()));
        sitting.assert_shows("1 word");
        sitting.play_list();
        assert!(words.contains(sitting.round().word()));
    }
    assert_eq!(
        sitting.list_names(),
        ["List 2026-12-25-2.txt", "List 2026-12-25.txt", "Week 4.txt"]
    );
}

#[test]
fn each_skipped_line_is_in_its_place_with_its_reason_and_can_be_taken_in() {
    let mut sitting =
        shown("a.txt", "guinea pig\n1. cat - It purrs\n2. Cat - Of nine tails\n3. dog - It barks");
    for part in [
        "guinea pig Looks like a heading Take in",
        "It purrs 3 Cat Already in the list Fix",
        "2 left out",
    ] {
        sitting.assert_shows(part);
    }
    sitting.press(By::Keyboard, &["Take in", "Fix"]);
    sitting.type_in("kin");
    assert_eq!(sitting.played(), "guinea pig|cat=It purrs|Catkin=Of nine tails|dog=It barks");
}

#[test]
fn columns_are_picked_by_clicking_and_can_be_swapped() {
    let mut sitting = shown("a.tsv", "cat\tchat\tIt purrs\ndog\tchien\tIt barks");
    sitting.press(By::Mouse, &["This one"]);
    sitting.press_doubt("which of 3 columns");
    sitting.assert_shows("Column 2 chat, chien");
    sitting.press(By::Mouse, &["Column 2", "Hint", "Column 1", "Options", "Swap"]);
    assert_eq!(sitting.played(), "cat=chat|dog=chien");

    let mut verbs = shown("a.csv", "swim,swam,swum,nadar\nfly,flew,flown,volar");
    verbs.press(By::Mouse, &["This one"]);
    verbs.press_doubt("rows of a table");
    verbs.press(By::Mouse, &["swim (nadar) · fly (volar)", "Hint", "No hints"]);
    assert_eq!(verbs.played(), "swim|fly");
}

#[test]
fn a_sheet_or_a_category_is_picked_and_names_the_list() {
    let mut sitting = shown("Autumn.xlsx", SHEETS);
    sitting.press(By::Keyboard, &["Sheet: Pets", "Español"]);
    assert_eq!(sitting.played(), "niño=boy|búho=owl");
    assert_eq!(sitting.list_names(), ["Autumn Español.txt"]);

    let mut sitting = shown("a.json", r#"{"Birds": ["swan"], "Fruit": ["plum"]}"#);
    sitting.press(By::Mouse, &["Part: All", "Fruit"]);
    assert_eq!(sitting.played(), "plum=Fruit");
}

#[test]
fn a_guessed_encoding_is_told_of_until_a_sample_is_picked() {
    let mut sitting = shown("a.txt", b"\xe8as\n\xe8aj");
    sitting.assert_shows("guessed");
    sitting.press(By::Mouse, &["Wrong accents?", "čas, čaj"]);
    assert!(!sitting.app.outline().narration.contains("guess"));
    assert_eq!(sitting.played(), "čas|čaj");
}

#[test]
fn a_guessed_encoding_hides_no_other_doubt() {
    let narration = shown("a.txt", b"caf\xe9 [n]\ndog [n]\nrun [v]").app.outline().narration;
    assert!(narration.contains("The encoding is a guess. The reading is doubtful"), "{narration}");
}

#[test]
fn no_sample_brings_a_flag_or_a_command_to_the_window() {
    let samples =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/harder-lists")).unwrap();
    for path in samples.map(|file| file.unwrap().path()) {
        let name = path.file_name().unwrap().to_str().unwrap();
        let bytes = std::fs::read(&path).unwrap();
        let mut sitting = shown(name, &bytes);
        if sitting.find("This one").is_some() {
            sitting.press(By::Mouse, &["This one"]);
        }
        let mut said = sitting.app.outline().narration;
        sitting.memory.put(Item::List(name), &bytes);
        sitting.press(
            By::Mouse,
            &["Back", "Menu", "Grown-ups", "Word lists", name.trim_end_matches(".txt")],
        );
        said += &sitting.app.outline().narration;
        assert!(!said.contains("--") && !said.contains("falling-banana"), "{said}");
    }
}
