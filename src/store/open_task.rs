//! open-task.json: the task that this device is showing, and the words that were begun in tasks.

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::record::Record;
use crate::id::TaskId;

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct OpenTask {
    version: u32,
    pub task: Option<TaskId>,
    /// Each as the round that it would be, if it went no further.
    pub begun: Vec<Record>,
}

impl Document for OpenTask {
    const STEM: &str = "open-task";
}

impl Default for OpenTask {
    fn default() -> OpenTask {
        OpenTask { version: 1, task: None, begun: Vec::new() }
    }
}

impl OpenTask {
    /// A child has at most one word begun in each task.
    pub fn forget_word(&mut self, round: &Record) {
        let task = |round: &Record| round.task.map(|step| step.task);
        self.begun.retain(|own| own.player_id != round.player_id || task(own) != task(round));
    }
}
