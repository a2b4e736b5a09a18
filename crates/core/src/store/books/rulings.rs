//! marks.json: what a teacher has marked herself, from paper or as a correction.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::ledger::Ledger;
use super::stamped::{STAMPED, Thing};
use crate::id::{PlayerId, TaskId};
use crate::store::saving::document::Document;

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Rulings {
    pub(crate) version: u32,
    pub rulings: Ledger<Ruling>,
    /// A newer version's fields are kept for it.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// The teacher's verdicts on one pupil's words in one test. They outweigh what was played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    pub test: TaskId,
    pub pupil: PlayerId,
    pub time: Timestamp,
    /// Whether each is right. With none, an earlier ruling is withdrawn.
    pub words: BTreeMap<String, bool>,
    /// A newer version's fields are kept for it.
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}

impl Document for Rulings {
    const STEM: &str = "marks";
    const VERSION: u32 = STAMPED;
}

impl Default for Rulings {
    fn default() -> Rulings {
        Rulings { version: STAMPED, rulings: Ledger::default(), unknown: Map::new() }
    }
}

impl Thing for Ruling {
    type Id = (TaskId, PlayerId);

    fn id(&self) -> (TaskId, PlayerId) {
        (self.test, self.pupil)
    }

    fn part_of(field: &str) -> Option<&str> {
        Some(if field == "time" { "words" } else { field })
    }

    /// Where two rulings did not know of each other, the later is the better guess.
    fn seniority(&self, part: &str) -> (i64, usize) {
        (if part == "words" { self.time.as_second() } else { 0 }, 0)
    }
}
