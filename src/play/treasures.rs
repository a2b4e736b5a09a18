//! What saved bananas earn. They are never spent, so the history alone says what a player has.

use std::fmt;

use banana_core::i18n::say;
use banana_core::store::{Appearance, Outfit, Place, Preference};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Treasure {
    Place(Place),
    Outfit(Outfit),
}

/// Each treasure has the bananas that earn it. A win saves one at least, so three wins bring the first.
/// A number may be lowered but never raised, which would take a treasure away.
pub const TREASURES: [(Treasure, usize); 12] = [
    (Treasure::Place(Place::Jungle), 0),
    (Treasure::Outfit(Outfit::PartyHat), 3),
    (Treasure::Outfit(Outfit::Sunglasses), 15),
    (Treasure::Place(Place::Beach), 35),
    (Treasure::Outfit(Outfit::Flowers), 60),
    (Treasure::Outfit(Outfit::PirateHat), 100),
    (Treasure::Place(Place::Snow), 150),
    (Treasure::Outfit(Outfit::Scarf), 210),
    (Treasure::Outfit(Outfit::Headphones), 280),
    (Treasure::Place(Place::Moon), 370),
    (Treasure::Outfit(Outfit::WizardHat), 480),
    (Treasure::Outfit(Outfit::Crown), 600),
];

impl Treasure {
    /// How many of [`TREASURES`] this many bananas have earned.
    pub fn count_for(saved: usize) -> usize {
        TREASURES.partition_point(|&(_, price)| price <= saved)
    }

    pub fn latest_for(saved: usize) -> Treasure {
        TREASURES[Treasure::count_for(saved) - 1].0
    }

    pub fn is_in(self, appearance: Appearance) -> bool {
        self == Treasure::Place(appearance.place)
            || Some(self) == appearance.outfit.map(Treasure::Outfit)
    }

    /// Choosing what the monkey is wearing takes it off.
    pub(super) fn preference(self, appearance: Appearance) -> Preference {
        match self {
            Treasure::Place(place) => Preference::Place(place),
            Treasure::Outfit(outfit) => {
                Preference::Outfit((!self.is_in(appearance)).then_some(outfit))
            }
        }
    }
}

impl fmt::Display for Treasure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Treasure::Place(Place::Jungle) => say!("place-jungle"),
            Treasure::Place(Place::Beach) => say!("place-beach"),
            Treasure::Place(Place::Snow) => say!("place-snow"),
            Treasure::Place(Place::Moon) => say!("place-moon"),
            Treasure::Outfit(Outfit::PartyHat) => say!("outfit-party-hat"),
            Treasure::Outfit(Outfit::Sunglasses) => say!("outfit-sunglasses"),
            Treasure::Outfit(Outfit::Flowers) => say!("outfit-flowers"),
            Treasure::Outfit(Outfit::PirateHat) => say!("outfit-pirate-hat"),
            Treasure::Outfit(Outfit::Scarf) => say!("outfit-scarf"),
            Treasure::Outfit(Outfit::Headphones) => say!("outfit-headphones"),
            Treasure::Outfit(Outfit::WizardHat) => say!("outfit-wizard-hat"),
            Treasure::Outfit(Outfit::Crown) => say!("outfit-crown"),
        })
    }
}
