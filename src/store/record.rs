//! A finished round, as the history has it.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::player::Player;
use crate::rules::{Mode, Round, Verdict};

/// Released readers pass over lines of any other version, so new fields are optional ones.
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    version: u32,
    pub time: Timestamp,
    pub player: String,
    pub list: String,
    pub word: String,
    pub won: bool,
    pub guesses: usize,
    pub misses: usize,
    pub bananas: usize,
    /// A `+` for each hit and a `-` for each miss, in order.
    pub trail: String,
    /// The keys in the order tried. Rounds from the first release lack this and `hint`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub letters: Option<String>,
    /// Whether the hint showed, asked for or not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<bool>,
    /// The whole words that were tried, as typed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub solves: Vec<String>,
    /// The date whose daily word this was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spelling: Option<Spelling>,
}

/// What a round of Spell or Test adds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spelling {
    pub mode: Mode,
    /// By the player's own calendar, which the time does not give.
    pub day: Date,
    /// Whether the word was shown first.
    pub seen: bool,
    /// As typed.
    pub tries: Vec<String>,
}

impl Record {
    pub fn new(round: &Round, player: &Player, list: &str, time: Timestamp) -> Record {
        let mark = |guess| if round.is_right(guess) { '+' } else { '-' };
        Record {
            version: VERSION,
            time: Timestamp::from_second(time.as_second()).unwrap_or(time),
            player: player.to_string(),
            list: list.to_owned(),
            word: round.word().to_owned(),
            won: round.verdict() == Some(Verdict::Won),
            guesses: round.guesses().len(),
            misses: round.misses(),
            bananas: round.allowance(),
            trail: round.guesses().iter().map(mark).collect(),
            letters: Some(round.letters_tried()),
            hint: Some(round.shown_hint().is_some()),
            solves: round.words_tried().map(|(_, typed)| typed.to_owned()).collect(),
            daily: None,
            spelling: None,
        }
    }

    /// Its whole words were tries.
    pub fn of_spelling(mut self, round: &Round, mode: Mode, day: Date) -> Record {
        let tries = std::mem::take(&mut self.solves);
        Record { spelling: Some(Spelling { mode, day, seen: round.was_seen(), tries }), ..self }
    }

    /// In spelling, so is a word that took more than one try.
    pub fn is_missed(&self) -> bool {
        !self.won || (self.spelling.is_some() && self.misses > 0)
    }

    pub fn is_of_this_version(&self) -> bool {
        self.version == VERSION
    }
}
