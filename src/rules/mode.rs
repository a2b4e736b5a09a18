//! The ways to play a list.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::i18n::say;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Guess,
    Spell,
    /// Spelling with one try a word, and no marks until the end.
    Test,
}

impl Mode {
    pub const ALL: [Mode; 3] = [Mode::Guess, Mode::Spell, Mode::Test];

    /// For a way that has the whole word written.
    pub fn tries(self) -> Option<usize> {
        match self {
            Mode::Guess => None,
            Mode::Spell => Some(3),
            Mode::Test => Some(1),
        }
    }

    pub fn is_guessing(&self) -> bool {
        *self == Mode::Guess
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Mode::Guess => say!("mode-guess"),
            Mode::Spell => say!("mode-spell"),
            Mode::Test => say!("mode-test"),
        })
    }
}
