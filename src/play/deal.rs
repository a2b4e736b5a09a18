//! One round of Falling Banana as it is handed out: the word, the player, the rules and the occasion.

use std::rc::Rc;

use banana_core::i18n::{Locales, say};
use banana_core::rules::groups::Sounds;
use banana_core::rules::pattern::Highlight;
use banana_core::rules::{
    Accents, Answer, Budget, Capitals, Language, Mode, Move, Round, Slip, Step, slips,
};
use banana_core::store::{Difficulty, Player, TaskStep};
use banana_core::words::homophones::Diagnosis;
use banana_core::words::packs::{Level, Pack};
use banana_core::words::{BorrowedHints, Entry, Illustration, WordList};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::lineup::duel::Seat;
use super::lineup::team::Team;

pub const MAX_BANANAS: usize = 99;
const GENTLE_BANANAS: usize = 8;
const BEGINNERS_BANANAS: usize = 12;

/// The default is the plain game: one banana a letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub mode: Mode,
    pub accents: Accents,
    pub gentle: bool,
    pub bananas: Option<usize>,
    pub extra: isize,
    /// For a child who is just starting to read.
    pub beginner: bool,
    pub borrowed_hints: BorrowedHints,
}

impl Rules {
    pub fn difficulty(self) -> Difficulty {
        let Rules { gentle, bananas, extra, .. } = self;
        Difficulty { gentle, bananas, extra }
    }

    pub fn bananas_for(self, entry: &Entry) -> usize {
        let least = match self {
            Rules { beginner: true, .. } => BEGINNERS_BANANAS,
            Rules { gentle: true, .. } => GENTLE_BANANAS,
            _ => 1,
        };
        let own = entry.letter_count().max(least).saturating_add_signed(self.extra);
        self.bananas.unwrap_or(own).clamp(1, MAX_BANANAS)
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

/// The console and the classic scene keep the words that they have always had.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wording {
    Classic,
    ForChildren,
}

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
    step: Step,
    fallen: usize,
    moves: Vec<Move>,
}

impl Snapshot {
    pub fn of(Attempt { deal, round }: &Attempt) -> Snapshot {
        let Deal { index, rules, occasion, position, step, fallen, .. } = *deal;
        let player = deal.player.clone();
        Snapshot { index, player, rules, occasion, position, step, fallen, moves: round.moves() }
    }

    pub fn replay(self, list: Rc<WordList>) -> Option<Attempt> {
        let Snapshot { index, player, rules, occasion, position, step, fallen, moves } = self;
        list.entries().get(index)?;
        let deal =
            Deal { player, rules, occasion, position, step, fallen, ..Deal::plain(list, index) };
        Some(deal.begin().replaying(moves))
    }
}

impl Attempt {
    /// The first slip of a wrong try that has a tip. A test gives none.
    pub fn slip(&self) -> Option<Slip> {
        let (typed, word) = self
            .round
            .last_miss()
            .filter(|_| !self.deal.mode().is_guessing() && !self.deal.mode().is_test())?;
        let slips = Diagnosis::new(self.deal.list.spoken_language()).slips(typed, word);
        slips.into_iter().find(|slip| slip.tip().is_some())
    }

    /// The word to learn from, with the part that the last try had wrong.
    pub fn correction(&self) -> (&str, Highlight) {
        let sounds = Sounds::of(self.deal.list.spoken_language());
        match self.round.last_miss() {
            Some((typed, word)) => (word, slips::highlight(typed, word, &sounds)),
            None => (self.round.word(), Highlight::new()),
        }
    }

    /// Whether the words of its set are still to be met.
    pub fn opens_lesson(&self) -> bool {
        let is_first = self.deal.position.is_some_and(|position| position.number == 1);
        self.deal.mode().climbs() && is_first && !self.round.is_begun()
    }

    /// Whether both are one round, at the same move.
    pub fn is_same_as(&self, other: &Attempt) -> bool {
        let facts = |Attempt { deal, round }: &Attempt| {
            (
                deal.player.id,
                deal.list.checksum(),
                deal.index,
                deal.mode(),
                deal.position,
                round.moves(),
            )
        };
        facts(self) == facts(other)
    }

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
        !self.mode().is_guessing()
            && self.step.is_writing()
            && self.list.capitals() == Capitals::Count
    }

    /// Tiles and a hint are enough to know the word by, where there is no voice.
    pub fn is_clued(&self) -> bool {
        !self.step.is_writing() && (self.meaning().is_some() || self.picture().is_some())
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

    /// What is shown while the word is spelled.
    pub fn spelling_hint(&self) -> Option<String> {
        if self.mode().is_test() {
            self.list.test_hint(self.index)
        } else {
            self.list.explained(self.index).hint_to_spell_by()
        }
    }

    pub fn is_secret(&self) -> bool {
        matches!(self.occasion, Occasion::TwoPlayer(_))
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

    /// That of the keys and of the coach. A secret word's own letters are not to give it away.
    pub fn language(&self) -> Option<Language> {
        match self.occasion {
            Occasion::TwoPlayer(_) => {
                self.list.language.or_else(|| Language::named(Locales::spoken().code()))
            }
            _ => self.list.spoken_language(),
        }
    }

    pub fn begin(self) -> Attempt {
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
            round = round.accepting(Answer::new(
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

    /// What a test says where there is no voice.
    pub fn teacher_will_say(&self) -> String {
        say!("teacher-will-say", number = self.position.map_or(1, |position| position.number))
    }

    /// Where the word comes from, for the player.
    pub fn heading(&self, wording: Wording) -> String {
        let title = match wording {
            Wording::Classic => self.list.title_as_filed(),
            Wording::ForChildren => self.list.title(),
        };
        let list = title.clone();
        let source = match self.occasion {
            Occasion::Ordinary | Occasion::Team(_) => list,
            Occasion::Practice if wording == Wording::Classic => {
                say!("title-practice", list = list)
            }
            Occasion::Practice | Occasion::Again => say!("title-again", list = list),
            Occasion::Daily(date) => say!("title-daily", date = date.to_string()),
            Occasion::TwoPlayer(guesser) => say!("title-two-players", seat = guesser.to_string()),
        };
        match self.position {
            // Each word that is still climbing has one round waiting.
            Some(Position { number, count }) if self.mode().climbs() => {
                say!("title-to-go", count = count + 1 - number, source = title)
            }
            Some(Position { number, count }) => {
                say!("title-in-set", number = number, count = count, source = source)
            }
            None => source,
        }
    }
}
