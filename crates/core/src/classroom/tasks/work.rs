//! The work that there is for a task: its rounds, and the teacher's own marks.

use std::collections::HashSet;
use std::io;

use memchr::memmem::Finder;

use super::Tasks;
use crate::id::TaskId;
use crate::store::{Purpose, Record, Ruling, Rulings};

impl Tasks {
    /// Returns each round once, in the order of their arrival. Only the task's own lines are parsed.
    pub fn rounds_of(&self, task: TaskId) -> io::Result<Vec<Record>> {
        let id = task.to_string();
        let finder = Finder::new(&id);
        let mut seen = HashSet::new();
        let mut rounds = Vec::new();
        self.store.each_line(|line| {
            let round = finder.find(line.0).and_then(|_| line.record());
            let round = round.filter(|round| round.task.is_some_and(|step| step.task == task));
            rounds.extend(round.filter(|round| seen.insert(round.id())));
        })?;
        Ok(rounds)
    }

    /// It withdraws any that was given under an id which has since been merged into the pupil's.
    pub fn rule(&self, ruling: Ruling) -> io::Result<()> {
        let ids = self.roster().ids_of(ruling.pupil);
        self.store.transact(Purpose::Tasks, |transaction| {
            transaction.change(|marks: &mut Rulings| {
                for &id in ids.iter().filter(|&&id| id != ruling.pupil) {
                    marks.rulings.edit((ruling.test, id), |old| old.words.clear());
                }
                marks.rulings.put(ruling);
            })
        })
    }

    /// The tasks that have a mark or a round. A history that cannot be read is told of in the markbook.
    pub fn with_work(&self) -> HashSet<TaskId> {
        let marks: Rulings = self.store.document().unwrap_or_default();
        let marked = marks.rulings.iter().filter(|ruling| !ruling.words.is_empty());
        let mut tasks = HashSet::from_iter(marked.map(|ruling| ruling.test));
        let _ = self.store.each_line(|line| tasks.extend(line.task_id()));
        tasks
    }
}
