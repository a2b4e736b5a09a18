//! Gathers what a format's reader finds, judging every entry by the same rules.

use std::collections::HashMap;
use std::collections::hash_map::Entry::{Occupied, Vacant};
use std::hash::BuildHasher;

use super::choices::{self, Choices};
use super::options::ReadOptions;
use crate::rules::{self, Language, ListLetters};
use crate::words::doubt::Doubt;
use crate::words::doubt::Unclear;
use crate::words::entry::{Entry, SkipReason};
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
    seen: Seen,
}

impl Collector {
    pub fn add(&mut self, line: usize, word: &str, hint: &str) {
        let judged = Entry::new(word, hint).and_then(|entry| {
            let earlier = |index: usize| self.entries[index].word();
            let is_new = self.seen.add(entry.word(), self.entries.len(), self.language, earlier);
            is_new.then_some(entry).ok_or(SkipReason::Duplicate)
        });
        match judged {
            Ok(entry) => {
                let is_tidied = entry.word().len() != word.len() || word.contains('\t');
                self.gapped += usize::from(
                    is_tidied && (word.trim().contains('\t') || word.trim().contains("  ")),
                );
                self.letters.add(entry.word());
                self.entries.push(entry);
                self.lines.push(line as u32);
            }
            Err(reason) => self.report.skipped.push(Skipped { line, text: word, hint, reason }),
        }
    }

    pub fn skip(&mut self, line: usize, text: &str, reason: SkipReason) {
        self.report.skipped.push(Skipped { line, text, hint: "", reason });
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
    pub fn wants(&mut self, category: &str, options: &ReadOptions) -> bool {
        if self.choices.has_sheets || (category.is_empty() && options.part.is_none()) {
            return true;
        }
        let category = choices::sample(category);
        self.choices.offer_part(&category);
        let Some(wanted) = &options.part else { return true };
        let is_wanted = is_same_name(wanted, &category);
        if is_wanted {
            self.choices.part = Some(category);
        }
        is_wanted
    }
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    choices::sample(one).to_lowercase() == choices::sample(other).to_lowercase()
}

/// The words so far, whatever their case. It holds their hashes and places, which spares a copy of each.
#[derive(Default)]
pub struct Seen(HashMap<u32, u32>);

impl Seen {
    /// Whether the word is new, and so is now known by `place`.
    pub fn add<'a>(
        &mut self,
        word: &str,
        place: usize,
        language: Option<Language>,
        word_at: impl Fn(usize) -> &'a str,
    ) -> bool {
        let lower = rules::lower_case(word, language);
        let mut hash = self.0.hasher().hash_one(&lower) as u32;
        loop {
            match self.0.entry(hash) {
                Vacant(free) => {
                    free.insert(place as u32);
                    return true;
                }
                Occupied(taken)
                    if rules::lower_case(word_at(*taken.get() as usize), language) == lower =>
                {
                    return false;
                }
                Occupied(_) => hash = hash.wrapping_add(1),
            }
        }
    }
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
