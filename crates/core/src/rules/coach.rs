//! Suggests a letter, from what a player can see and from the language's common words.
//!
//! The word as it shows is slid along those words. Every stretch of them that agrees with it
//! votes for the letters that it has at the blanks, and a longer stretch has a larger vote.

use std::ops::Range;

use super::letters::{Alphabet, Key};
use super::round::{CellState, Round};
use crate::i18n::say;

/// What a vote is multiplied by, for each place of its stretch.
const FOR_A_FOUND_LETTER: f32 = 8.0;
const FOR_A_BLANK: f32 = 1.6;
const FOR_A_WORDS_EDGE: f32 = 4.0;
/// A reason that speaks of lots of words is given only if it holds of this many.
const LOTS: usize = 8;
/// A reason is given only if this share of the words that could fit go on that way.
const LEAST_SHARE: f32 = 0.15;
const VOWELS: &str = "aeiou";

/// What a player can see of a round. The answer is not in it, so no advice can come from that.
pub struct Clues {
    /// There is an edge before the word and after it.
    places: Vec<Place>,
    keys: Vec<Key>,
    is_tried: Vec<bool>,
    alphabet: Alphabet,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Edge,
    /// It holds the index of the letter's key.
    Letter(usize),
    /// A blank, or in a common word a letter that has no key.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub key: Key,
    reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Reason {
    Picture,
    /// Every word of the level that fits has the letter.
    OnlyWay,
    Ending(String),
    Beginning(String),
    Together(String),
    Vowel,
    Common,
    Fits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    Sure,
    Guessing,
}

/// The common words, with an edge around each, as letters and as places.
struct Words {
    letters: Vec<char>,
    places: Vec<Place>,
}

impl Clues {
    pub fn of(round: &Round) -> Clues {
        let keys = round.keyboard().to_vec();
        let shown = round.cells().map(|cell| match cell.state {
            CellState::Given => Place::Edge,
            CellState::Found => place_of(cell.key, &keys),
            CellState::Hidden => Place::Unknown,
        });
        Clues {
            places: [Place::Edge].into_iter().chain(shown).chain([Place::Edge]).collect(),
            is_tried: keys.iter().map(|&key| round.has_tried(key)).collect(),
            alphabet: round.alphabet(),
            keys,
        }
    }

    /// `common` has spaces between its words. Returns `None` once every key has been tried.
    pub fn advice(&self, common: &str) -> Option<Advice> {
        let words = self.spell_out(common);
        let shares = self.shares(&words.places);
        let risk = |key: usize| shares.iter().map(|share| 1.0 - share[key]).product::<f32>();
        let untried = (0..self.keys.len()).filter(|&key| !self.is_tried[key]);
        let best = untried.min_by(|&a, &b| risk(a).total_cmp(&risk(b)))?;
        let at = (0..shares.len()).max_by(|&a, &b| shares[a][best].total_cmp(&shares[b][best]))?;
        Some(Advice { key: self.keys[best], reason: self.reason_for(best, at, &words) })
    }

    /// Goes by the words that the picture on show could stand for.
    pub fn advice_from_picture(&self, names: &[&str]) -> Option<Advice> {
        let advice = self.advice_among(names).filter(|own| own.certainty() == Certainty::Sure)?;
        Some(Advice { reason: Reason::Picture, ..advice })
    }

    /// The word is known to be one of these. Of letters that are as likely, the earliest is advised.
    pub fn advice_among(&self, words: &[&str]) -> Option<Advice> {
        let fits = |theirs: &Vec<Place>| {
            let mut pairs = self.places.iter().zip(theirs);
            theirs.len() == self.places.len()
                && pairs.all(|(&own, &theirs)| {
                    self.agreement(own, theirs).is_some()
                        || (own, theirs) == (Place::Edge, Place::Unknown)
                })
        };
        let is_as_long = |word: &&&str| word.chars().count() + 2 == self.places.len();
        let spelled = words.iter().filter(is_as_long).map(|word| self.spell_out(word).places);
        let fitting = Vec::from_iter(spelled.filter(fits));
        let count =
            |key: usize| fitting.iter().filter(|own| own.contains(&Place::Letter(key))).count();
        let untried = fitting.iter().flatten().filter_map(|place| match *place {
            Place::Letter(key) if !self.is_tried[key] => Some(key),
            _ => None,
        });
        let best = untried.rev().max_by_key(|&key| count(key))?;
        let reason = if count(best) == fitting.len() { Reason::OnlyWay } else { Reason::Fits };
        Some(Advice { key: self.keys[best], reason })
    }

    fn spell_out(&self, common: &str) -> Words {
        let letters = Vec::from_iter(format!(" {common} ").chars());
        let find = |letter| match letter {
            ' ' => Place::Edge,
            letter => place_of(Key::revealing(letter, self.alphabet), &self.keys),
        };
        let ascii = Vec::from_iter(('\0'..='\x7f').map(find));
        let place =
            |&letter: &char| ascii.get(letter as usize).copied().unwrap_or_else(|| find(letter));
        Words { places: letters.iter().map(place).collect(), letters }
    }

    /// Returns `None` where a common word cannot have `theirs` in this place.
    fn agreement(&self, own: Place, theirs: Place) -> Option<f32> {
        match (own, theirs) {
            (Place::Unknown, Place::Letter(key)) if !self.is_tried[key] => Some(FOR_A_BLANK),
            (Place::Edge, Place::Edge) => Some(FOR_A_WORDS_EDGE),
            (Place::Letter(_), _) if own == theirs => Some(FOR_A_FOUND_LETTER),
            _ => None,
        }
    }

    /// Returns each key's share of the votes in each place.
    fn shares(&self, common: &[Place]) -> Vec<Vec<f32>> {
        let mut votes = self.votes(common);
        for (votes, &place) in votes.iter_mut().zip(&self.places) {
            let all = votes.iter().sum::<f32>().max(1.0);
            for vote in votes {
                *vote = if place == Place::Unknown { *vote / all } else { 0.0 };
            }
        }
        votes
    }

    /// Returns each place's votes, in the order of [`Place::index`]. The loops do not branch, since no
    /// processor could foresee which way.
    fn votes(&self, common: &[Place]) -> Vec<Vec<f32>> {
        let count = self.keys.len();
        let kinds =
            Vec::from_iter((0..count).map(Place::Letter).chain([Place::Edge, Place::Unknown]));
        let factors_of = |&own: &Place| {
            Vec::from_iter(kinds.iter().map(|&theirs| self.agreement(own, theirs).unwrap_or(0.0)))
        };
        let factors = Vec::from_iter(self.places.iter().map(factors_of));
        let common = Vec::from_iter(common.iter().map(|place| place.index(count)));
        let mut votes = vec![vec![0.0; kinds.len()]; self.places.len()];
        let mut so_far = vec![0.0; self.places.len()];
        // `f32::max` looks for NaN too, which takes half as long again.
        let larger = |one: f32, other: f32| if one > other { one } else { other };
        for theirs in common.windows(self.places.len()) {
            // A vote grows along its stretch, and is 0 between stretches.
            let mut vote = 0.0;
            for ((so_far, factors), &kind) in so_far.iter_mut().zip(&factors).zip(theirs) {
                vote = larger(vote, 1.0) * factors[kind];
                *so_far = vote;
            }
            // Each place gets the vote that its stretch ends with.
            for ((&so_far, votes), &kind) in so_far.iter().zip(&mut votes).zip(theirs).rev() {
                vote = larger(vote, so_far) * so_far.min(1.0);
                votes[kind] += vote;
            }
        }
        votes
    }

    /// `at` is the blank where the key is likeliest.
    fn reason_for(&self, key: usize, at: usize, words: &Words) -> Reason {
        let count = self.places.len();
        let usual = |start: usize, end: usize| self.usual_letters(start..end, key, at, words);
        let lengths = || [4, 3].into_iter().filter(|&length| length + 1 < count);
        let ending = || lengths().find_map(|length| usual(count - length, count));
        let beginning = || lengths().find_map(|length| usual(0, length));
        let pair = || {
            let starts = [at.saturating_sub(1), at].into_iter();
            starts.filter(|&start| start + 2 <= count).find_map(|start| usual(start, start + 2))
        };
        let is_vowel = |key: usize| VOWELS.contains(self.keys[key].letter());
        let has_vowel =
            self.places.iter().any(|place| matches!(*place, Place::Letter(key) if is_vowel(key)));
        let uses = words.places.iter().filter(|&&place| place == Place::Letter(key)).count();
        let plain = match uses {
            _ if is_vowel(key) && !has_vowel => Reason::Vowel,
            uses if uses * 60 > words.places.len() => Reason::Common,
            _ => Reason::Fits,
        };
        let by_edge = ending().map(Reason::Ending).or_else(|| beginning().map(Reason::Beginning));
        by_edge.or_else(|| pair().map(Reason::Together)).unwrap_or(plain)
    }

    /// How lots of words fill a stretch that has a found letter, with `key` in its blank `at`.
    fn usual_letters(
        &self,
        stretch: Range<usize>,
        key: usize,
        at: usize,
        words: &Words,
    ) -> Option<String> {
        let own = &self.places[stretch.clone()];
        if !stretch.contains(&at) || !own.iter().any(|place| matches!(place, Place::Letter(_))) {
            return None;
        }
        let mut fitting = 0;
        let mut fillings = Vec::new();
        for (theirs, letters) in
            words.places.windows(own.len()).zip(words.letters.windows(own.len()))
        {
            if own.iter().zip(theirs).all(|(&own, &theirs)| self.agreement(own, theirs).is_some()) {
                fitting += 1;
                if theirs[at - stretch.start] == Place::Letter(key) {
                    fillings.push(letters);
                }
            }
        }
        fillings.sort_by_cached_key(|&letters| letters);
        let commonest = fillings.chunk_by(|a, b| a == b).max_by_key(|same| same.len())?;
        let (letters, count) = (commonest[0], commonest.len());
        let is_usual = count >= LOTS && count as f32 >= LEAST_SHARE * fitting as f32;
        is_usual.then(|| String::from_iter(letters).trim().to_owned())
    }
}

impl Place {
    /// The letters come first, each at its key's index.
    fn index(self, key_count: usize) -> usize {
        match self {
            Place::Letter(key) => key,
            Place::Edge => key_count,
            Place::Unknown => key_count + 1,
        }
    }
}

fn place_of(key: Option<Key>, keys: &[Key]) -> Place {
    keys.iter().position(|&known| Some(known) == key).map_or(Place::Unknown, Place::Letter)
}

impl Advice {
    pub fn certainty(&self) -> Certainty {
        match self.reason {
            Reason::Picture | Reason::OnlyWay => Certainty::Sure,
            _ => Certainty::Guessing,
        }
    }

    /// Gives the reason in a child's terms.
    pub fn why(&self) -> String {
        match &self.reason {
            Reason::Picture => say!("coach-picture"),
            Reason::OnlyWay => say!("coach-only-way"),
            Reason::Ending(letters) => say!("coach-ending", letters = letters),
            Reason::Beginning(letters) => say!("coach-beginning", letters = letters),
            Reason::Together(letters) => say!("coach-together", letters = letters),
            Reason::Vowel => say!("coach-vowel"),
            Reason::Common => say!("coach-common"),
            Reason::Fits => say!("coach-fits"),
        }
    }
}
