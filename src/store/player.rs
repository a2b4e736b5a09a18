//! A player's name.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

use crate::language::say;
use crate::text;

const GUEST: &str = "Guest";
const SEATS: [&str; 2] = ["Player 1", "Player 2"];

/// Names that differ only in letter case are one player.
#[derive(Clone, Debug, Serialize)]
pub struct Player(String);

impl Player {
    pub const MAX_LENGTH: usize = 24;

    /// A name from the history, where any length is let through so that no round is lost.
    pub fn recorded(name: &str) -> Player {
        Player(text::clean(name))
    }

    /// One of two who take turns, from 0.
    pub fn in_seat(index: usize) -> Player {
        Player(SEATS[index].to_owned())
    }

    pub fn id(&self) -> String {
        self.0.to_lowercase()
    }

    /// As it is shown. The game's own names are stored in English, and translated only here.
    pub fn title(&self) -> String {
        match self.0.as_str() {
            GUEST => say!("guest"),
            name => match SEATS.iter().position(|&seat| seat == name) {
                Some(index) => say!("seat", number = index + 1),
                None => name.to_owned(),
            },
        }
    }
}

impl Default for Player {
    fn default() -> Player {
        Player(GUEST.to_owned())
    }
}

impl PartialEq for Player {
    fn eq(&self, other: &Player) -> bool {
        self.id() == other.id()
    }
}

impl<'de> Deserialize<'de> for Player {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Player, D::Error> {
        String::deserialize(deserializer).map(|name| Player::recorded(&name))
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(name: &str) -> Result<Player, String> {
        let player = Player::recorded(name);
        match player.0.chars().count() {
            1..=Player::MAX_LENGTH => Ok(player),
            _ => Err(say!("name-length", most = Player::MAX_LENGTH)),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
