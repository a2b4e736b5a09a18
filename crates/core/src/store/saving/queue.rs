//! The changes that are not saved yet, because storage has still to answer or has refused.

use std::io;

use super::failure::{Failure, Purpose, conflict};
use super::storage::{Batch, Commit, Replacement, Storage, Ticket};

#[derive(Default)]
pub struct Queue {
    /// The oldest is first.
    changes: Vec<Change>,
    /// Nobody has been told of these yet.
    pub failures: Vec<Failure>,
}

struct Change {
    purpose: Purpose,
    batch: Batch,
    state: State,
}

#[derive(Clone)]
enum State {
    Waiting,
    Sent(Ticket),
    Refused(Failure),
}

/// How far the changes for some purpose have got.
pub enum Saving {
    Done,
    UnderWay,
    Refused(Failure),
}

impl Queue {
    pub fn batches(&self) -> impl DoubleEndedIterator<Item = &Batch> {
        self.changes.iter().map(|change| &change.batch)
    }

    pub fn saving(&self, is_wanted: impl Fn(Purpose) -> bool) -> Saving {
        match self.changes.iter().find(|change| is_wanted(change.purpose)) {
            None => Saving::Done,
            Some(Change { state: State::Refused(failure), .. }) => Saving::Refused(failure.clone()),
            Some(_) => Saving::UnderWay,
        }
    }

    pub fn unsaved(&self) -> Vec<(Purpose, Batch)> {
        self.changes.iter().map(|change| (change.purpose, change.batch.clone())).collect()
    }

    pub fn is_sending(&self) -> bool {
        self.changes.iter().any(|change| matches!(change.state, State::Sent(_)))
    }

    /// It joins an unsent change of its own kind, so that a full disk does not fill the memory.
    pub fn add(&mut self, purpose: Purpose, batch: Batch) {
        let latest = self
            .changes
            .iter_mut()
            .rfind(|change| change.purpose == purpose || batch.must_follow(&change.batch));
        match latest {
            Some(change)
                if change.purpose == purpose
                    && purpose.is_held()
                    && !matches!(change.state, State::Sent(_)) =>
            {
                change.batch.absorb(batch)
            }
            _ => self.changes.push(Change { purpose, batch, state: State::Waiting }),
        }
    }

    pub fn retry_refused(&mut self) {
        for change in &mut self.changes {
            if matches!(change.state, State::Refused(_)) {
                change.state = State::Waiting;
            }
        }
    }

    /// Commits each change that waits for no earlier one.
    pub fn send(&mut self, commit: impl Fn(&Batch, Purpose) -> io::Result<Commit>) {
        let mut at = 0;
        while let Some(Change { purpose, batch, state }) = self.changes.get(at) {
            let earlier = self.changes[..at].iter().find(|other| batch.must_follow(&other.batch));
            let outcome = match (state, earlier.map(|change| &change.state)) {
                (State::Waiting, None) => Some(commit(batch, *purpose)),
                (State::Waiting, Some(State::Refused(failure))) => {
                    Some(Err(failure.clone().into()))
                }
                _ => None,
            };
            let count = self.changes.len();
            if let Some(outcome) = outcome {
                self.conclude(at, outcome);
            }
            at += usize::from(self.changes.len() == count);
        }
    }

    /// A change that another tab got in the way of is sent again, on top of that tab's.
    pub fn settle(&mut self, ticket: Ticket, outcome: io::Result<()>) {
        let is_answered =
            |change: &Change| matches!(change.state, State::Sent(own) if own == ticket);
        let Some(at) = self.changes.iter().position(is_answered) else { return };
        match outcome {
            Err(error) if error.kind() == conflict().kind() => {
                self.changes[at].state = State::Waiting
            }
            outcome => self.conclude(at, outcome.map(|()| Commit::Done)),
        }
    }

    fn conclude(&mut self, at: usize, outcome: io::Result<Commit>) {
        let change = &mut self.changes[at];
        match outcome {
            Ok(Commit::Pending(ticket)) => change.state = State::Sent(ticket),
            Ok(Commit::Done) => drop(self.changes.remove(at)),
            Err(error) => {
                let failure = Failure::new(change.purpose, &error);
                change.state = State::Refused(failure.clone());
                if failure.is_undone() {
                    self.changes.remove(at);
                }
                // An upgrade that another game has made first is no loss.
                if !(failure.purpose == Purpose::Upgrade && failure.is_conflict()) {
                    self.failures.push(failure);
                }
            }
        }
    }
}

impl Batch {
    fn must_follow(&self, earlier: &Batch) -> bool {
        let touches_history = self.history.is_some() || !self.lines.is_empty();
        (touches_history && earlier.history.is_some())
            || self.files.keys().any(|path| earlier.files.contains_key(path))
    }

    fn absorb(&mut self, later: Batch) {
        for (path, replacement) in later.files {
            let before = self.files.remove(&path).map_or(replacement.before, |first| first.before);
            self.files.insert(path, Replacement { before, after: replacement.after });
        }
        self.history = later.history.or(self.history.take());
        self.lines.extend(later.lines);
    }

    /// The same changes, made to what is stored now.
    pub(crate) fn onto(&self, storage: &dyn Storage) -> io::Result<Batch> {
        if self.history.as_ref().is_some_and(|new| new.old_length != storage.history_length()) {
            return Err(conflict());
        }
        let mut batch = self.clone();
        for (path, replacement) in &mut batch.files {
            *replacement = replacement.onto(path, storage.read(path)?).ok_or_else(conflict)?;
        }
        Ok(batch)
    }
}
