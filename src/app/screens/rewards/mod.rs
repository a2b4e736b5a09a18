//! What a child has earned: the treehouse, the things to choose from, and the moment that one arrives.

pub mod gift;
mod savings;
pub mod treasures;
pub mod treehouse;

use crate::play::Treasure;
use crate::view::{Mood, Picture};

fn picture(treasure: Treasure, mood: Mood) -> Picture {
    match treasure {
        Treasure::Place(place) => Picture::Postcard(place),
        Treasure::Outfit(outfit) => Picture::Monkey(mood, Some(outfit)),
        Treasure::Fixture(fixture) => Picture::Treehouse(Some(fixture)),
        Treasure::Friend(friend) => Picture::Word(friend.0),
    }
}
