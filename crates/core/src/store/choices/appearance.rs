//! Where a player has chosen to play, and what the monkey wears.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Appearance {
    pub place: Place,
    pub outfit: Option<Outfit>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    #[default]
    Jungle,
    Beach,
    Desert,
    Forest,
    Snow,
    Moon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outfit {
    PartyHat,
    Sunglasses,
    Flowers,
    PirateHat,
    Scarf,
    Headphones,
    WizardHat,
    Crown,
}
