//! Makes entries of the rows that have been decided, judging each by the same rules.

use std::hash::{BuildHasher, RandomState};

use hashbrown::HashTable;

use super::choices::{self, is_same_name};
use super::decide::meaning::{self, Meaning};
use super::decide::parts::Parts;
use super::findings::Findings;
use super::options::{ReadOptions, Slash};
use super::structure::{Role, Rows};
use crate::rules::{self, Language, ListLetters};
use crate::words::entry::{Entry, SkipReason};
use crate::words::problem::{MAX_ENTRIES, Problem};
use crate::words::report::{Skipped, SkippedLines};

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
    part: Option<u8>,
    /// Indices into `entries`. A set of the words themselves would double a long list's memory.
    seen: HashTable<u32>,
    hasher: RandomState,
    /// One for each entry, so that the table can grow without reading every word again.
    hashes: Vec<u64>,
}

impl Collector {
    pub fn new(language: Option<Language>, findings: Findings) -> Collector {
        Collector { language, findings, ..Collector::default() }
    }

    /// Takes the rows of the part that `options` names, or else all.
    pub fn take(&mut self, rows: &Rows, options: &ReadOptions) -> Result<(), Problem> {
        let is_counted = |role| !matches!(role, Role::Category | Role::Comment);
        if rows.iter().filter(|row| is_counted(row.role)).nth(MAX_ENTRIES).is_some() {
            return Err(Problem::TooManyEntries);
        }
        let parts = Parts::of(rows);
        let choices = &mut self.findings.choices;
        choices.parts.clone_from(&parts.names);
        let wanted = options.part.as_ref().map(|wanted| {
            parts.names.iter().position(|name| is_same_name(wanted, name)).ok_or_else(|| {
                let known = [&choices.sheets[..], &parts.names].concat();
                Problem::NoSuchPart { wanted: wanted.clone(), known }
            })
        });
        let wanted = wanted.transpose()?;
        choices.part = wanted.map(|at| parts.names[at].clone());

        for row in rows.iter() {
            self.part = parts.of_row(row.index);
            match row.role {
                _ if wanted.is_some() && wanted != self.part.map(usize::from) => {}
                Role::Entry => {
                    self.add(row.line, row.cell(0), row.cell(1), options.slash.unwrap_or_default())
                }
                Role::Word => self.add_exact(row.line, row.cell(0), ""),
                // To someone who has chosen a part, the headings are no news.
                Role::Heading if wanted.is_none() => {
                    self.skip(row.line, &row.text(), "", SkipReason::Heading)
                }
                Role::LeftOut(reason) => self.skip(row.line, &row.text(), "", reason),
                _ => {}
            }
            if self.entries.len() + self.skipped.count() > MAX_ENTRIES {
                return Err(Problem::TooManyEntries);
            }
        }
        Ok(())
    }

    /// Takes an entry as a person wrote it.
    fn add(&mut self, line: usize, written: &str, hint: &str, slash: Slash) {
        let Some(Meaning { words, gloss, has_slash }) = meaning::of(written, slash) else {
            return self.add_exact(line, written, hint);
        };
        if has_slash {
            self.findings.choices.slashed.get_or_insert_with(|| choices::sample(written));
        }
        let hint = match (gloss, hint) {
            (only, "") | ("", only) => only.to_owned(),
            _ => format!("({gloss}) {hint}"),
        };
        for word in words {
            self.add_exact(line, &word, &hint);
        }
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

    fn skip(&mut self, line: usize, text: &str, hint: &str, reason: SkipReason) {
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
