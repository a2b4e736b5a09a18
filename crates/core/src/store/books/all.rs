//! All that a teacher can change, which is all that travels besides the rounds.

use std::collections::HashSet;
use std::io;

use super::catalogue::Catalogue;
use super::roster::Member;
use super::roster::Roster;
use super::rulings::Rulings;
use super::stamped::Stamped;
use super::tasks::TaskFile;
use super::tasks::TaskOrigin;
use crate::id::PlayerId;
use crate::store::saving::document::DocumentError;
use crate::store::saving::store::{Store, Transaction};

#[derive(Clone, Default)]
pub struct Books {
    pub class: Roster,
    pub library: Catalogue,
    pub tasks: TaskFile,
    pub marks: Rulings,
}

impl Books {
    /// The children who have only tapped their names on this device, as on a class's tablet.
    /// Their marks are for their teacher, and are not shown here.
    pub fn visitors(&self) -> HashSet<PlayerId> {
        let pupils = |origin| {
            let tasks = self.tasks.tasks.iter().filter(move |task| task.origin == origin);
            tasks.flat_map(|task| &task.pupils)
        };
        let named = pupils(TaskOrigin::Link).filter(|pupil| pupil.name.is_some());
        let mut visitors = HashSet::from_iter(named.map(|pupil| pupil.id));
        for own in pupils(TaskOrigin::Teacher) {
            visitors.remove(&own.id);
        }
        visitors.retain(|&id| self.class.member(id).is_some_and(Member::is_only_typed));
        visitors
    }

    pub fn fingerprints(&self) -> impl Iterator<Item = u64> {
        let class = self.class.members().entries().iter().map(Stamped::fingerprint);
        class
            .chain(self.class.cohorts.entries().iter().map(Stamped::fingerprint))
            .chain(self.class.terms.entries().iter().map(Stamped::fingerprint))
            .chain(self.library.ledger().entries().iter().map(Stamped::fingerprint))
            .chain(self.tasks.tasks.entries().iter().map(Stamped::fingerprint))
            .chain(self.marks.rulings.entries().iter().map(Stamped::fingerprint))
    }

    /// Keeps the things whose fingerprints are wanted.
    pub fn retain(&mut self, is_wanted: impl Fn(u64) -> bool) {
        self.class.members_mut().retain(|entry| is_wanted(entry.fingerprint()));
        self.class.cohorts.retain(|entry| is_wanted(entry.fingerprint()));
        self.class.terms.retain(|entry| is_wanted(entry.fingerprint()));
        self.library.ledger_mut().retain(|entry| is_wanted(entry.fingerprint()));
        self.tasks.tasks.retain(|entry| is_wanted(entry.fingerprint()));
        self.marks.rulings.retain(|entry| is_wanted(entry.fingerprint()));
    }
}

impl Store {
    /// A file that cannot be used counts as empty, and its error comes with the rest.
    pub fn books(&self) -> (Books, Vec<DocumentError>) {
        fn or_empty<D: Default>(
            read: Result<D, DocumentError>,
            errors: &mut Vec<DocumentError>,
        ) -> D {
            read.map_err(|error| errors.push(error)).unwrap_or_default()
        }
        let mut errors = Vec::new();
        let books = Books {
            class: or_empty(self.document(), &mut errors),
            library: or_empty(self.document(), &mut errors),
            tasks: or_empty(self.document(), &mut errors),
            marks: or_empty(self.document(), &mut errors),
        };
        (books, errors)
    }
}

impl Transaction<'_> {
    pub fn change_books<T>(
        &self,
        change: impl FnOnce(&mut Books) -> io::Result<T>,
    ) -> io::Result<T> {
        let mut books = Books {
            class: self.to_change()?,
            library: self.to_change()?,
            tasks: self.to_change()?,
            marks: self.to_change()?,
        };
        let outcome = change(&mut books)?;
        self.save(&books.class)?;
        self.save(&books.library)?;
        self.save(&books.tasks)?;
        self.save(&books.marks)?;
        Ok(outcome)
    }
}
