//! The help that a teacher can give one pupil.

use serde::{Deserialize, Serialize};

use super::preferences::Preference;
use crate::i18n::say;
use crate::rules::Step;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Support {
    /// The step that every word of Learn stays at. `None` lets each climb.
    pub level: Option<Step>,
    pub spacing: Spacing,
    pub tint: Tint,
}

/// How far apart the letters stand on the paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spacing {
    #[default]
    Usual,
    Wide,
}

/// The colour of the paper that a child writes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tint {
    #[default]
    White,
    Yellow,
    Blue,
    Green,
    Pink,
}

impl Support {
    pub fn preferences(self) -> [Preference; 3] {
        [
            Preference::Level(self.level),
            Preference::Spacing(self.spacing),
            Preference::Tint(self.tint),
        ]
    }
}

impl Spacing {
    pub fn other(self) -> Spacing {
        if self == Spacing::Usual { Spacing::Wide } else { Spacing::Usual }
    }
}

impl Tint {
    pub const ALL: [Tint; 5] = [Tint::White, Tint::Yellow, Tint::Blue, Tint::Green, Tint::Pink];

    pub fn name(self) -> String {
        match self {
            Tint::White => say!("tint-white"),
            Tint::Yellow => say!("tint-yellow"),
            Tint::Blue => say!("tint-blue"),
            Tint::Green => say!("tint-green"),
            Tint::Pink => say!("tint-pink"),
        }
    }

    pub fn next(self) -> Tint {
        match self {
            Tint::White => Tint::Yellow,
            Tint::Yellow => Tint::Blue,
            Tint::Blue => Tint::Green,
            Tint::Green => Tint::Pink,
            Tint::Pink => Tint::White,
        }
    }
}
