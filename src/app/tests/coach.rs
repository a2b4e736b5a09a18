//! The monkey's advice.

use std::rc::Rc;

use banana_core::words::{common, packs};

use super::*;
use crate::play::{Deal, coaching};

const ASK: &str = "Ask the monkey";

impl Sitting {
    /// Returns the label of the key that has a question mark over it.
    fn queried_key(&self) -> Option<String> {
        let mark = self.app.draw().items.into_iter().find_map(|item| match item {
            view::Item::Picture { picture: Picture::Symbol(view::Symbol::Query), area, .. } => {
                Some(area)
            }
            _ => None,
        })?;
        let controls = self.app.controls();
        Some(controls[view::control_at(&controls, mark.moved(0.0, 20.0).centre())?].label.clone())
    }
}

fn on_a_phone(words: &str) -> Sitting {
    let mut sitting = Sitting::new(words);
    sitting.resize(PHONE);
    sitting
}

#[test]
fn a_guess_has_a_question_mark_and_no_paw_and_he_says_why() {
    for (word, guesses, advice) in [
        ("zorbling", "", "My guess is E. Nearly every word has a vowel."),
        ("zorbling", "eang", "My guess is I. Lots of words like this end in -ing."),
        ("quzzle", "qe", "My guess is A. Lots of words begin with qua-."),
    ] {
        let mut sitting = on_a_phone(&format!("# language: en\n{word}"));
        sitting.find_voices(&["en"]);
        sitting.type_in(guesses);
        sitting.press(By::Mouse, &[ASK]);
        sitting.assert_shows(advice);
        assert!(sitting.status().starts_with(advice));
        assert_eq!((sitting.pointed_key(), sitting.said().len()), (None, 1));
        assert_eq!(sitting.queried_key().as_deref(), Some(&advice[12..13]));
    }
}

#[test]
fn a_hint_that_is_asked_for_after_advice_shows_at_once() {
    let mut sitting = on_a_phone("planet - A world");
    sitting.press(By::Mouse, &[ASK, "Hint"]);
    sitting.assert_shows("A world");
    assert_eq!(sitting.queried_key().as_deref(), Some("E"));
}

#[test]
fn words_that_look_alike_get_the_same_advice() {
    let advice = |word: &str| {
        let mut attempt = Deal::plain(list(&format!("# language: en\n{word}")), 0).begin();
        attempt.round.play(Move::Letter('t'));
        coaching::advice(&attempt).unwrap()
    };
    assert!(["basket", "jzxqvt", "rabbit"].iter().all(|word| advice(word) == advice("planet")));
}

#[test]
fn a_round_has_one_piece_of_advice_even_if_it_is_left_and_gentle_has_any_number() {
    let mut sitting = on_a_phone("elephant");
    sitting.press(By::Mouse, &[ASK, "E"]);
    assert_eq!((sitting.find(ASK), sitting.queried_key()), (None, None));
    sitting.press(By::Mouse, &["Menu", "Daily word", ASK, "Z", "Menu", "Spell", "Menu", "Guess"]);
    assert_eq!((sitting.round().word(), sitting.find(ASK)), ("elephant", None));
    sitting.press(By::Mouse, &["Menu", "Daily word"]);
    assert_eq!(sitting.find(ASK), None);

    let mut gentle = on_a_phone("elephant");
    gentle.press(By::Mouse, &["Menu", "Grown-ups", "Settings", "Gentle: off", "Back to the game"]);
    gentle.press(By::Mouse, &[ASK, "E", ASK, "L", ASK]);
    assert_eq!(gentle.round().left(), 8);
}

#[test]
fn he_is_silent_in_the_classic_scene_and_in_a_language_that_he_does_not_know() {
    assert_eq!(Sitting::new("elephant").find(ASK), None);
    assert_eq!(on_a_phone("# language: fi\npöllö").find(ASK), None);
    assert!(on_a_phone("# language: de\nSchule").find(ASK).is_some());
}

/// docs/performance.md gives the figures that this prints.
#[test]
fn followed_at_every_move_he_wins_nine_rounds_in_ten_of_the_classic_words() {
    let classic = Rc::new(packs::classic());
    let known = common::words_of(classic.spoken_language().unwrap()).unwrap();
    let known = std::collections::HashSet::<&str>::from_iter(known.split(' '));
    let play = |index| {
        let mut attempt = Deal::plain(classic.clone(), index).begin();
        while attempt.round.verdict().is_none() {
            attempt.round.play(Move::Letter(coaching::advice(&attempt).unwrap().key.letter()));
        }
        (attempt.round.verdict() == Some(Verdict::Won), known.contains(attempt.round.word()))
    };
    let rounds = Vec::from_iter((0..classic.entries().len()).map(play));
    let count = |wanted| rounds.iter().filter(|&&round| round == wanted).count();
    let wins = count((true, true)) + count((true, false));
    let unknown = count((true, false)) + count((false, false));
    println!(
        "{wins} of {}, and {} of the {unknown} that are not among his {} words",
        rounds.len(),
        count((true, false)),
        known.len()
    );
    assert!(wins * 10 >= rounds.len() * 9, "{wins}");
}
