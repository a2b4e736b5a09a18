//! The rules of every game: a secret, the guesses so far, and a budget.

use serde::{Deserialize, Serialize};

use super::answer_key::AnswerKey;
use super::letters::{Alphabet, Key};
use super::marking::{self, Capitals, Marking};
use crate::i18n::say;
use crate::text;

/// Longer than any word, and short enough to keep.
const LONGEST_SOLUTION: usize = 100;

/// What a round may spend, and on what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// Falling Banana: only a new, wrong key or word costs.
    Misses(usize),
    /// Hangman: every letter costs, right, wrong or repeated.
    Guesses(usize),
    /// Spelling: only whole words are tried, and each must be right in every letter.
    Tries(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Won,
    Lost,
}

impl Verdict {
    /// Falling Banana's words for it, in the window and the console.
    pub fn headline(self) -> String {
        match self {
            Verdict::Won => say!("verdict-won"),
            Verdict::Lost => say!("verdict-lost"),
        }
    }
}

/// What a player can do in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Letter(char),
    Hint,
    /// The whole word, as typed.
    Solve(String),
    /// The word has been seen and covered, as in look, cover, write.
    Cover,
    /// The coach has been asked.
    Advice,
}

/// A move that counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guess {
    Key(Key),
    Word(String),
}

impl Move {
    pub fn typed(character: char) -> Move {
        if character == '?' { Move::Hint } else { Move::Letter(character) }
    }
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Hit(Key),
    Miss(Key),
    Repeat(Key),
    Solved,
    WrongWord,
    RepeatedWord,
    HintShown,
    Covered,
    Advised,
    Refused(Refusal),
}

/// Why a move changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotALetter,
    NoSuchKey,
    NoHint,
    NoWord,
    RoundOver,
}

/// One place in the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell<'a> {
    pub text: &'a str,
    /// The key that reveals it.
    pub key: Option<Key>,
    pub state: CellState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellState {
    /// A space, digit or punctuation mark, shown from the start.
    Given,
    Hidden,
    Found,
}

#[derive(Clone, Debug)]
pub struct Round {
    word: String,
    answer: AnswerKey,
    keyboard: Vec<Key>,
    alphabet: Alphabet,
    budget: Budget,
    /// They are in the order of play. Repeats are here only if the budget charges for them.
    guesses: Vec<Guess>,
    /// The answer is blanked out of it.
    hint: Option<String>,
    is_hint_shown: bool,
    was_seen: bool,
    /// How many guesses had been made when the coach was last asked.
    advised_after: Option<usize>,
}

impl Round {
    pub fn new(word: &str, keyboard: Vec<Key>, alphabet: Alphabet, budget: Budget) -> Round {
        Round {
            word: word.to_owned(),
            answer: AnswerKey::new([word], alphabet.language, Capitals::Free),
            keyboard,
            alphabet,
            budget,
            guesses: Vec::new(),
            hint: None,
            is_hint_shown: false,
            was_seen: false,
            advised_after: None,
        }
    }

    pub fn with_hint(self, hint: Option<String>) -> Round {
        Round { hint, ..self }
    }

    pub fn accepting(self, answer: AnswerKey) -> Round {
        Round { answer, ..self }
    }

    pub fn play(&mut self, chosen: Move) -> Outcome {
        match chosen {
            _ if self.verdict().is_some() => Outcome::Refused(Refusal::RoundOver),
            Move::Cover => {
                self.was_seen = true;
                Outcome::Covered
            }
            Move::Advice => {
                self.advised_after = Some(self.guesses.len());
                Outcome::Advised
            }
            Move::Letter(_) if self.is_spelling() => Outcome::Refused(Refusal::NoWord),
            Move::Letter(character) => self.guess(character),
            Move::Solve(typed) => self.solve(&typed),
            Move::Hint if self.hint.is_none() => Outcome::Refused(Refusal::NoHint),
            Move::Hint => {
                self.is_hint_shown = true;
                Outcome::HintShown
            }
        }
    }

    fn guess(&mut self, character: char) -> Outcome {
        let Some(key) = Key::revealing(character, self.alphabet) else {
            return Outcome::Refused(Refusal::NotALetter);
        };
        let repeated = self.has_tried(key);
        match self.budget {
            Budget::Misses(_) if repeated => return Outcome::Repeat(key),
            Budget::Misses(_) if !self.keyboard.contains(&key) => {
                return Outcome::Refused(Refusal::NoSuchKey);
            }
            _ => self.guesses.push(Guess::Key(key)),
        }
        if repeated {
            Outcome::Repeat(key)
        } else if self.is_in_word(key) {
            Outcome::Hit(key)
        } else {
            Outcome::Miss(key)
        }
    }

    fn solve(&mut self, typed: &str) -> Outcome {
        let typed = text::excerpt(&text::clean(typed), LONGEST_SOLUTION);
        if self.keys_of(&typed).next().is_none() {
            return Outcome::Refused(Refusal::NoWord);
        }
        let is_same = |(_, earlier): (usize, &str)| self.keys_of(earlier).eq(self.keys_of(&typed));
        if matches!(self.budget, Budget::Misses(_)) && self.words_tried().any(is_same) {
            return Outcome::RepeatedWord;
        }
        self.guesses.push(Guess::Word(typed));
        if self.is_solved() { Outcome::Solved } else { Outcome::WrongWord }
    }

    fn keys_of(&self, text: &str) -> impl Iterator<Item = Key> {
        text.chars().filter_map(|character| Key::revealing(character, self.alphabet))
    }

    /// In guessing, a word is judged by its keys, so that it asks no more than letters would.
    pub fn is_right(&self, guess: &Guess) -> bool {
        match guess {
            Guess::Key(key) => self.is_in_word(*key),
            Guess::Word(typed) if self.is_spelling() => self.is_spelled_by(typed),
            Guess::Word(typed) => {
                self.answer.spellings().any(|own| self.keys_of(typed).eq(self.keys_of(own)))
            }
        }
    }

    pub fn is_spelling(&self) -> bool {
        matches!(self.budget, Budget::Tries(_))
    }

    pub fn is_spelled_by(&self, typed: &str) -> bool {
        self.answer.accepts(&text::clean(typed))
    }

    /// Something to point out after a word that was spelled with no capital, at no cost.
    pub fn remark_on_capital(&self) -> Option<String> {
        let (_, typed) = self.words_tried().last().filter(|_| self.is_spelling())?;
        self.answer.forgives_capital(typed).then(|| say!("mind-the-capital", word = &self.word))
    }

    pub fn marking<'a>(&'a self, typed: &'a str) -> Marking<'a> {
        self.answer.marking(typed)
    }

    /// The latest try, if it was wrong, and the spelling that it came nearest to.
    pub fn last_miss(&self) -> Option<(&str, &str)> {
        let (_, typed) =
            self.words_tried().last().filter(|(_, typed)| !self.is_spelled_by(typed))?;
        Some((typed, self.answer.nearest(typed)))
    }

    /// The word, less any punctuation that need not be written.
    pub fn to_be_written(&self) -> Vec<&str> {
        marking::to_be_written(&self.word)
    }

    pub fn was_seen(&self) -> bool {
        self.was_seen
    }

    pub fn advised_after(&self) -> Option<usize> {
        self.advised_after
    }

    /// Whether the coach has been asked since the last guess.
    pub fn has_fresh_advice(&self) -> bool {
        self.advised_after == Some(self.guesses.len())
    }

    /// In spelling, only a right first try counts.
    pub fn is_achieved(&self) -> bool {
        self.verdict() == Some(Verdict::Won) && !(self.is_spelling() && self.misses() > 0)
    }

    fn is_solved(&self) -> bool {
        matches!(self.guesses.last(), Some(guess @ Guess::Word(_)) if self.is_right(guess))
    }

    pub fn word(&self) -> &str {
        &self.word
    }

    /// The sentence that gives the word away when a round is over.
    pub fn disclosure(&self) -> String {
        say!("word-was", word = &self.word)
    }

    pub fn shown_hint(&self) -> Option<&str> {
        self.hint.as_deref().filter(|_| self.is_hint_shown)
    }

    /// Whether there is a hint still to ask for.
    pub fn offers_hint(&self) -> bool {
        self.hint.is_some() && !self.is_hint_shown && self.verdict().is_none()
    }

    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    pub fn keyboard(&self) -> &[Key] {
        &self.keyboard
    }

    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    /// What brings a fresh round to where this one is.
    pub fn moves(&self) -> Vec<Move> {
        let mut guesses = Vec::from_iter(self.guesses.iter().map(|guess| match guess {
            Guess::Key(key) => Move::Letter(key.letter()),
            Guess::Word(typed) => Move::Solve(typed.clone()),
        }));
        if let Some(place) = self.advised_after {
            guesses.insert(place, Move::Advice);
        }
        let helps =
            [self.is_hint_shown.then_some(Move::Hint), self.was_seen.then_some(Move::Cover)];
        helps.into_iter().flatten().chain(guesses).collect()
    }

    pub fn is_begun(&self) -> bool {
        !self.guesses.is_empty()
    }

    pub fn has_tried(&self, key: Key) -> bool {
        self.guesses.contains(&Guess::Key(key))
    }

    /// Returns `None` before the first guess.
    pub fn was_last_guess_right(&self) -> Option<bool> {
        self.guesses.last().map(|guess| self.is_right(guess))
    }

    pub fn was_just_found(&self, cell: Cell) -> bool {
        match (self.guesses.last(), cell.key) {
            (Some(Guess::Key(last)), Some(key)) => *last == key,
            (Some(Guess::Word(_)), Some(key)) => self.is_solved() && !self.has_tried(key),
            _ => false,
        }
    }

    pub fn keys_tried(&self) -> impl Iterator<Item = Key> {
        self.guesses
            .iter()
            .filter_map(|guess| if let Guess::Key(key) = guess { Some(*key) } else { None })
    }

    pub fn letters_tried(&self) -> String {
        self.keys_tried().map(Key::letter).collect()
    }

    /// Returns each with its place among all the guesses.
    pub fn words_tried(&self) -> impl Iterator<Item = (usize, &str)> {
        self.guesses.iter().enumerate().filter_map(|(place, guess)| match guess {
            Guess::Word(typed) => Some((place, typed.as_str())),
            Guess::Key(_) => None,
        })
    }

    pub fn is_in_word(&self, key: Key) -> bool {
        self.keys_of(&self.word).any(|own| own == key)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        let is_solved = self.is_solved();
        text::clusters(&self.word).map(move |text| {
            let key = text.chars().next().and_then(|c| Key::revealing(c, self.alphabet));
            let state = match key {
                None => CellState::Given,
                Some(key) if is_solved || self.has_tried(key) => CellState::Found,
                Some(_) => CellState::Hidden,
            };
            Cell { text, key, state }
        })
    }

    /// The word with `_` for each hidden letter, spaced out.
    pub fn blanks(&self) -> String {
        let shown =
            self.cells().map(|cell| if cell.state == CellState::Hidden { "_" } else { cell.text });
        shown.collect::<Vec<_>>().join(" ")
    }

    pub fn misses(&self) -> usize {
        self.guesses.iter().filter(|guess| !self.is_right(guess)).count()
    }

    /// Returns the bananas or guesses that the round began with.
    pub fn allowance(&self) -> usize {
        let (Budget::Misses(allowance) | Budget::Guesses(allowance) | Budget::Tries(allowance)) =
            self.budget;
        allowance
    }

    /// Returns the bananas or guesses not yet spent.
    pub fn left(&self) -> usize {
        match self.budget {
            Budget::Misses(allowance) | Budget::Tries(allowance) => allowance - self.misses(),
            Budget::Guesses(allowance) => allowance - self.guesses.len(),
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        if self.cells().all(|cell| cell.state != CellState::Hidden) {
            Some(Verdict::Won)
        } else {
            (self.left() == 0).then_some(Verdict::Lost)
        }
    }
}
