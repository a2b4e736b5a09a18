//! A player, and a name that one can be given.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::i18n::{say, sort_by_name};
use crate::id::PlayerId;
use crate::text::{self, font};

const GUEST: &str = "Guest";
const SEATS: [&str; 2] = ["Player 1", "Player 2"];

/// A name as someone typed it, tidied. Letter case tells no two apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

/// Two are the same player if they have the same id, whatever each is called.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    /// A number follows it where an earlier player has the same name.
    name: String,
}

impl Name {
    pub const MAX_LENGTH: usize = 40;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Takes a name that the game's screens are to show.
    pub fn drawable(typed: &str) -> Result<Name, String> {
        Name::check_drawable(typed).and_then(|()| typed.parse())
    }

    /// The error asks for another spelling. A terminal has fonts of its own, and takes any name.
    pub fn check_drawable(name: &str) -> Result<(), String> {
        let is_drawable = text::clean(name).chars().all(font::can_draw);
        if is_drawable { Ok(()) } else { Err(say!("cannot-draw")) }
    }
}

impl Player {
    pub fn new(id: PlayerId, name: &str) -> Player {
        Player { id, name: text::clean(name) }
    }

    /// Returns one of the two players who take turns. `index` is 0 or 1.
    pub fn in_seat(index: usize) -> Player {
        Player::new(Player::id_of_name(SEATS[index]), SEATS[index])
    }

    /// Guest and the two seats, who are the same on every device.
    pub fn built_in() -> [Player; 3] {
        [Player::default(), Player::in_seat(0), Player::in_seat(1)]
    }

    pub fn built_in_called(name: &str) -> Option<Player> {
        Player::built_in().into_iter().find(|player| player.id == Player::id_of_name(name))
    }

    pub fn is_guest(&self) -> bool {
        *self == Player::default()
    }

    pub fn is_built_in(&self) -> bool {
        Player::built_in().contains(self)
    }

    pub(super) fn id_of_name(name: &str) -> PlayerId {
        PlayerId::derived(&[text::folded(name).as_bytes()])
    }

    /// Puts them in the order in which they are listed.
    pub fn sort(players: &mut Vec<Player>) {
        players.sort_by_key(|player| player.id);
        sort_by_name(players, |player| player.name.clone());
    }

    /// Returns the name as it is shown. The game's own names are stored in English, and translated only here.
    pub fn title(&self) -> String {
        match Player::built_in().iter().position(|player| player == self) {
            Some(0) => say!("guest"),
            Some(number) => say!("seat", number = number),
            None => self.name.clone(),
        }
    }
}

impl Default for Player {
    fn default() -> Player {
        Player::new(Player::id_of_name(GUEST), GUEST)
    }
}

impl PartialEq for Player {
    fn eq(&self, other: &Player) -> bool {
        self.id == other.id
    }
}

impl FromStr for Name {
    type Err = String;

    fn from_str(typed: &str) -> Result<Name, String> {
        let name = text::clean(typed);
        match name.chars().count() {
            1..=Name::MAX_LENGTH => Ok(Name(name)),
            _ => Err(say!("name-length", most = Name::MAX_LENGTH)),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}
