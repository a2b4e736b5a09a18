//! What the player has yet to be told.

use banana_core::i18n::say;
use banana_core::library::{self, Library};
use banana_core::store::{DocumentError, Failure, Store};
use banana_core::words::{Warning, WordList};

#[derive(Default)]
pub struct Notices {
    waiting: Vec<Warning>,
    /// The messages about storage that have been given.
    told: Vec<String>,
}

impl Notices {
    pub fn add(&mut self, words: impl Fn() -> String) {
        self.warn(Warning::worded(words));
    }

    pub fn warn(&mut self, warning: Warning) {
        self.waiting.push(warning);
    }

    /// Warns that a list which has a draft is played or shared as it was last saved.
    pub fn tell_of_draft(&mut self, list: &WordList, library: &Library) {
        if let Some(label) = &list.label
            && library::draft_of(library, label.id).is_some()
        {
            self.add(|| say!("draft-not-used", name = &label.title));
        }
    }

    pub fn tell_of_files(&mut self, unusable: &[DocumentError]) {
        for error in unusable {
            self.add(|| format!("{error}."));
        }
    }

    /// A change that is held is tried again and again, and told of once.
    fn tell_of(&mut self, failure: &Failure, store: &Store) {
        let warning = Warning::worded(|| failure.message(&store.place()));
        if failure.is_undone() || !self.told.contains(&warning.for_console) {
            self.told.push(warning.for_console.clone());
            self.warn(warning);
        }
    }

    pub fn take(&mut self, store: &Store) -> Vec<Warning> {
        for failure in store.take_failures() {
            self.tell_of(&failure, store);
        }
        std::mem::take(&mut self.waiting)
    }
}
