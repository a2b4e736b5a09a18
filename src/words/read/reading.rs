//! A list as it was read, and what to tell a player of it.

use std::io::Read;

use super::choices::Choices;
use super::collect::Collector;
use super::format::Format;
use super::options::ReadOptions;
use super::parse::{self, Kind};
use crate::language::Audience;
use crate::rules::{Language, ListLetters};
use crate::words::doubt::{Unclear, Warning};
use crate::words::entry::Entry;
use crate::words::lexicon::Borrowing;
use crate::words::list::{Origin, WordList};
use crate::words::problem::{ListError, MAX_FILE_BYTES, Problem};
use crate::words::report::Report;

/// What a file turned out to hold, which may be nothing playable.
#[derive(Debug)]
pub struct Reading {
    pub name: String,
    /// The workbook, document or archive that the text was in.
    pub package: Option<&'static str>,
    pub format: Format,
    pub encoding: String,
    pub language: Option<Language>,
    pub borrowing: Borrowing,
    /// Whether the game wrote it, from a table that someone had seen.
    pub is_saved: bool,
    pub entries: Vec<Entry>,
    /// The line of each entry.
    pub lines: Vec<u32>,
    pub letters: ListLetters,
    pub report: Report,
    pub choices: Choices,
    unclear: Option<Unclear>,
}

impl Reading {
    /// Reads at most one byte past the limit, so that an endless stream is refused too.
    pub fn bytes_of(name: &str, stream: impl Read) -> Result<Vec<u8>, ListError> {
        let mut bytes = Vec::new();
        let read = stream.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
        read.map(|_| bytes).map_err(|error| ListError::new(name, error.into()))
    }

    /// A table whose columns cannot be told apart is refused.
    pub fn of_bytes(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Reading, ListError> {
        let mut reading = Reading::to_show(name, bytes, options)?;
        match reading.unclear.take() {
            Some(unclear) => Err(ListError::new(name, Problem::Ambiguous(unclear))),
            None => Ok(reading),
        }
    }

    /// For someone who will see the result, and so can be offered a guess at any columns.
    pub fn to_show(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Reading, ListError> {
        let mut found = Collector::default();
        let Kind { package, format, encoding, borrowing, is_saved } =
            parse::parse(name, bytes, options, &mut found)
                .map_err(|problem| ListError::new(name, problem))?;
        let Collector { entries, lines, letters, language, report, choices, unclear, .. } = found;
        let name = name.to_owned();
        Ok(Reading {
            name,
            package,
            format,
            encoding,
            language,
            borrowing,
            is_saved,
            entries,
            lines,
            letters,
            report,
            choices,
            unclear,
        })
    }

    /// The error for a list in which nothing can be played.
    pub fn ensure_playable(&self) -> Result<(), ListError> {
        if self.entries.is_empty() {
            let first = self.report.skipped.iter().next().map(|first| (first.line, first.reason));
            return Err(ListError::new(&self.name, Problem::NothingPlayable(first)));
        }
        Ok(())
    }

    /// One line for a player about to start on a list that was not read whole and for certain.
    pub fn warning(&self) -> Option<Warning> {
        let Report { skipped, doubts } = &self.report;
        (skipped.count() > 0 || !doubts.is_empty()).then(|| Warning {
            for_console: Audience::Console.hears(|| self.report.for_console(&self.name)),
            for_window: Audience::Window.hears(|| self.report.for_window()),
        })
    }

    pub fn into_list(self) -> Result<WordList, ListError> {
        self.ensure_playable()?;
        let mut list = WordList::new(self.name, self.entries, self.letters);
        (list.language, list.borrowing) = (self.language, self.borrowing);
        if self.is_saved {
            list.origin = Origin::Saved;
        }
        Ok(list)
    }
}
