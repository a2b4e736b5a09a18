//! The help that a teacher can give one pupil.

use serde::{Deserialize, Serialize};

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

impl Spacing {
    pub fn other(self) -> Spacing {
        if self == Spacing::Usual { Spacing::Wide } else { Spacing::Usual }
    }
}

impl Tint {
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
