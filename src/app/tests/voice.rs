//! What the voice is asked to say, and what a word borrows.

use banana_core::words::Tempo;
use banana_desk::testing::Browser;

use super::*;

impl Sitting {
    /// Returns what has been said since it was last asked.
    pub fn said(&mut self) -> Vec<String> {
        let said = self.effects.drain(..).filter_map(|effect| match effect {
            Effect::Say { speech, .. } => Some(speech),
            _ => None,
        });
        let slowly = |tempo| if tempo == Tempo::Slow { " slowly" } else { "" };
        said.map(|each| format!("{}{}: {}", each.language.code(), slowly(each.tempo), each.text()))
            .collect()
    }

    pub fn word_pictures(&self) -> Vec<Picture> {
        self.pictures().into_iter().filter(|picture| matches!(picture, Picture::Word(_))).collect()
    }
}

#[test]
fn a_sentence_is_spoken_whole_and_shown_blanked_and_buttons_say_it_again() {
    let mut sitting = Sitting::spelling("their - It is their dog.", Mode::Spell);
    sitting.press(By::Mouse, &["Listen", "Slowly"]);
    let whole = "their. It is their dog. their.";
    assert_eq!(sitting.said(), ["en", "en", "en slowly"].map(|how| format!("{how}: {whole}")));
    assert!(sitting.status().ends_with("Hint: It is ___ dog."));
    sitting.write(&["there"]);
    assert_eq!(sitting.round().left(), 2);
}

#[test]
fn no_word_is_given_to_another_language_s_voice() {
    for words in ["# language: es\nperro", "pöllö"] {
        let mut sitting = Sitting::spelling(words, Mode::Spell);
        assert!(sitting.find("Cover it").is_some() && sitting.find("Listen").is_none());
        sitting.type_in("?");
        assert_eq!(sitting.said(), [""; 0]);
    }
    Sitting::spelling("pöllö", Mode::Spell).assert_shows("choose the list's language");
}

#[test]
fn in_guessing_the_hint_is_read_on_request_and_the_word_after_the_round() {
    let mut sitting = Sitting::new("cat - A cat purrs");
    sitting.type_in("c");
    assert!(!sitting.effects.iter().any(|effect| matches!(effect, Effect::FindVoices)));
    sitting.press(By::Mouse, &["Hint"]);
    sitting.find_voices(&["en"]);
    sitting.press(By::Mouse, &["Listen"]);
    sitting.finish(Verdict::Won);
    assert_eq!(sitting.said(), ["en: A ... purrs", "en: A ... purrs", "en: cat"]);

    sitting.press(By::Mouse, &["Play again", "Sound", "Hint"]);
    sitting.find_voices(&["en"]);
    sitting.finish(Verdict::Lost);
    assert_eq!(sitting.said(), [""; 0]);
}

#[test]
fn a_picture_comes_with_the_hint_and_with_the_end_of_the_round() {
    for size in SIZES {
        let mut sitting = Sitting::new("# language: fr\npain");
        sitting.resize(size);
        assert_eq!(sitting.word_pictures(), []);
        sitting.type_in("?");
        assert_eq!(sitting.round().shown_hint(), Some("Le boulanger le fait cuire"));
        let bread = Sitting::spelling("bread", Mode::Spell).word_pictures();
        assert_eq!((bread.len(), sitting.word_pictures()), (1, bread.clone()));
        sitting.finish(Verdict::Lost);
        assert_eq!(sitting.word_pictures(), bread);
    }
    assert_eq!(Sitting::spelling("pain\nrain\ntrain", Mode::Spell).word_pictures(), []);
}

#[test]
fn the_editor_shows_what_is_borrowed_and_turning_it_off_is_kept() {
    let mut sitting = Sitting::teacher_of("pets.txt", "cat");
    sitting.resize(TABLET);
    let borrowed = |desk: &Browser| desk.attributes("input[name=hint]", "placeholder").concat();
    assert!(
        borrowed(&sitting.on_list_s_page(|desk| desk.press(&["Edit"]))).contains("A pet that says")
    );
    let borrow = "Borrow pictures and hints for words that have none";
    let desk = sitting
        .on_list_s_page(|desk| desk.press(&["Edit"]).toggle(borrow).save_list().press(&["Edit"]));
    sitting.type_in("?");
    assert_eq!((sitting.word_pictures(), borrowed(&desk)), (vec![], String::new()));
}
