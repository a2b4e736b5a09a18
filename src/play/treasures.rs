//! What a player's savings have earned. Nothing is spent, so the history alone says what they have.

use std::fmt;

use banana_core::classroom::Savings;
use banana_core::i18n::say;
use banana_core::store::{Appearance, Outfit, Place, Preference};

use super::friends::Friend;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Treasure {
    Place(Place),
    Outfit(Outfit),
    Fixture(Fixture),
    /// A friend comes with a new week, and has no price.
    Friend(Friend),
}

/// The parts of the treehouse, in the order in which they are built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fixture {
    Floor,
    Ladder,
    Hut,
    Swing,
    Fence,
    Bunting,
    Slide,
    Garden,
    Lanterns,
    Lookout,
    Cabin,
    Bridge,
    Telescope,
    Basket,
    Flag,
}

/// Each treasure has the bananas that earn it. The first win brings the first.
/// A number may be lowered but never raised, which would take a treasure away.
pub const TREASURES: [(Treasure, usize); 29] = [
    (Treasure::Place(Place::Jungle), 0),
    (Treasure::Outfit(Outfit::PartyHat), 3),
    (Treasure::Outfit(Outfit::Sunglasses), 15),
    (Treasure::Fixture(Fixture::Floor), 25),
    (Treasure::Place(Place::Beach), 35),
    (Treasure::Outfit(Outfit::Flowers), 60),
    (Treasure::Fixture(Fixture::Ladder), 80),
    (Treasure::Outfit(Outfit::PirateHat), 100),
    (Treasure::Fixture(Fixture::Hut), 125),
    (Treasure::Place(Place::Snow), 150),
    (Treasure::Fixture(Fixture::Swing), 180),
    (Treasure::Outfit(Outfit::Scarf), 210),
    (Treasure::Fixture(Fixture::Fence), 245),
    (Treasure::Outfit(Outfit::Headphones), 280),
    (Treasure::Fixture(Fixture::Bunting), 325),
    (Treasure::Place(Place::Moon), 370),
    (Treasure::Fixture(Fixture::Slide), 425),
    (Treasure::Outfit(Outfit::WizardHat), 480),
    (Treasure::Fixture(Fixture::Garden), 540),
    (Treasure::Outfit(Outfit::Crown), 600),
    (Treasure::Place(Place::Desert), 660),
    (Treasure::Fixture(Fixture::Lanterns), 730),
    (Treasure::Fixture(Fixture::Lookout), 800),
    (Treasure::Fixture(Fixture::Cabin), 880),
    (Treasure::Place(Place::Forest), 960),
    (Treasure::Fixture(Fixture::Bridge), 1050),
    (Treasure::Fixture(Fixture::Telescope), 1150),
    (Treasure::Fixture(Fixture::Basket), 1260),
    (Treasure::Fixture(Fixture::Flag), 1380),
];

impl Treasure {
    /// How many of [`TREASURES`] this many bananas have earned.
    pub fn count_for(bananas: usize) -> usize {
        TREASURES.partition_point(|&(_, price)| price <= bananas)
    }

    pub fn earned_between(before: Savings, after: Savings) -> impl Iterator<Item = Treasure> {
        let bought = TREASURES[..Treasure::count_for(after.bananas)].iter();
        let bought = bought.skip(Treasure::count_for(before.bananas)).map(|&(own, _)| own);
        bought.chain(Friend::met_in(after.weeks).skip(before.weeks).map(Treasure::Friend))
    }

    pub fn is_in(self, appearance: Appearance) -> bool {
        self == Treasure::Place(appearance.place)
            || Some(self) == appearance.outfit.map(Treasure::Outfit)
    }

    /// Choosing what the monkey is wearing takes it off. What is at the treehouse is not chosen.
    pub(super) fn preference(self, appearance: Appearance) -> Option<Preference> {
        match self {
            Treasure::Place(place) => Some(Preference::Place(place)),
            Treasure::Outfit(outfit) => {
                Some(Preference::Outfit((!self.is_in(appearance)).then_some(outfit)))
            }
            Treasure::Fixture(_) | Treasure::Friend(_) => None,
        }
    }
}

impl Fixture {
    pub fn all() -> impl Iterator<Item = (Fixture, usize)> {
        TREASURES.into_iter().filter_map(|(treasure, price)| match treasure {
            Treasure::Fixture(fixture) => Some((fixture, price)),
            _ => None,
        })
    }

    pub fn latest_for(bananas: usize) -> Option<Fixture> {
        Fixture::all().take_while(|&(_, price)| price <= bananas).last().map(|(own, _)| own)
    }
}

impl fmt::Display for Treasure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Treasure::Place(Place::Jungle) => say!("place-jungle"),
            Treasure::Place(Place::Beach) => say!("place-beach"),
            Treasure::Place(Place::Desert) => say!("place-desert"),
            Treasure::Place(Place::Forest) => say!("place-forest"),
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
            Treasure::Fixture(Fixture::Floor) => say!("fixture-floor"),
            Treasure::Fixture(Fixture::Ladder) => say!("fixture-ladder"),
            Treasure::Fixture(Fixture::Hut) => say!("fixture-hut"),
            Treasure::Fixture(Fixture::Swing) => say!("fixture-swing"),
            Treasure::Fixture(Fixture::Fence) => say!("fixture-fence"),
            Treasure::Fixture(Fixture::Bunting) => say!("fixture-bunting"),
            Treasure::Fixture(Fixture::Slide) => say!("fixture-slide"),
            Treasure::Fixture(Fixture::Garden) => say!("fixture-garden"),
            Treasure::Fixture(Fixture::Lanterns) => say!("fixture-lanterns"),
            Treasure::Fixture(Fixture::Lookout) => say!("fixture-lookout"),
            Treasure::Fixture(Fixture::Cabin) => say!("fixture-cabin"),
            Treasure::Fixture(Fixture::Bridge) => say!("fixture-bridge"),
            Treasure::Fixture(Fixture::Telescope) => say!("fixture-telescope"),
            Treasure::Fixture(Fixture::Basket) => say!("fixture-basket"),
            Treasure::Fixture(Fixture::Flag) => say!("fixture-flag"),
            Treasure::Friend(friend) => friend.to_string(),
        })
    }
}
