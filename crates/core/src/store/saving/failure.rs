//! What a change is for, which decides what becomes of it when it cannot be saved.

use std::io::{self, ErrorKind};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::storage::Durability;
use crate::i18n::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    Round,
    /// A setting, a player's own choice, or the daily word so far.
    Choice,
    /// A tab carries its own place while this is unsaved, so nobody is told of a failure.
    Bookmark,
    Draft,
    /// Keeping a list that is about to be played.
    PlayedList,
    Upgrade,
    Lists,
    Players,
    /// Setting or deleting a task, or marking a test.
    Tasks,
    /// Taking in results or an export.
    Import,
    NewYear,
}

impl Purpose {
    /// Play must go on, so these changes hold in memory and are tried again. The others are undone.
    pub(crate) fn is_held(self) -> bool {
        !matches!(
            self,
            Purpose::Lists | Purpose::Players | Purpose::Tasks | Purpose::Import | Purpose::NewYear
        )
    }

    fn is_frequent(self) -> bool {
        matches!(self, Purpose::Round | Purpose::Choice | Purpose::Bookmark | Purpose::Draft)
    }

    pub(crate) fn durability(self) -> Durability {
        if self.is_frequent() { Durability::Quick } else { Durability::Synced }
    }

    /// How long to wait for another game, which may be importing several years.
    pub(crate) fn patience(self) -> Duration {
        Duration::from_secs(if self.is_frequent() { 2 } else { 30 })
    }
}

/// A change that was not saved.
#[derive(Clone, Debug)]
pub struct Failure {
    pub purpose: Purpose,
    pub(crate) kind: ErrorKind,
    pub(crate) cause: String,
}

/// The error for a file that another game has changed since it was read.
pub fn conflict() -> io::Error {
    io::Error::new(ErrorKind::Interrupted, say!("changed-elsewhere"))
}

impl Failure {
    pub fn new(purpose: Purpose, error: &io::Error) -> Failure {
        Failure { purpose, kind: error.kind(), cause: error.to_string() }
    }

    pub fn is_undone(&self) -> bool {
        !self.purpose.is_held() || self.is_conflict()
    }

    pub(crate) fn is_conflict(&self) -> bool {
        self.kind == ErrorKind::Interrupted
    }

    /// The cause, what was not kept, and what to do.
    pub fn message(&self, place: &str) -> String {
        let loss = match self.purpose {
            _ if self.is_conflict() => say!("unsaved-change"),
            Purpose::Round | Purpose::Choice | Purpose::Bookmark => say!("unsaved-play"),
            Purpose::Draft => say!("unsaved-draft"),
            Purpose::PlayedList => say!("unsaved-played-list"),
            Purpose::Upgrade => say!("unsaved-upgrade"),
            Purpose::Lists => say!("unsaved-lists"),
            Purpose::Players => say!("unsaved-players"),
            Purpose::Tasks => say!("unsaved-tasks"),
            Purpose::Import => say!("unsaved-import"),
            Purpose::NewYear => say!("unsaved-new-year"),
        };
        let remedy = match self.kind {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!("remedy-full"),
            ErrorKind::Interrupted | ErrorKind::ResourceBusy => say!("remedy-busy"),
            ErrorKind::Unsupported => say!("remedy-newer"),
            ErrorKind::ConnectionAborted => say!("remedy-reload"),
            _ => say!("remedy-forbidden"),
        };
        say!("cannot-save", place = place, cause = &self.cause, loss = loss, remedy = remedy)
    }
}

impl From<Failure> for io::Error {
    fn from(failure: Failure) -> io::Error {
        io::Error::new(failure.kind, failure.cause)
    }
}
