//! A list that is ready to play.

use std::path::Path;

use super::entry::Entry;
use super::glossary;
use crate::rules::{Accents, Budget, ListLetters, Round};

pub const CLASSIC_NAME: &str = "words1.txt";
pub(super) const SECRET_NAME: &str = "two-player";

/// At least one entry, every one of them playable.
#[derive(Debug)]
pub struct WordList {
    name: String,
    pub(super) origin: Origin,
    entries: Vec<Entry>,
    letters: ListLetters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    File,
    Pack { title: &'static str },
    Secret,
}

impl WordList {
    /// `letters` are those of all the entries, of which there must be one at least.
    pub(super) fn new(name: String, entries: Vec<Entry>, letters: ListLetters) -> WordList {
        WordList { name, origin: Origin::File, entries, letters }
    }

    /// The word that one of two players typed for the other.
    pub fn of_secret(entry: Entry, accents: Accents) -> WordList {
        let letters = ListLetters::disguising(entry.word(), accents.into());
        WordList {
            name: SECRET_NAME.to_owned(),
            origin: Origin::Secret,
            entries: vec![entry],
            letters,
        }
    }

    /// The file's name as it was given, or a pack's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_pack(&self) -> bool {
        matches!(self.origin, Origin::Pack { .. })
    }

    pub fn name_without_folder(&self) -> &str {
        Path::new(self.name()).file_name().and_then(|name| name.to_str()).unwrap_or(self.name())
    }

    /// The entry at `index`. A classic word with no hint of its own borrows the glossary's.
    pub fn explained(&self, index: usize) -> Entry {
        let entry = self.entries[index].clone();
        let may_borrow = !entry.has_hint() && self.name_without_folder() == CLASSIC_NAME;
        match may_borrow.then(|| glossary::hint_for(entry.word())).flatten() {
            Some(hint) => entry.with_hint(hint),
            None => entry,
        }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// A fresh round on the entry at `index`, with the keys that this list gives it.
    pub fn round(&self, index: usize, accents: Accents, budget: Budget) -> Round {
        let entry = self.explained(index);
        let keyboard = self.letters.keyboard_for(entry.word(), accents.into());
        Round::new(entry.word(), keyboard, accents.into(), budget).with_hint(entry.safe_hint())
    }
}
