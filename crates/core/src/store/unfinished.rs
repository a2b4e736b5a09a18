//! daily.json: the daily words that have been begun and not finished.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::saving::document::Document;
use crate::id::PlayerId;

#[derive(Serialize, Deserialize)]
pub struct UnfinishedDailies {
    version: u32,
    rounds: Vec<Unfinished>,
    /// A newer version's fields, kept for it.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Unfinished {
    pub player: PlayerId,
    pub date: Date,
    pub bananas: usize,
    pub letters: String,
    pub hint: bool,
    /// The wrong words, each after its place among all the guesses.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub solves: Vec<(usize, String)>,
    /// Whether the coach has been asked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub advice: bool,
}

impl Document for UnfinishedDailies {
    const STEM: &str = "daily";
    const VERSION: u32 = 2;
}

impl Default for UnfinishedDailies {
    fn default() -> UnfinishedDailies {
        UnfinishedDailies { version: 2, rounds: Vec::new(), unknown: Map::new() }
    }
}

impl UnfinishedDailies {
    pub fn find(&self, player: PlayerId, date: Date) -> Option<&Unfinished> {
        self.rounds.iter().find(|round| round.player == player && round.date == date)
    }

    pub fn keep(&mut self, round: Unfinished) {
        self.forget(round.player, round.date);
        // Yesterday's word may still be open in another window. Older ones are never dealt again.
        let yesterday = round.date.yesterday().unwrap_or(round.date);
        self.rounds.retain(|other| other.date >= yesterday);
        self.rounds.push(round);
    }

    pub fn hand_over(&mut self, from: PlayerId, to: PlayerId) {
        for round in self.rounds.iter_mut().filter(|round| round.player == from) {
            round.player = to;
        }
    }

    pub fn forget_players(&mut self, players: &[PlayerId]) {
        self.rounds.retain(|round| !players.contains(&round.player));
    }

    pub fn forget(&mut self, player: PlayerId, date: Date) {
        self.rounds.retain(|round| round.player != player || round.date != date);
    }
}
