//! The remembered choices that change how a round looks, and never how it is played.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Looks {
    pub case: Case,
    pub keys: KeyOrder,
    pub motion: Motion,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Case {
    /// Capitals on the keys, and the word as its list writes it.
    #[default]
    Mixed,
    Lower,
    Capitals,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum KeyOrder {
    #[default]
    Abc,
    Keyboard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    #[default]
    Full,
    Less,
}

impl Case {
    pub fn next(self) -> Case {
        match self {
            Case::Mixed => Case::Lower,
            Case::Lower => Case::Capitals,
            Case::Capitals => Case::Mixed,
        }
    }
}

impl KeyOrder {
    pub fn other(self) -> KeyOrder {
        if self == KeyOrder::Abc { KeyOrder::Keyboard } else { KeyOrder::Abc }
    }
}

impl Motion {
    pub fn other(self) -> Motion {
        if self == Motion::Full { Motion::Less } else { Motion::Full }
    }
}
