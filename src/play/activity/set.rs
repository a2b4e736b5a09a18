//! A set: a few words of a list, played one after another to an end.

use serde::{Deserialize, Serialize};

use crate::play::deal::{Attempt, Occasion, Pick, Position};
use crate::rules::Mode;
use crate::store::{Player, Record};

const USUAL_SIZE: usize = 10;
/// A week's spelling list is played whole.
const LARGEST_WHOLE_LIST: usize = 20;
const LARGEST_WHOLE_TEST: usize = 40;
/// The words that come between a misspelled one and its return, if there are so many left.
const WORDS_BETWEEN: usize = 3;
pub const MOST_STARS: usize = 3;

#[derive(Clone, Serialize, Deserialize)]
pub struct WordSet {
    pub player: Player,
    picks: Vec<Pick>,
    played: Vec<Played>,
    /// Whether a page that gives its words away has been opened since it began.
    pub was_seen: bool,
}

/// What came of one of a set's words.
#[derive(Clone, Serialize, Deserialize)]
pub struct Played {
    pub index: usize,
    occasion: Occasion,
    pub is_achieved: bool,
    /// Empty where no whole word was tried.
    pub first_try: String,
}

impl WordSet {
    pub fn size_for(list_length: usize, mode: Mode) -> usize {
        match mode {
            Mode::Test if list_length <= LARGEST_WHOLE_TEST => list_length,
            Mode::Test => LARGEST_WHOLE_LIST,
            _ if list_length <= LARGEST_WHOLE_LIST => list_length,
            _ => USUAL_SIZE,
        }
    }

    pub fn new(player: Player, picks: Vec<Pick>) -> WordSet {
        WordSet { player, picks, played: Vec::new(), was_seen: false }
    }

    /// The word that is to be played, until there are no more.
    pub fn current(&self) -> Option<(Pick, Position)> {
        let position = Position { number: self.played.len() + 1, count: self.picks.len() };
        Some((*self.picks.get(self.played.len())?, position))
    }

    pub fn finish_round(&mut self, Attempt { deal, round }: &Attempt) {
        let first_try = round.words_tried().next().map_or("", |(_, typed)| typed);
        self.finish_word(deal.mode(), round.is_achieved(), first_try);
    }

    /// For a round that was played before the game was last closed.
    pub fn catch_up_with(&mut self, round: &Record) {
        let first_try = round.tries().first().map_or("", String::as_str);
        self.finish_word(round.mode(), !round.is_missed(), first_try);
    }

    /// A word returns only once, so that every set has an end.
    fn finish_word(&mut self, mode: Mode, is_achieved: bool, first_try: &str) {
        let Some(((index, occasion), _)) = self.current() else { return };
        self.played.push(Played { index, occasion, is_achieved, first_try: first_try.to_owned() });
        if mode == Mode::Spell && !is_achieved && occasion != Occasion::Again {
            let place = self.picks.len().min(self.played.len() + WORDS_BETWEEN);
            self.picks.insert(place, (index, Occasion::Again));
        }
    }

    /// Each word that has been played, as it went the first time.
    pub fn results(&self) -> impl Iterator<Item = &Played> {
        self.played.iter().filter(|played| played.occasion != Occasion::Again)
    }

    pub fn missed(&self) -> Vec<Pick> {
        let missed = self.results().filter(|played| !played.is_achieved);
        missed.map(|played| (played.index, played.occasion)).collect()
    }

    /// One for finishing, two for winning half or more, and three for nine in ten.
    pub fn stars(&self) -> usize {
        let count = self.results().count();
        match 10 * (count - self.missed().len()) / count.max(1) {
            9.. => MOST_STARS,
            5.. => 2,
            _ => 1,
        }
    }
}
