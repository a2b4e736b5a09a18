//! Lists as schools write them, from the editor to the marks.

use super::*;

fn opened(name: &str, text: impl AsRef<[u8]>) -> Sitting {
    let mut sitting = Sitting::new("ox");
    sitting.show_file(name, text);
    sitting
}

fn spelling(words: &str) -> Sitting {
    Sitting::in_mode(words, Mode::Spell, new_memory(), Sitting::new("ox").app.ui.now)
}

impl Sitting {
    fn press_note(&mut self, part: &str) {
        let note = self.labels().into_iter().find(|label| label.contains(part)).unwrap();
        self.press(By::Mouse, &[&note]);
    }
}

#[test]
fn a_term_becomes_a_list_for_each_week_and_a_hundred_have_an_index() {
    let weeks =
        (1..=100).map(|week| format!("Week {week}\nsaid\ncat\n{}\n", "o".repeat(week % 9 + 2)));
    let mut sitting = opened("term.txt", format!("owl\n{}", String::from_iter(weeks)));
    sitting.press(By::Mouse, &["Make 101 lists"]);
    sitting.assert_shows("101 lists were made");
    sitting.send(Event::Pointer(Point::default()));
    sitting.press(By::Keyboard, &["Find a list", "Week 88", "Edit", "Back", "Week 88", "Guess"]);
    assert_eq!(sitting.words().split('|').count(), 3, "{}", sitting.words());
    assert!(sitting.list_names().contains(&"term.txt".to_owned()));
}

#[test]
fn one_press_changes_what_a_slash_means() {
    let mut sitting = opened("a.txt", "cat\ngrey/gray\nowl");
    sitting.assert_shows("4 words");
    sitting.press_note("was read as separate words");
    sitting.assert_shows("3 words");
    sitting.assert_shows("grey|gray");
    sitting.press_note("with either spelling right");
    sitting.assert_shows("with its slash");
}

#[test]
fn two_likely_readings_stand_side_by_side() {
    let mut sitting = opened("a.txt", "because\tfriend\tpeople\nsaid\twould\tcould");
    sitting.assert_shows("2 words");
    sitting.assert_shows("6 words");
    sitting.press(By::Mouse, &["That one", "Play", "Guess"]);
    assert_eq!(sitting.app.state.play.session.deck.list().entries().len(), 6);
}

#[test]
fn a_list_in_no_known_language_is_asked_about_with_the_interface_s_first() {
    let mut sitting = opened("a.txt", "vigne\nsaphir\nnénuphar\néloigné\nsoigner\nphénomène");
    sitting.press_note("Which language are these words in?");
    assert_eq!(sitting.labels()[0], "English");
    sitting.press(By::Mouse, &["English"]);
    assert!(!sitting.labels().iter().any(|label| label.contains("Which language")));
}

#[test]
fn another_spelling_is_added_in_the_editor_and_travels_in_a_link() {
    let mut sitting = opened("a.txt", "grey");
    sitting.press(By::Mouse, &["Word 1", "Options", "Another spelling"]);
    sitting.type_in("gray");
    sitting.press(By::Mouse, &["Options", "Capitals count: off", "Play", "Guess"]);
    let sent = banana_core::library::SentList::of(sitting.app.state.play.session.deck.list());
    let sent: banana_core::library::SentList =
        serde_json::from_value(serde_json::json!(sent)).unwrap();
    let answer = sent.read("a").into_list().unwrap().answer(0);
    assert!(answer.accepts("gray") && answer.accepts("grey") && !answer.accepts("Grey"));
}

#[test]
fn a_german_noun_needs_the_shift_key_and_an_english_name_is_only_pointed_out() {
    let mut german = spelling("# language: de\nHund");
    german.type_in("hund");
    german.send(Event::Enter);
    assert_eq!(german.round().misses(), 1);
    german.press(By::Mouse, &["Shift", "H", "u", "n", "d", "Done"]);
    assert_eq!(german.round().verdict(), Some(Verdict::Won));

    let mut english = spelling("# language: en\nLondon");
    english.type_in("london");
    english.send(Event::Enter);
    english.wait();
    assert!(english.round().is_achieved());
    english.assert_shows("It has a capital letter");
}

#[test]
fn a_key_in_a_long_list_is_kept_without_writing_every_row_again() {
    let words = String::from_iter((1..300).map(|at| format!("cat{at}\tA pet\n")));
    let mut sitting = opened("long.txt", words);
    sitting.press(By::Mouse, &["Word 2"]);
    sitting.type_in("a");
    let whole = sitting.memory.files()["drafts.json"].clone();
    sitting.type_in("b");
    sitting.press(By::Mouse, &["Remove row 1"]);
    assert_eq!(sitting.memory.files()["drafts.json"], whole);
    let mut later = sitting.restart(Opening::Words);
    assert_eq!(
        (later.drafts()[0].rows.len(), later.drafts()[0].rows[0].word.as_str()),
        (298, "cat2ab")
    );
    later.press(By::Mouse, &["Menu", "Grown-ups", "Word lists", "Go on editing", "Word 1"]);
    later.type_in("c");
    assert_eq!(later.drafts().len(), 1);
    // The first window's draft has been taken over, so its next key writes one of its own.
    sitting.press(By::Mouse, &["Word 1"]);
    sitting.type_in("d");
    let firsts = Vec::from_iter(later.drafts().into_iter().map(|draft| draft.rows[0].word.clone()));
    assert_eq!(firsts, ["cat2abc", "cat2abd"]);
    later.press(By::Mouse, &["Save"]);
    assert_eq!(later.drafts().len(), 1);
}

#[test]
fn a_row_of_commas_pasted_into_any_word_becomes_rows() {
    let mut sitting = opened("a.txt", "cat\ndog");
    sitting.press(By::Mouse, &["Word 1"]);
    sitting.send(Event::Pasted("answer, question, owl".to_owned()));
    sitting.assert_shows("5 words");
}

impl Sitting {
    fn words_of_list(&mut self, title: &str) -> String {
        let library = banana_core::library::Library::new(&self.app.state.play.session.store);
        let list = library.lists().into_iter().find(|list| list.is_called(title)).unwrap();
        let (_, bytes) = library.file_of(&list.id.to_string()).unwrap();
        let reading = banana_reader::read(title, &bytes, &Default::default()).unwrap();
        Vec::from_iter(reading.entries.iter().map(|entry| entry.word())).join("|")
    }
}

#[test]
fn a_term_s_lists_have_the_corrections_that_were_made_even_after_a_closed_window() {
    let mut sitting = opened("term.txt", "Week 1\nca\nsaid\nWeek 2\nowl\nsaid");
    sitting.press(By::Mouse, &["Word 2"]);
    sitting.type_in("t");
    sitting.press(By::Mouse, &["Add a row"]);
    sitting.type_in("hen");
    let mut later = sitting.restart(Opening::Words);
    later.press(By::Mouse, &["Menu", "Grown-ups", "Word lists", "Go on editing", "Make 2 lists"]);
    assert_eq!(later.words_of_list("Week 1"), "cat|hen|said");
    assert_eq!(later.words_of_list("Week 2"), "owl|said");
    assert!(later.drafts().is_empty());
}

#[test]
fn a_workbook_of_terms_makes_a_list_for_each_week_of_each() {
    let mut sitting = opened("year.ods", banana_reader::testing::two_terms());
    sitting.press(By::Mouse, &["Sheet: Autumn", "Spring", "Word 1"]);
    sitting.type_in("s");
    sitting.press(By::Mouse, &["Make 4 lists"]);
    assert_eq!(sitting.words_of_list("Autumn: Week 2"), "dog");
    assert_eq!(sitting.words_of_list("Spring: Week 1"), "hens");
}

#[test]
fn a_test_s_marks_point_out_a_missing_capital_and_count_the_word_right() {
    let now = Sitting::new("ox").app.ui.now;
    let mut sitting = Sitting::in_mode("# language: en\nLondon", Mode::Test, new_memory(), now);
    sitting.type_in("london");
    sitting.send(Event::Enter);
    sitting.wait();
    sitting.press(By::Mouse, &["My marks"]);
    sitting.assert_shows("1 of 1");
    sitting.assert_shows("Mind the capital");
}
