//! What the player has yet to be told.

use std::io;

use crate::language::say;
use crate::store::Home;
use crate::words::Warning;

#[derive(Default)]
pub struct Notices {
    waiting: Vec<Warning>,
    has_reported_storage: bool,
}

impl Notices {
    pub fn add(&mut self, words: impl Fn() -> String) {
        self.warn(Warning::worded(words));
    }

    pub fn warn(&mut self, warning: Warning) {
        self.waiting.push(warning);
    }

    /// A failure to save is told once, and play goes on.
    pub fn check_saved<T>(&mut self, home: &Home, saved: io::Result<T>) -> Option<T> {
        if let Err(error) = &saved
            && !std::mem::replace(&mut self.has_reported_storage, true)
        {
            self.add(|| say!("cannot-save", place = home.place(), cause = error.to_string()));
        }
        saved.ok()
    }

    pub fn take(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.waiting)
    }
}
