//! The monkey's help in guessing: the coach's advice, and the lead that a beginner is given.

use banana_core::rules::{Advice, CellState, Clues, Key};
use banana_core::words::common;

use super::attempt::Attempt;

/// A beginner is shown the next letter after this many misses in a row.
const MISSES_BEFORE_A_LEAD: usize = 2;

/// Gentle has all the advice that it wants, and any other round one piece.
pub fn can_be_asked(Attempt { deal, round }: &Attempt) -> bool {
    let is_due = deal.is_gentle() || round.advised_after().is_none();
    let is_open = round.verdict().is_none() && !round.is_spelling() && !round.has_fresh_advice();
    is_due && is_open && !deal.is_for_beginner() && deal.language().is_some_and(common::exist_in)
}

/// Gathers the common words ahead of time, so that his first answer is as quick as the rest.
pub fn prepare(attempt: &Attempt) {
    if let Some(language) = attempt.deal.language().filter(|_| can_be_asked(attempt)) {
        common::words_of(language);
    }
}

/// He goes by what the child can see: the picture, then the kind of words being played, and then any words.
pub fn advice(Attempt { deal, round }: &Attempt) -> Option<Advice> {
    let (clues, language) = (Clues::of(round), deal.language()?);
    let picture = deal.picture().filter(|_| round.shown_hint().is_some());
    let by_picture =
        picture.and_then(|own| clues.advice_from_picture(&Vec::from_iter(own.words(language))));
    let by_level = || {
        let words = common::at_level_of(&deal.list);
        clues.advice_among(&Vec::from_iter(words.iter().map(String::as_str)))
    };
    by_picture.or_else(by_level).or_else(|| clues.advice(common::words_of(language)?))
}

/// The key that a beginner is shown. The voice has given the word already, so this is no secret.
pub fn lead(Attempt { deal, round }: &Attempt) -> Option<Key> {
    let misses = round.guesses().iter().rev().take_while(|guess| !round.is_right(guess)).count();
    let is_needed = misses == round.guesses().len() || misses >= MISSES_BEFORE_A_LEAD;
    let next = round.cells().find(|cell| cell.state == CellState::Hidden)?.key;
    next.filter(|_| is_needed && deal.is_for_beginner() && round.verdict().is_none())
}
