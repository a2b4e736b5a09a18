//! Two players, who take turns to hide a word for each other.

use std::fmt;

use banana_core::i18n::say;
use banana_core::rules::Verdict;
use banana_core::store::Player;
use serde::{Deserialize, Serialize};

use super::team::Team;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Duel {
    /// Who types the next word.
    pub setter: Seat,
    wins: [usize; 2],
    /// They are only shown. The rounds are the seats'.
    #[serde(default)]
    pub(super) names: [Option<String>; 2],
}

impl Duel {
    pub fn finish_round(&mut self, guesser: Seat, verdict: Verdict) {
        self.wins[guesser as usize] += usize::from(verdict == Verdict::Won);
        self.setter = guesser;
    }

    pub fn name_of(&self, seat: Seat) -> String {
        self.names[seat as usize].clone().unwrap_or_else(|| seat.to_string())
    }

    pub fn wins_of(&self, seat: Seat) -> usize {
        self.wins[seat as usize]
    }

    pub fn score(&self) -> String {
        let own = |seat| say!("score-of", name = self.name_of(seat), score = self.wins_of(seat));
        Seat::BOTH.map(own).join(", ")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    #[default]
    One,
    Two,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::One, Seat::Two];

    /// The seat has this team's mascot and colour.
    pub fn team(self) -> Team {
        Team(self as usize)
    }

    /// Whose the seat's rounds are in the history, in every language.
    pub fn player(self) -> Player {
        Player::in_seat(self as usize)
    }

    pub fn other(self) -> Seat {
        match self {
            Seat::One => Seat::Two,
            Seat::Two => Seat::One,
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.player().title())
    }
}
