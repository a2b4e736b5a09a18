//! The daily words that have been begun and not finished.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::id::PlayerId;

#[derive(Default, Serialize, Deserialize)]
pub struct Dailies(pub(in crate::store) Vec<BegunDaily>);

#[derive(Clone, Serialize, Deserialize)]
pub struct BegunDaily {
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

impl Dailies {
    pub fn find(&self, player: PlayerId, date: Date) -> Option<&BegunDaily> {
        self.0.iter().find(|round| round.player == player && round.date == date)
    }

    pub fn keep(&mut self, round: BegunDaily) {
        self.forget(round.player, round.date);
        // Yesterday's word may still be open in another window. Older ones are never dealt again.
        let yesterday = round.date.yesterday().unwrap_or(round.date);
        self.0.retain(|other| other.date >= yesterday);
        self.0.push(round);
    }

    pub fn forget(&mut self, player: PlayerId, date: Date) {
        self.0.retain(|round| round.player != player || round.date != date);
    }
}
