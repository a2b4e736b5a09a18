//! Lists as schools write them, from the editor to the marks.

use super::*;

fn opened(name: &str, text: impl AsRef<[u8]>) -> Sitting {
    let mut sitting = Sitting::new("ox");
    sitting.show_file(name, text);
    sitting
}

fn spelling(words: &str) -> Sitting {
    Sitting::in_mode(words, Mode::Spell, Memory::default(), Sitting::new("ox").app.ui.now)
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
    sitting.press(By::Mouse, &["Make 100 lists"]);
    sitting.assert_shows("101 lists were made");
    sitting.send(Event::Pointer(Point::default()));
    sitting.press(By::Keyboard, &["Find a list", "Week 88", "Edit", "Back", "Week 88"]);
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
    sitting.press(By::Mouse, &["That one", "Play"]);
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
    sitting.press(By::Mouse, &["Options", "Capitals count: off", "Play"]);
    let sent = crate::library::SentList::of(sitting.app.state.play.session.deck.list());
    let sent: crate::library::SentList = serde_json::from_value(serde_json::json!(sent)).unwrap();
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
    later.press(By::Mouse, &["Menu", "My lists", "Go on editing", "Word 1"]);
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
