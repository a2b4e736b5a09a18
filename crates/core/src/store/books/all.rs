//! All that a teacher can change, which is all that travels besides the rounds.

use std::collections::HashSet;
use std::io;

use super::catalogue::Catalogue;
use super::roster::{Admission, Member, Roster};
use super::rulings::Rulings;
use super::stamped::Stamped;
use super::tasks::{TaskFile, TaskOrigin};
use crate::checksum::crc32;
use crate::id::{self, PlayerId};
use crate::store::connections::Connections;
use crate::store::saving::document::{DocumentError, name_of};
use crate::store::saving::storage::Item;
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
        let members = self.class.members().iter();
        visitors.extend(
            members.filter(|member| member.admission == Admission::Tablet).map(|member| member.id),
        );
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

    /// Returns a number that changes with the books, the history or the connections. It parses none of them.
    pub fn pulse(&self) -> u64 {
        let names = [
            name_of::<Roster>,
            name_of::<Catalogue>,
            name_of::<TaskFile>,
            name_of::<Rulings>,
            name_of::<Connections>,
        ];
        let checksum = |name: fn() -> String| {
            crc32(&self.read(Item::Document(&name())).ok().flatten().unwrap_or_default())
        };
        let length = self.history_length() + self.unsaved_lines().len() as u64;
        id::hash(&[&length.to_be_bytes(), names.map(checksum).map(u32::to_be_bytes).as_flattened()])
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
