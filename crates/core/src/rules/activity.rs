//! What each activity is: how it is named, dealt, marked and counted, and where it is offered.
//!
//! Other code asks [`Mode::activity`], or matches on every [`Mode`], and never compares one.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::i18n::say;

/// A test on a longer list asks only some of its words.
pub const LARGEST_WHOLE_TEST: usize = 40;

/// Names an activity in rounds, tasks, links and settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Guess,
    Spell,
    Test,
    Learn,
    /// Today brings back a word of an earlier list.
    Review,
    Placement,
}

pub struct Activity {
    pub name: fn() -> String,
    /// A child reads it under the name.
    pub caption: fn() -> String,
    pub picking: Picking,
    pub set_size: SetSize,
    pub answering: Answering,
    pub feedback: Feedback,
    pub returns: Returns,
    /// The markbook counts its rounds under this.
    pub skill: Skill,
    /// An address asks for it by this word, as in `#pack=animals&spell`.
    pub keyword: Option<&'static str>,
    /// Teams play this in its place.
    pub for_teams: Mode,
    /// Its missed words, and a sheet that goes home, are played this way.
    pub for_practice: Mode,
}

const GUESS: Activity = Activity {
    name: || say!("mode-guess"),
    caption: || say!("mode-guess-caption"),
    picking: Picking::Shuffled,
    set_size: SetSize { whole_up_to: 20, otherwise: 10 },
    answering: Answering::Letters,
    feedback: Feedback::AtOnce,
    returns: Returns::Never,
    skill: Skill::Guessing,
    keyword: None,
    for_teams: Mode::Guess,
    for_practice: Mode::Guess,
};

const SPELL: Activity = Activity {
    name: || say!("mode-spell"),
    caption: || say!("mode-spell-caption"),
    picking: Picking::ByNeed,
    set_size: SetSize { whole_up_to: 20, otherwise: 10 },
    answering: Answering::WholeWord { tries: 3 },
    feedback: Feedback::AtOnce,
    returns: Returns::Once,
    skill: Skill::Spelling,
    keyword: Some("spell"),
    for_teams: Mode::Spell,
    for_practice: Mode::Spell,
};

const TEST: Activity = Activity {
    name: || say!("mode-test"),
    caption: || say!("mode-test-caption"),
    picking: Picking::Untested,
    set_size: SetSize { whole_up_to: LARGEST_WHOLE_TEST, otherwise: 20 },
    answering: Answering::WholeWord { tries: 1 },
    feedback: Feedback::AtTheEnd,
    returns: Returns::Never,
    skill: Skill::Test,
    keyword: Some("test"),
    for_teams: Mode::Spell,
    for_practice: Mode::Learn,
};

const LEARN: Activity = Activity {
    name: || say!("mode-learn"),
    caption: || say!("mode-learn-caption"),
    picking: Picking::ByNeed,
    set_size: SetSize { whole_up_to: 12, otherwise: 10 },
    answering: Answering::WholeWord { tries: 3 },
    feedback: Feedback::AtOnce,
    returns: Returns::Climbing,
    skill: Skill::Spelling,
    keyword: Some("learn"),
    for_teams: Mode::Spell,
    for_practice: Mode::Learn,
};

const REVIEW: Activity = Activity {
    name: || say!("today"),
    returns: Returns::Never,
    skill: Skill::Review,
    keyword: None,
    ..SPELL
};

const PLACEMENT: Activity = Activity {
    name: || say!("mode-placement"),
    caption: || say!("mode-placement-caption"),
    picking: Picking::Adapting,
    set_size: SetSize { whole_up_to: 0, otherwise: 1 },
    answering: Answering::WholeWord { tries: 1 },
    feedback: Feedback::Never,
    returns: Returns::Never,
    skill: Skill::Placement,
    keyword: None,
    for_teams: Mode::Spell,
    for_practice: Mode::Placement,
};

/// Which of a list's words make a set.
#[derive(Clone, Copy)]
pub enum Picking {
    /// Everyone with the same seed gets the same words.
    Shuffled,
    /// The words that this player has most need of come first.
    ByNeed,
    /// On a long list, the words that this player has not been tested on come first.
    Untested,
    /// Each word is chosen by how the earlier ones went.
    Adapting,
}

#[derive(Clone, Copy)]
pub struct SetSize {
    /// A list of up to this many words is played whole.
    whole_up_to: usize,
    otherwise: usize,
}

#[derive(Clone, Copy)]
pub enum Answering {
    Letters,
    WholeWord { tries: usize },
}

/// When the child learns whether a word was right.
#[derive(Clone, Copy)]
pub enum Feedback {
    AtOnce,
    /// Until then, nothing may give a word away.
    AtTheEnd,
    /// Most children meet words that are beyond them, and need not know which.
    Never,
}

/// How a word comes back within its set.
#[derive(Clone, Copy)]
pub enum Returns {
    Never,
    /// A missed word comes back once, and is judged by how it went the first time.
    Once,
    /// A word comes back at each [`Step`](super::Step), and is judged by where it ends up.
    Climbing,
}

/// What a round shows of a child. The later in this order, the surer the proof.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Skill {
    #[default]
    Guessing,
    /// It finds a level, and is no mark.
    Placement,
    /// It counts for when a word comes back, and has no column.
    Review,
    Spelling,
    Test,
}

impl Mode {
    /// The menu and the page that sets a task offer these, in this order.
    pub const ALL: [Mode; 4] = [Mode::Learn, Mode::Spell, Mode::Test, Mode::Guess];

    pub const fn activity(self) -> &'static Activity {
        match self {
            Mode::Guess => &GUESS,
            Mode::Spell => &SPELL,
            Mode::Test => &TEST,
            Mode::Learn => &LEARN,
            Mode::Review => &REVIEW,
            Mode::Placement => &PLACEMENT,
        }
    }

    pub fn of_keyword(word: &str) -> Option<Mode> {
        Mode::ALL.into_iter().find(|mode| mode.activity().keyword == Some(word))
    }

    pub fn skill(self) -> Skill {
        self.activity().skill
    }

    /// Returns how many of a list's words one set has.
    pub fn set_size(self, list_length: usize) -> usize {
        let SetSize { whole_up_to, otherwise } = self.activity().set_size;
        if list_length <= whole_up_to { list_length } else { otherwise }
    }

    /// Returns `None` where the word is guessed a letter at a time.
    pub fn tries(self) -> Option<usize> {
        match self.activity().answering {
            Answering::Letters => None,
            Answering::WholeWord { tries } => Some(tries),
        }
    }

    pub fn is_guessing(self) -> bool {
        self.tries().is_none()
    }

    pub fn is_test(self) -> bool {
        match self.activity().feedback {
            Feedback::AtOnce | Feedback::Never => false,
            Feedback::AtTheEnd => true,
        }
    }

    /// Whether a round keeps from the child how it went.
    pub fn hides_marks(self) -> bool {
        match self.activity().feedback {
            Feedback::AtOnce => false,
            Feedback::AtTheEnd | Feedback::Never => true,
        }
    }

    pub fn adapts(self) -> bool {
        match self.activity().picking {
            Picking::Shuffled | Picking::ByNeed | Picking::Untested => false,
            Picking::Adapting => true,
        }
    }

    pub fn climbs(self) -> bool {
        match self.activity().returns {
            Returns::Never | Returns::Once => false,
            Returns::Climbing => true,
        }
    }

    pub fn is_default(&self) -> bool {
        *self == Mode::default()
    }
}

impl Skill {
    pub fn is_test(self) -> bool {
        match self {
            Skill::Guessing | Skill::Placement | Skill::Review | Skill::Spelling => false,
            Skill::Test => true,
        }
    }

    pub fn is_practice(self) -> bool {
        match self {
            Skill::Guessing | Skill::Spelling => true,
            Skill::Placement | Skill::Review | Skill::Test => false,
        }
    }

    /// Whether its rounds have whole words written, and so misspellings to show.
    pub fn is_written(self) -> bool {
        match self {
            Skill::Guessing | Skill::Placement | Skill::Review => false,
            Skill::Spelling | Skill::Test => true,
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&(self.activity().name)())
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Skill::Guessing => say!("guessing"),
            Skill::Placement => say!("mode-placement"),
            Skill::Review | Skill::Spelling => say!("spelling"),
            Skill::Test => say!("mode-test"),
        })
    }
}
