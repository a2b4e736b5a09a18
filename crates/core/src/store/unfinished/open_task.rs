//! The task that this device is showing, and the work that it has yet to give.

use crate::store::Pin;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::id::TaskId;
use crate::store::history::record::Record;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct OpenTask {
    pub task: Option<TaskId>,
    /// These came in the same link as the open task, and are for other groups.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<TaskId>,
    /// It is asked for before the task is left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pin: Option<Pin>,
    /// Each begun word is kept as the round that it would be, if it went no further.
    pub begun: Vec<Record>,
    /// The tasks that have been worked on here, and are still to be handed in.
    pub owed: Vec<Owed>,
}

#[derive(Serialize, Deserialize)]
pub struct Owed {
    pub task: TaskId,
    /// The day on which a hand-in first held all its work.
    pub given: Option<Date>,
}

impl OpenTask {
    pub fn owe(&mut self, task: TaskId) {
        self.owed.retain(|owed| owed.task != task);
        self.owed.push(Owed { task, given: None });
    }

    /// A device cannot tell whether its code was scanned, so work is offered again all that day.
    pub fn owed_on(&self, today: Date) -> impl Iterator<Item = TaskId> {
        self.owed.iter().filter(move |owed| owed.is_due(today)).map(|owed| owed.task)
    }

    pub fn give(&mut self, tasks: &[TaskId], today: Date) {
        self.owed.retain(|owed| owed.is_due(today));
        for owed in self.owed.iter_mut().filter(|owed| tasks.contains(&owed.task)) {
            owed.given = Some(today);
        }
    }

    /// A child has at most one word begun in each task.
    pub fn forget_word(&mut self, round: &Record) {
        let task = |round: &Record| round.task.map(|step| step.task);
        self.begun.retain(|own| own.player_id != round.player_id || task(own) != task(round));
    }
}

impl Owed {
    fn is_due(&self, today: Date) -> bool {
        self.given.is_none_or(|day| day == today)
    }
}
