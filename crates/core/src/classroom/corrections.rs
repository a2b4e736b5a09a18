//! Correcting the words of a task. It is a teacher's own act, since marks may move.

use std::io;

use super::markbook::{Report, Score};
use super::tasks;
use crate::Now;
use crate::id::ListId;
use crate::library::{self, Library, ListKey, Stock};
use crate::store::{KeptList, Player, Purpose, Respelling, Store, Task, TaskFile, TaskOrigin};
use crate::words::{Entry, WordList, word_in};

/// What a task's list now says otherwise.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub task: Task,
    pub changes: Vec<Change>,
    /// The task takes this revision from its list.
    revision: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// It is the task's word, with any other spellings.
    pub was: String,
    pub now: Entry,
}

pub struct Move {
    pub pupil: Player,
    pub from: Score,
    pub to: Score,
}

/// Returns one for each of the list's tasks that differs from it.
pub fn proposals(store: &Store, list: ListId) -> Vec<Proposal> {
    let library = Library::new(store);
    let catalogue = library.catalogue();
    let Some(kept) = catalogue.list(list) else { return Vec::new() };
    let Some(words) = Stock::new(&library, &catalogue).words(&ListKey::Kept(kept.id)) else {
        return Vec::new();
    };
    let file: TaskFile = store.document().unwrap_or_default();
    let own = file.tasks.iter().filter(|task| {
        let is_only_planned = task.unsent && task.week.is_some();
        !task.deleted
            && !is_only_planned
            && task.origin != TaskOrigin::Link
            && task.list_id.is_some_and(|id| kept.has_id(id))
    });
    let proposals = own.map(|task| Proposal {
        task: tasks::titled(task, &catalogue),
        changes: changes(task, kept, &words),
        revision: kept.revision,
    });
    proposals.filter(|proposal| !proposal.changes.is_empty()).collect()
}

fn changes(task: &Task, kept: &KeptList, list: &WordList) -> Vec<Change> {
    let mut changes: Vec<Change> = Vec::new();
    for (cell, hint) in &task.entries {
        let word = word_in(cell);
        // Two of a test's words must never become one.
        let is_free = |entry: &&Entry| {
            let others = task.asked_words().chain(changes.iter().map(|change| change.now.word()));
            let is_same = |other: &str| other.to_lowercase() == entry.word().to_lowercase();
            !others.filter(|&other| other != word).any(is_same)
                && Respelling::find(&task.respellings, entry.word())
                    .is_none_or(|old| old.now == word)
        };
        let free = || list.entries().iter().filter(is_free);
        let called = |wanted: &str| free().find(|entry| entry.word() == wanted);
        // A file that was edited by hand has no corrections, so a like word must stand for one.
        let is_whole = list.entries().len() == task.entries.len();
        let alike = || free().find(|entry| is_whole && library::is_correction(word, entry.word()));
        let Some(now) = called(word).or_else(|| called(kept.corrected(word, 0))).or_else(alike)
        else {
            continue;
        };
        let is_different = match task.origin {
            TaskOrigin::Teacher => now.cells() != [cell, hint],
            TaskOrigin::Menu => now.cells()[0] != cell,
            TaskOrigin::Link | TaskOrigin::Results => now.word() != word,
        };
        changes.extend(is_different.then(|| Change { was: cell.clone(), now: now.clone() }));
    }
    changes
}

/// Applies all the proposals or none.
pub fn apply(store: &Store, proposals: &[Proposal]) -> io::Result<()> {
    store.transact(Purpose::Tasks, |transaction| {
        transaction.change(|file: &mut TaskFile| {
            for proposal in proposals {
                file.tasks.edit(proposal.task.id, |task| proposal.correct(task));
            }
        })
    })
}

impl Proposal {
    /// Whose marks would move, among those that are here.
    pub fn moves(&self, store: &Store, now: Now) -> io::Result<Vec<Move>> {
        let mut corrected = self.task.clone();
        self.correct(&mut corrected);
        let before = Report::of_task(&self.task, store, now)?;
        let after = Report::of_task(&corrected, store, now)?;
        let rows = before.rows.iter().zip(&after.rows).filter(|_| before.is_test());
        let moves = rows.map(|(old, new)| Move {
            pupil: old.pupil.clone(),
            from: old.score(),
            to: new.score(),
        });
        Ok(moves.filter(|each| each.from != each.to).collect())
    }

    fn correct(&self, task: &mut Task) {
        for Change { was, now } in &self.changes {
            let Some(entry) = task.entries.iter_mut().find(|(cell, _)| cell == was) else {
                continue;
            };
            *entry = now.cells().map(str::to_owned).into();
            if entry.0 == *was {
                continue;
            }
            let (was, now) = (word_in(was), now.word());
            task.respellings.retain(|old| old.was != was);
            for earlier in task.respellings.iter_mut().filter(|old| old.now == was) {
                *earlier =
                    Respelling { now: now.to_owned(), keeps_marks: false, ..earlier.clone() };
            }
            task.respellings.push(Respelling {
                was: was.to_owned(),
                now: now.to_owned(),
                keeps_marks: false,
            });
        }
        task.revision = self.revision.max(task.revision.saturating_add(1));
    }
}
