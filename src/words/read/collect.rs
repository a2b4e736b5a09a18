//! Gathers what a format's reader finds, judging every entry by the same rules.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};

use hashbrown::HashTable;

use super::choices::{self, Choices};
use super::guessing::prose;
use super::meaning::{self, Meaning};
use super::options::{ReadOptions, Slash};
use crate::rules::{self, Language, ListLetters};
use crate::words::doubt::Doubt;
use crate::words::doubt::Unclear;
use crate::words::entry::{Entry, SkipReason};
use crate::words::problem::{MAX_ENTRIES, Problem};
use crate::words::report::{Report, Skipped};

#[derive(Default)]
pub struct Collector {
    pub entries: Vec<Entry>,
    /// The line of each entry.
    pub lines: Vec<u32>,
    pub letters: ListLetters,
    pub language: Option<Language>,
    pub report: Report,
    pub choices: Choices,
    /// Why the columns must be chosen by a person. What was read is then only a guess to show.
    pub unclear: Option<Unclear>,
    /// How many words had a tab or a wide gap inside.
    pub gapped: usize,
    slash: Slash,
    wanted_part: Option<String>,
    /// Those that no entry has come under yet, by line.
    headings: BTreeMap<usize, String>,
    is_under_wanted_heading: bool,
    /// Whether the file says which part each entry is in, so that headings do not.
    has_categories: bool,
    /// With those of other parts.
    entries_met: usize,
    /// Indices into `entries`. A set of the words themselves would double a long list's memory.
    seen: HashTable<u32>,
    hasher: RandomState,
    /// One for each entry, so that the table can grow without reading every word again.
    hashes: Vec<u64>,
}

impl Collector {
    pub fn new(options: &ReadOptions) -> Collector {
        Collector {
            slash: options.slash.unwrap_or_default(),
            wanted_part: options.part.clone(),
            is_under_wanted_heading: options.part.is_none(),
            ..Collector::default()
        }
    }

    /// Takes an entry as a person wrote it.
    pub fn add(&mut self, line: usize, written: &str, hint: &str) {
        if self.is_full() || !self.is_in_wanted_part(line) {
            self.entries_met += 1;
            return;
        }
        let Some(Meaning { words, gloss, has_slash }) = meaning::of(written, self.slash) else {
            return self.add_exact(line, written, hint);
        };
        if has_slash {
            self.choices.slashed.get_or_insert_with(|| choices::sample(written));
        }
        let hint = match (gloss, hint.trim()) {
            (only, "") | ("", only) => only.to_owned(),
            _ => format!("({gloss}) {hint}"),
        };
        for word in words {
            self.add_exact(line, &word, &hint);
        }
    }

    /// Takes an entry that means just what it says.
    pub fn add_exact(&mut self, line: usize, word: &str, hint: &str) {
        self.entries_met += 1;
        match Entry::new(word, hint).and_then(|entry| self.unless_seen(entry)) {
            Ok(entry) => {
                let is_tidied = entry.word().len() != word.len() || word.contains('\t');
                self.gapped += usize::from(
                    is_tidied && (word.trim().contains('\t') || word.trim().contains("  ")),
                );
                entry.spellings().for_each(|spelling| self.letters.add(spelling));
                self.entries.push(entry);
                self.lines.push(line as u32);
            }
            Err(reason) => self.report.skipped.push(Skipped { line, text: word, hint, reason }),
        }
    }

    /// For a spelling that is written under its word, as `OR gray`.
    pub fn add_spelling(&mut self, index: usize, spelling: &str) {
        if let Ok(entry) = self.entries[index].with_spelling(spelling) {
            self.letters.add(spelling);
            self.entries[index] = entry;
        }
    }

    /// A reader stops here, and the file is refused.
    pub fn is_full(&self) -> bool {
        self.entries_met > MAX_ENTRIES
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

    pub fn skip(&mut self, line: usize, text: &str, reason: SkipReason) {
        if reason == SkipReason::Heading {
            self.note_heading(line, text);
        }
        self.report_skipped(line, text, reason);
    }

    /// For a line that is neither an entry nor the name of a part.
    pub fn pass_over(&mut self, line: usize, text: &str) {
        self.report_skipped(line, text, SkipReason::Heading);
    }

    /// The headings of other parts are no news.
    fn report_skipped(&mut self, line: usize, text: &str, reason: SkipReason) {
        self.entries_met += 1;
        if self.wanted_part.is_none() || self.choices.has_sheets || reason != SkipReason::Heading {
            self.report.skipped.push(Skipped { line, text, hint: "", reason });
        }
    }

    /// It names the part that the entries below it are in.
    pub fn note_heading(&mut self, line: usize, text: &str) {
        self.headings.insert(line, choices::sample(text.trim_matches(['#', ':', ' ', '\t'])));
    }

    /// Of several headings in a row, `Week 2` names the part, or else the last one.
    fn is_in_wanted_part(&mut self, line: usize) -> bool {
        if self.has_categories || self.choices.has_sheets {
            return true;
        }
        let mut name: Option<String> = None;
        while let Some(heading) = self.headings.first_entry().filter(|next| *next.key() <= line) {
            let heading = heading.remove();
            let has_title = name.as_deref().is_some_and(prose::is_numbered_title);
            if !heading.is_empty() && (!has_title || prose::is_numbered_title(&heading)) {
                name = Some(heading);
            }
        }
        if let Some(name) = name {
            self.is_under_wanted_heading = self.enter_part(name);
        }
        self.is_under_wanted_heading
    }

    /// Skips some lines as headings before the format is known. Emptying them keeps the numbering.
    pub fn set_aside(
        &mut self,
        text: &str,
        mut is_heading: impl FnMut(usize, &str) -> bool,
    ) -> String {
        let mut kept = String::with_capacity(text.len());
        for (number, line) in (1..).zip(text.lines()) {
            if !line.trim().is_empty() && is_heading(number, line) {
                self.skip(number, line, SkipReason::Heading);
            } else {
                kept += line;
            }
            kept.push('\n');
        }
        kept
    }

    pub fn doubt(&mut self, doubt: Doubt) {
        if !self.report.doubts.contains(&doubt) {
            self.report.doubts.push(doubt);
        }
    }

    /// Whether the entries of this category are wanted. In a workbook it is a sheet that is chosen.
    pub fn wants(&mut self, category: &str) -> bool {
        self.has_categories = true;
        let is_free = category.is_empty() && self.wanted_part.is_none();
        let is_wanted =
            self.choices.has_sheets || is_free || self.enter_part(choices::sample(category));
        self.entries_met += usize::from(!is_wanted);
        is_wanted
    }

    /// Returns whether it is wanted.
    fn enter_part(&mut self, name: String) -> bool {
        self.choices.offer_part(&name);
        let Some(wanted) = &self.wanted_part else { return true };
        let is_wanted = is_same_name(wanted, &name);
        if is_wanted {
            self.choices.part = Some(name);
        }
        is_wanted
    }
}

/// For a text whose every line may be an entry, before any work is spent on them.
pub fn ensure_few_lines(text: &str) -> Result<(), Problem> {
    text.lines().nth(MAX_ENTRIES).map_or(Ok(()), |_| Err(Problem::TooManyEntries))
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    choices::sample(one).to_lowercase() == choices::sample(other).to_lowercase()
}

/// Turns offsets into line numbers, in one pass as long as the offsets only grow.
pub struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        LineCounter { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        let offset = offset.clamp(self.offset, self.text.len());
        self.line += self.text[self.offset..offset].iter().filter(|&&byte| byte == b'\n').count();
        self.offset = offset;
        self.line
    }
}
