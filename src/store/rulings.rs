//! marks.json: what a teacher has marked herself, from paper or as a correction.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::id::{PlayerId, TaskId};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rulings {
    version: u32,
    pub rulings: Vec<Ruling>,
}

/// The teacher's verdicts on one pupil's words in one test. They outweigh what was played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    pub test: TaskId,
    pub pupil: PlayerId,
    pub time: Timestamp,
    /// The list's, which says whether a later correction applies to the words.
    pub revision: u32,
    /// Whether each is right. With none, an earlier ruling is withdrawn.
    pub words: BTreeMap<String, bool>,
}

impl Document for Rulings {
    const STEM: &str = "marks";
}

impl Default for Rulings {
    fn default() -> Rulings {
        Rulings { version: 1, rulings: Vec::new() }
    }
}

impl Rulings {
    pub fn find(&self, test: TaskId, pupil: PlayerId) -> Option<&Ruling> {
        self.rulings.iter().find(|own| own.test == test && own.pupil == pupil)
    }

    pub fn put(&mut self, ruling: Ruling) {
        self.rulings.retain(|own| own.test != ruling.test || own.pupil != ruling.pupil);
        self.rulings.push(ruling);
    }
}
