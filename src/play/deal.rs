//! One round of Falling Banana as it is handed out: the word, the player, the rules and the occasion.

use std::rc::Rc;

use banana_core::i18n::Locales;
use banana_core::rules::{Accents, AnswerKey, Budget, Capitals, Language, Mode, Move, Step};
use banana_core::store::{Player, TaskStep};
use banana_core::teaching::{Met, tiles};
use banana_core::words::packs::{Level, Pack};
use banana_core::words::{BorrowedHints, Entry, Illustration, WordList, homophones};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::lineup::duel::Seat;
use super::lineup::team::Team;
use super::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occasion {
    Ordinary,
    Practice,
    /// A misspelled word's return in the same set.
    Again,
    Daily(Date),
    /// It holds the seat of the player who guesses.
    TwoPlayer(Seat),
    Team(Team),
    /// Today has brought the word back from an earlier list.
    Review,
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
    pub step: Step,
    /// A word that is to be written has none.
    pub tiles: Vec<String>,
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

impl Deal {
    /// Whether capitals count in this round.
    pub fn has_shift_key(&self) -> bool {
        !self.mode().is_guessing()
            && self.step.is_writing()
            && self.list.capitals() == Capitals::Count
    }

    /// Tiles and a hint are enough to know the word by, where there is no voice.
    pub fn is_clued(&self) -> bool {
        !self.step.is_writing() && (self.meaning().is_some() || self.picture().is_some())
    }

    /// Whether it is Learn's last step, and a voice can tell the word from any that sounds like it.
    pub fn is_by_ear(&self) -> bool {
        let has_twin =
            || !homophones::twins_of(self.entry().word(), self.list.spoken_language()).is_empty();
        self.mode().climbs()
            && self.step.is_writing()
            && (self.list.sentence(self.index).is_some() || !has_twin())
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
            step: Step::Write,
            tiles: Vec::new(),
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
        let entry = if self.mode().is_guessing() {
            self.list.explained(self.index)
        } else {
            self.list.for_spelling(self.index)
        };
        entry.hint()
    }

    /// What is shown while the word is spelled.
    pub fn spelling_hint(&self) -> Option<String> {
        if self.mode().is_test() {
            self.list.test_hint(self.index)
        } else {
            self.list.for_spelling(self.index).hint_to_spell_by()
        }
    }

    pub fn is_secret(&self) -> bool {
        self.guesser().is_some()
    }

    pub fn guesser(&self) -> Option<Seat> {
        if let Occasion::TwoPlayer(seat) = self.occasion { Some(seat) } else { None }
    }

    pub fn team(&self) -> Option<Team> {
        if let Occasion::Team(team) = self.occasion { Some(team) } else { None }
    }

    pub fn picture(&self) -> Option<Illustration> {
        self.list.picture(self.index)
    }

    /// The daily word and a two-player word are always guessed.
    pub fn mode(&self) -> Mode {
        match self.occasion {
            Occasion::Daily(_) | Occasion::TwoPlayer(_) => Mode::Guess,
            Occasion::Review => Mode::Review,
            Occasion::Team(_) => self.rules.mode.activity().for_teams,
            Occasion::Ordinary | Occasion::Practice | Occasion::Again => self.rules.mode,
        }
    }

    /// Whether the word is said and pictured from the start. One that others play too never is.
    pub fn is_for_beginner(&self) -> bool {
        let is_own = matches!(self.occasion, Occasion::Ordinary | Occasion::Practice);
        self.rules.beginner && is_own && self.mode().is_guessing()
    }

    /// A set of first words always is, since three letters would leave only three bananas.
    pub fn is_gentle(&self) -> bool {
        let is_own_set = self.position.is_some() && self.task.is_none() && self.team().is_none();
        let pack = Pack::named(self.list.name()).filter(|_| self.list.is_pack());
        let is_first_words = pack.is_some_and(|pack| pack.level == Level::FirstWords);
        self.rules.gentle || (is_own_set && is_first_words && self.mode().is_guessing())
    }

    /// The keys and the coach go by this language. A secret word's own letters are not to give it away.
    pub fn language(&self) -> Option<Language> {
        match self.occasion {
            Occasion::TwoPlayer(_) => {
                self.list.language.or_else(|| Language::named(Locales::spoken().code()))
            }
            _ => self.list.spoken_language(),
        }
    }

    /// The decoys are spellings that the child has met, in the list or in the words that they have `spelled`.
    pub(super) fn with_tiles<'a>(self, spelled: impl IntoIterator<Item = &'a str>) -> Deal {
        let turn = self.position.map_or(0, |position| position.number);
        let tiles =
            tiles::of(&self.list, self.index, self.step, turn, || Met::new(&self.list, spelled));
        Deal { tiles, ..self }
    }

    pub fn begin(mut self) -> Attempt {
        if self.tiles.is_empty() {
            self = self.with_tiles([]);
        }
        let rules = Rules { gentle: self.is_gentle(), ..self.rules };
        let Rules { accents, gentle, borrowed_hints: hints, .. } = rules;
        let left = |bananas: usize| bananas.saturating_sub(self.fallen).max(1);
        let (accents, budget) = match self.mode().tries() {
            Some(tries) => (Accents::Exact, Budget::Tries(left(tries))),
            None => (accents, Budget::Misses(left(rules.bananas_for(self.entry())))),
        };
        let mut round = self.list.round(self.index, accents, budget, hints);
        if let Some(hint) = self.mode().is_test().then(|| self.spelling_hint()).flatten() {
            round = round.with_hint(Some(hint));
        }
        if !self.step.is_writing() {
            // A tile has its own case, whichever key is pressed for it.
            round = round.accepting(AnswerKey::new(
                self.entry().spellings(),
                self.list.language,
                Capitals::Free,
            ));
        }
        let may_volunteer = self.entry().has_hint() || hints == BorrowedHints::LikeAnyOther;
        if round.is_spelling() || (gentle && may_volunteer) || self.is_for_beginner() {
            round.play(Move::Hint);
        }
        Attempt { deal: self, round }
    }
}
