//! The steps through which a word climbs in Learn.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::i18n::say;

/// Three steps and one slip are a set's most. A word that needs more goes on in the next set.
pub const MOST_CLIMBS: usize = 4;

/// How much help a word comes with, the most first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// The word is made from its own letters, jumbled.
    Build,
    /// The word is made from its letter groups, which lie among decoys.
    Choose,
    /// The word is written on the keys. Only this counts as spelling it.
    #[default]
    Write,
}

impl Step {
    pub const ALL: [Step; 3] = [Step::Build, Step::Choose, Step::Write];

    pub fn is_writing(&self) -> bool {
        *self == Step::Write
    }

    pub fn up(self) -> Step {
        if self == Step::Build { Step::Choose } else { Step::Write }
    }

    pub fn down(self) -> Step {
        if self == Step::Write { Step::Choose } else { Step::Build }
    }

    /// Returns the next level, for a button that leads through them. `None` lets each word climb.
    pub fn after(level: Option<Step>) -> Option<Step> {
        Step::ALL.into_iter().find(|&step| Some(step) > level)
    }

    pub fn instruction(self) -> String {
        match self {
            Step::Build => say!("how-to-build"),
            Step::Choose => say!("how-to-choose"),
            Step::Write => say!("how-to-spell"),
        }
    }

    pub fn level_in_words(level: Option<Step>) -> String {
        match level {
            None => say!("level-climbs"),
            Some(Step::Build) => say!("level-build"),
            Some(Step::Choose) => say!("level-choose"),
            Some(Step::Write) => say!("level-write"),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Step::Build => say!("step-build"),
            Step::Choose => say!("step-choose"),
            Step::Write => say!("step-write"),
        })
    }
}
