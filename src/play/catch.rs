//! The rules of Catch, whether the bananas fall or wait. No round is recorded, so it is never a spelling.

use std::rc::Rc;

use banana_core::classroom::Class;
use banana_core::i18n::say;
use banana_core::teaching::{Met, Piece, pieces_of, tiles};
use banana_core::words::{Random, Shuffle, Speech, Tempo, WordList, homophones, sounds};

use super::session::Session;

/// Every game is about as long, so that scores on different lists can be compared.
const CATCHES: usize = 30;
pub const BANANAS_AT_ONCE: usize = 3;
pub const LONGEST_RUN_THAT_COUNTS: u32 = 5;
const FIRST_LEVEL: u32 = 3;
const TOP_LEVEL: u32 = 10;
/// One slip undoes this many catches, so a child settles where four in five are caught.
const CATCHES_A_LEVEL: u32 = 3;
const SLIPS_BEFORE_HELP: usize = 2;

pub struct Catch {
    pub list: Rc<WordList>,
    /// It is the word's place in the list.
    pub index: usize,
    pieces: Vec<Piece>,
    caught: usize,
    /// These are on the bananas, from left to right.
    choices: Vec<String>,
    /// There is one for each slip since the last catch, with what was caught in error if anything was.
    slips: Vec<Option<String>>,
    pub tally: Tally,
    shuffle: Shuffle,
    random: Random,
    met: Met,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub score: u32,
    /// It counts the catches since the last slip.
    pub run: u32,
    /// The bananas fall faster at a higher level, and are worth more.
    pub level: u32,
    pub best: u32,
    catches: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caught {
    Right { letters: String, points: u32 },
    Wrong { letters: String },
    Nothing,
}

impl Catch {
    pub fn new(list: Rc<WordList>, session: &mut Session) -> Catch {
        sounds::ask_for(&list);
        let seed = session.deck.seed.class_code().unwrap_or_else(|| session.store.new_id());
        let roster = Class::new(&session.store).roster();
        let best = roster.preferences_of(&session.profile.player).best_catch();
        let mut game = Catch {
            index: 0,
            pieces: Vec::new(),
            caught: 0,
            choices: Vec::new(),
            slips: Vec::new(),
            tally: Tally { score: 0, run: 0, level: FIRST_LEVEL, best, catches: 0 },
            shuffle: Shuffle::new(list.clone(), seed),
            random: Random(seed),
            met: Met::new(&list, session.stats().climb.words()),
            list,
        };
        game.next_word();
        game
    }

    /// The speed that the child has found is kept.
    pub fn play_again(&mut self) {
        let Tally { score, level, best, .. } = self.tally;
        self.tally = Tally { score: 0, run: 0, level, best: best.max(score), catches: 0 };
        self.next_word();
    }

    pub fn next_word(&mut self) {
        self.index = self.shuffle.next_index();
        (self.pieces, self.caught) = (pieces_of(&self.list, self.index, &self.met), 0);
        self.offer_next_piece();
    }

    fn offer_next_piece(&mut self) {
        // Nobody could see what was on a banana that held a space.
        while self.pieces.get(self.caught).is_some_and(|piece| piece.tile == " ") {
            self.caught += 1;
        }
        let piece = self.pieces.get(self.caught).into_iter();
        let choices = piece.flat_map(|piece| [&piece.tile].into_iter().chain(&piece.decoys));
        self.choices = choices.take(BANANAS_AT_ONCE).cloned().collect();
        self.slips.clear();
        self.jumble();
    }

    pub fn jumble(&mut self) {
        self.random.shuffle(&mut self.choices);
    }

    pub fn word(&self) -> &str {
        self.list.entries()[self.index].word()
    }

    /// A word that sounds like another needs its sentence.
    pub fn speech(&self) -> Option<Speech> {
        match homophones::twins_of(self.word(), self.list.spoken_language())[..] {
            [] => self.list.spoken_word(self.index),
            _ => self.list.dictation(self.index, Tempo::Usual),
        }
    }

    /// It has `_` where a split digraph waits for its consonant.
    pub fn so_far(&self) -> String {
        tiles::text_of(self.pieces[..self.caught].iter().map(|piece| &piece.tile))
    }

    pub fn choices(&self) -> Vec<String> {
        self.choices.iter().map(|tile| tiles::label(tile)).collect()
    }

    pub fn has_tried(&self, choice: usize) -> bool {
        self.slips.iter().flatten().any(|tried| *tried == self.choices[choice])
    }

    fn right_choice(&self) -> Option<usize> {
        let wanted = &self.pieces.get(self.caught)?.tile;
        self.choices.iter().position(|tile| tile == wanted)
    }

    /// A child who is stuck is shown the right one.
    pub fn lead(&self) -> Option<usize> {
        self.right_choice().filter(|_| self.slips.len() >= SLIPS_BEFORE_HELP)
    }

    pub fn take(&mut self, choice: Option<usize>) -> Caught {
        let tile = choice.and_then(|choice| self.choices.get(choice)).cloned();
        let letters = tile.as_deref().map(tiles::label);
        match letters {
            Some(letters) if choice == self.right_choice() => {
                self.caught += 1;
                self.offer_next_piece();
                Caught::Right { letters, points: self.tally.add_catch() }
            }
            _ => {
                self.slips.push(tile);
                (self.tally.run, self.tally.level) = (0, (self.tally.level - 1).max(1));
                letters.map_or(Caught::Nothing, |letters| Caught::Wrong { letters })
            }
        }
    }

    pub fn is_word_done(&self) -> bool {
        self.caught == self.pieces.len()
    }

    pub fn is_over(&self) -> bool {
        self.is_word_done() && self.tally.catches >= CATCHES
    }

    /// Call this after each word, so that a game that is left still counts.
    pub fn keep_best(&self, session: &Session) {
        if self.tally.is_record() {
            Class::new(&session.store).keep_best_catch(&session.profile.player, self.tally.score);
        }
    }
}

impl Tally {
    fn add_catch(&mut self) -> u32 {
        (self.run, self.catches) = (self.run + 1, self.catches + 1);
        let points = self.level * self.run.min(LONGEST_RUN_THAT_COUNTS);
        self.score += points;
        if self.run.is_multiple_of(CATCHES_A_LEVEL) {
            self.level = (self.level + 1).min(TOP_LEVEL);
        }
        points
    }

    pub fn is_record(self) -> bool {
        self.score > self.best
    }

    /// It runs from 0 to 1.
    pub fn progress(self) -> f32 {
        self.catches.min(CATCHES) as f32 / CATCHES as f32
    }

    pub fn verdict(self) -> String {
        if self.is_record() {
            say!("catch-record", score = self.score)
        } else {
            say!("catch-result", score = self.score, best = self.best)
        }
    }
}

impl Caught {
    pub fn in_words(&self) -> String {
        match self {
            Caught::Right { letters, points } => {
                say!("catch-right", letters = letters, points = *points)
            }
            Caught::Wrong { letters } => say!("catch-wrong", letters = letters),
            Caught::Nothing => say!("catch-nothing"),
        }
    }
}
