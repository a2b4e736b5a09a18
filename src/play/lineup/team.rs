//! A team, which is known by its mascot.

use std::fmt;
use std::ops::RangeInclusive;

use banana_core::i18n::say;
use banana_core::words::Illustration;
use serde::{Deserialize, Serialize};

pub const TEAMS: RangeInclusive<usize> = 2..=MASCOTS.len();
const MASCOTS: [&str; 6] = ["lion", "frog", "whale", "fox", "owl", "panda"];

/// A team is known by its place in the order of play, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team(pub usize);

impl Team {
    pub fn mascot(self) -> Option<Illustration> {
        Illustration::of(MASCOTS[self.0])
    }

    pub fn turn(self) -> String {
        say!("team-turn", team = self.to_string())
    }
}

impl fmt::Display for Team {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&say!("team", mascot = MASCOTS[self.0]))
    }
}
