//! One round of Falling Banana as it is handed out: the word, the player, the rules and the occasion.

use std::rc::Rc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::activity::duel::Seat;
use super::activity::team::Team;
use crate::i18n::say;
use crate::rules::{Accents, Budget, Capitals, Mode, Move, Round};
use crate::store::{Player, TaskStep};
use crate::words::{BorrowedHints, Entry, Illustration, WordList};

pub const MAX_BANANAS: usize = 99;
const GENTLE_BANANAS: usize = 8;

/// The default is the plain game: one banana a letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub mode: Mode,
    pub accents: Accents,
    pub gentle: bool,
    pub bananas: Option<usize>,
    pub borrowed_hints: BorrowedHints,
}

impl Rules {
    pub fn bananas_for(self, entry: &Entry) -> usize {
        let least = if self.gentle { GENTLE_BANANAS } else { 1 };
        self.bananas.unwrap_or(entry.letter_count().max(least))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occasion {
    Ordinary,
    Practice,
    /// A misspelled word's return in the same set.
    Again,
    Daily(Date),
    /// With the player who guesses.
    TwoPlayer(Seat),
    Team(Team),
}

impl Occasion {
    /// The day whose daily word it is.
    pub fn day(self) -> Option<Date> {
        if let Occasion::Daily(day) = self { Some(day) } else { None }
    }
}

/// A word's index in the list, and why it is dealt.
pub type Pick = (usize, Occasion);

#[derive(Clone, Debug)]
pub struct Deal {
    pub list: Rc<WordList>,
    pub index: usize,
    /// The round is scored under this name, whoever is playing by the time it ends.
    pub player: Player,
    pub rules: Rules,
    pub occasion: Occasion,
    pub position: Option<Position>,
    /// The bananas that a team had lost when it passed a word for this one.
    pub fallen: usize,
    pub task: Option<TaskStep>,
}

/// Which word of a set it is, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub number: usize,
    pub count: usize,
}

/// A deal, and the round that is being played on it.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub deal: Deal,
    pub round: Round,
}

/// An attempt without its list, as it can be kept and played again.
#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    index: usize,
    pub player: Player,
    pub rules: Rules,
    pub occasion: Occasion,
    position: Option<Position>,
    fallen: usize,
    moves: Vec<Move>,
}

impl Snapshot {
    pub fn of(Attempt { deal, round }: &Attempt) -> Snapshot {
        let Deal { index, rules, occasion, position, fallen, .. } = *deal;
        let player = deal.player.clone();
        Snapshot { index, player, rules, occasion, position, fallen, moves: round.moves() }
    }

    pub fn replay(self, list: Rc<WordList>) -> Option<Attempt> {
        let Snapshot { index, player, rules, occasion, position, fallen, moves } = self;
        list.entries().get(index)?;
        let deal = Deal { player, rules, occasion, position, fallen, ..Deal::plain(list, index) };
        Some(deal.begin().replaying(moves))
    }
}

impl Attempt {
    pub(super) fn replaying(mut self, moves: Vec<Move>) -> Attempt {
        for made in moves {
            self.round.play(made);
        }
        self
    }
}

impl Deal {
    /// Whether capitals count in this round.
    pub fn has_shift_key(&self) -> bool {
        self.mode() != Mode::Guess && self.list.capitals() == Capitals::Count
    }

    /// The plain game, for nobody in particular.
    pub fn plain(list: Rc<WordList>, index: usize) -> Deal {
        let (player, rules) = Default::default();
        Deal {
            list,
            index,
            player,
            rules,
            occasion: Occasion::Ordinary,
            position: None,
            fallen: 0,
            task: None,
        }
    }

    pub fn entry(&self) -> &Entry {
        &self.list.entries()[self.index]
    }

    /// Whether `list` is a later revision of this one's list, and no longer has the word.
    pub(super) fn is_gone_from(&self, list: &WordList) -> bool {
        let labels = self.list.label.as_ref().zip(list.label.as_ref());
        labels.is_some_and(|(old, new)| old.id == new.id)
            && list.entries().iter().all(|entry| entry.word() != self.entry().word())
    }

    /// What the word means, for when the round is over.
    pub fn meaning(&self) -> Option<String> {
        self.list.explained(self.index).hint()
    }

    pub fn team(&self) -> Option<Team> {
        if let Occasion::Team(team) = self.occasion { Some(team) } else { None }
    }

    pub fn picture(&self) -> Option<Illustration> {
        self.list.picture(self.index)
    }

    /// The daily word and a two-player word are always guessed. Teams see their marks.
    pub fn mode(&self) -> Mode {
        match self.occasion {
            Occasion::Daily(_) | Occasion::TwoPlayer(_) => Mode::Guess,
            Occasion::Team(_) if self.rules.mode == Mode::Test => Mode::Spell,
            _ => self.rules.mode,
        }
    }

    pub fn begin(self) -> Attempt {
        let Rules { accents, gentle, borrowed_hints: hints, .. } = self.rules;
        let left = |bananas: usize| bananas.saturating_sub(self.fallen).max(1);
        let (accents, budget) = match self.mode().tries() {
            Some(tries) => (Accents::Exact, Budget::Tries(left(tries))),
            None => (accents, Budget::Misses(left(self.rules.bananas_for(self.entry())))),
        };
        let mut round = self.list.round(self.index, accents, budget, hints);
        let may_volunteer = self.entry().has_hint() || hints == BorrowedHints::LikeAnyOther;
        if round.is_spelling() || (gentle && may_volunteer) {
            round.play(Move::Hint);
        }
        Attempt { deal: self, round }
    }

    /// What a test says where there is no voice.
    pub fn teacher_will_say(&self) -> String {
        say!("teacher-will-say", number = self.position.map_or(1, |position| position.number))
    }

    /// Where the word comes from, for the player.
    pub fn title(&self) -> String {
        let list = self.list.title();
        let source = match self.occasion {
            Occasion::Ordinary | Occasion::Team(_) => list,
            Occasion::Practice => say!("title-practice", list = list),
            Occasion::Again => say!("title-again", list = list),
            Occasion::Daily(date) => say!("title-daily", date = date.to_string()),
            Occasion::TwoPlayer(guesser) => say!("title-two-players", seat = guesser.to_string()),
        };
        match self.position {
            Some(Position { number, count }) => {
                say!("title-in-set", number = number, count = count, source = source)
            }
            None => source,
        }
    }
}
