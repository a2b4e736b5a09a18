//! Gathers a list's entries, judging each by the same rules.

use std::hash::{BuildHasher, RandomState};

use hashbrown::HashTable;
use smol_str::SmolStr;

use super::findings::Findings;
use crate::rules::{self, Language, ListLetters};
use crate::words::entry::{Entry, SkipReason};
use crate::words::reading::report::{Skipped, SkippedLines};

#[derive(Default)]
pub struct Collector {
    pub entries: Vec<Entry>,
    /// The part of each entry, by its place among the choices.
    pub parts: Vec<Option<u8>>,
    pub letters: ListLetters,
    pub language: Option<Language>,
    pub skipped: SkippedLines,
    pub findings: Findings,
    /// How many words had a tab or a wide gap inside.
    pub gapped: usize,
    /// The part that is being read.
    pub part: Option<u8>,
    /// The rule that stands above the words.
    pub rule: SmolStr,
    /// Indices into `entries`. A set of the words themselves would double a long list's memory.
    seen: HashTable<u32>,
    hasher: RandomState,
    /// Each entry's hash is kept, so that the table can grow without reading every word again.
    hashes: Vec<u64>,
}

impl Collector {
    pub fn new(language: Option<Language>, findings: Findings) -> Collector {
        Collector { language, findings, ..Collector::default() }
    }

    /// Takes an entry that means just what it says.
    pub fn add_exact(&mut self, line: usize, word: &str, hint: &str) {
        match Entry::new(word, hint).and_then(|entry| self.unless_seen(entry)) {
            Ok(entry) => {
                self.gapped +=
                    usize::from(word.contains('\t') || (word.contains(' ') && word.contains("  ")));
                entry.spellings().for_each(|spelling| self.letters.add(spelling));
                self.entries.push(entry);
                self.parts.push(self.part);
            }
            Err(reason) => self.skip(line, word, hint, reason),
        }
    }

    pub fn skip(&mut self, line: usize, text: &str, hint: &str, reason: SkipReason) {
        let (after, part) = (self.entries.len(), self.part);
        self.skipped.push(Skipped { line, text, hint, reason, after, part });
    }

    /// Letter case makes no difference.
    fn unless_seen(&mut self, entry: Entry) -> Result<Entry, SkipReason> {
        let key = |entry: &Entry| rules::lower_case(entry.word(), self.language);
        let key_at = |&index: &u32| key(&self.entries[index as usize]);
        let word = key(&entry);
        let hash = self.hasher.hash_one(&word);
        if self.seen.find(hash, |index| key_at(index) == word).is_some() {
            return Err(SkipReason::Duplicate);
        }
        let index = self.entries.len() as u32;
        self.hashes.push(hash);
        self.seen.insert_unique(hash, index, |&index| self.hashes[index as usize]);
        Ok(entry)
    }
}
