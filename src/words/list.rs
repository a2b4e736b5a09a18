//! A list that is ready to play.

use std::path::Path;

use super::entry::Entry;
use super::glossary;
use crate::rules::{Accents, Alphabet, Budget, Language, ListLetters, Round};

pub const CLASSIC_NAME: &str = "words1.txt";
pub(super) const SECRET_NAME: &str = "two-player";

/// At least one entry, every one of them playable.
#[derive(Clone, Debug)]
pub struct WordList {
    name: String,
    pub(super) origin: Origin,
    entries: Vec<Entry>,
    letters: ListLetters,
    pub language: Option<Language>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    File,
    /// A file that the game wrote itself.
    Saved,
    Pack {
        title: &'static str,
    },
    Secret,
}

impl WordList {
    /// `letters` are those of all the entries, of which there must be one at least.
    pub(super) fn new(name: String, entries: Vec<Entry>, letters: ListLetters) -> WordList {
        WordList { name, origin: Origin::File, entries, letters, language: None }
    }

    /// The word that one of two players typed for the other.
    pub fn of_secret(entry: Entry, alphabet: Alphabet) -> WordList {
        let letters = ListLetters::disguising(entry.word(), alphabet);
        WordList {
            name: SECRET_NAME.to_owned(),
            origin: Origin::Secret,
            entries: vec![entry],
            letters,
            language: alphabet.language,
        }
    }

    pub fn renamed(&self, name: String) -> WordList {
        WordList { name, ..self.clone() }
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

    /// Whether A to Z would do for one of its words, if the list had no language.
    pub fn is_within_a_to_z(&self, word: &str, accents: Accents) -> bool {
        self.letters.keyboard_for(word, accents.into()).iter().all(|key| key.letter().is_ascii())
    }

    /// A fresh round on the entry at `index`, with the keys that this list gives it.
    pub fn round(&self, index: usize, accents: Accents, budget: Budget) -> Round {
        let entry = self.explained(index);
        let alphabet = Alphabet { accents, language: self.language };
        let keyboard = self.letters.keyboard_for(entry.word(), alphabet);
        Round::new(entry.word(), keyboard, alphabet, budget).with_hint(entry.safe_hint())
    }
}
