//! Two players, who take turns to hide a word for each other.

use std::fmt;

use banana_core::i18n::say;
use banana_core::rules::Verdict;
use banana_core::store::Player;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Duel {
    /// Who types the next word.
    pub setter: Seat,
    wins: [usize; 2],
}

impl Duel {
    pub fn finish_round(&mut self, guesser: Seat, verdict: Verdict) {
        self.wins[guesser as usize] += usize::from(verdict == Verdict::Won);
        self.setter = guesser;
    }

    pub fn score(&self) -> String {
        say!("score-two-players", one = self.wins[0], two = self.wins[1])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    #[default]
    One,
    Two,
}

impl Seat {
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
