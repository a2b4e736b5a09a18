//! A list as it was read, and what to tell a player of it.

use std::io::Read;

use encoding_rs::{Encoding, UTF_8};
use serde::{Deserialize, Serialize};

use super::choices::{self, Choices, MOST_OFFERED};
use super::clutter::surroundings;
use super::collect::Collector;
use super::findings::Findings;
use super::options::ReadOptions;
use super::parse::{self, Kind};
use super::source::Source;
use super::structure::Rows;
use super::{container, decode};
use crate::i18n::Audience;
use crate::rules::{Language, ListLetters};
use crate::words::doubt::{Unclear, Warning};
use crate::words::entry::Entry;
use crate::words::format::{Format, Separator};
use crate::words::list::{Origin, WordList};
use crate::words::problem::{ListError, MAX_FILE_BYTES, Problem};
use crate::words::report::Report;
use crate::words::treatment::Treatment;
use crate::words::{guess_language, saved};

/// What a file turned out to hold, which may be nothing playable.
#[derive(Debug)]
pub struct Reading {
    pub name: String,
    /// The workbook, document or archive that the text was in.
    pub package: Option<&'static str>,
    pub format: Format,
    pub encoding: &'static Encoding,
    pub language: Option<Language>,
    pub treatment: Treatment,
    /// Whether the game wrote it, from a table that someone had seen.
    pub is_saved: bool,
    pub entries: Vec<Entry>,
    /// The part of each entry, by its place among the choices.
    pub parts: Vec<Option<u8>>,
    pub letters: ListLetters,
    pub report: Report,
    pub choices: Choices,
    unclear: Option<Unclear>,
}

/// What play needs of a reading, as plain data.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    /// Its entries, as the game would save them.
    file: String,
    report: Report,
    is_saved: bool,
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
        Reading::to_show(name, bytes, options)?.unless_unclear()
    }

    pub fn unless_unclear(self) -> Result<Reading, ListError> {
        match self.unclear {
            Some(unclear) => Err(ListError::new(&self.name, Problem::Ambiguous(unclear))),
            None => Ok(self),
        }
    }

    /// `None` for a file that the game did not write, or that has been changed by hand.
    pub fn of_saved(name: &str, bytes: &[u8]) -> Option<Reading> {
        let text = str::from_utf8(bytes).ok()?;
        let (kind, found) = parse::parse_saved(text, None, &Findings::default())?;
        Some(Reading::new(name, kind, found))
    }

    pub fn into_digest(self) -> Digest {
        let cells = Vec::from_iter(self.entries.iter().map(Entry::cells));
        let file = saved::to_file(&cells, self.language, &self.treatment);
        let Reading { report, is_saved, unclear, .. } = self;
        Digest { file: String::from_utf8_lossy(&file).into_owned(), report, is_saved, unclear }
    }

    pub fn of_digest(
        name: &str,
        Digest { file, report, is_saved, unclear }: Digest,
    ) -> Option<Reading> {
        Some(Reading { report, is_saved, unclear, ..Reading::of_saved(name, file.as_bytes())? })
    }

    /// For someone who will see the result, and so can be offered a guess at any columns.
    pub fn to_show(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Reading, ListError> {
        let read = with_source(name, bytes, options, parse::parse);
        read.map(|(kind, found)| Reading::new(name, kind, found))
    }

    /// Each sheet of a workbook that can be read, under its own name.
    pub fn of_sheets(name: &str, bytes: &[u8], options: &ReadOptions) -> Vec<Reading> {
        let Ok(Some(package)) = container::unpack(name, bytes) else { return Vec::new() };
        let readings = package.sheets.iter().take(MOST_OFFERED).filter_map(|sheet| {
            let source = Source::sheet(&package, sheet);
            let (kind, found) = parse::parse(&source, options, Findings::default()).ok()?;
            Some(Reading::new(&choices::sample(&sheet.name), kind, found))
        });
        readings.collect()
    }

    /// For words and hints that were never a file. They are judged as a file's are.
    pub fn of_entries(
        name: &str,
        entries: &[[&str; 2]],
        language: Option<Language>,
        treatment: Treatment,
    ) -> Reading {
        let mut found = Collector::new(language, Findings::default());
        for (number, [word, hint]) in (1..).zip(entries) {
            found.add_exact(number, word, hint);
        }
        let format = Format::Table(Separator::TAB);
        let kind = Kind { package: None, format, encoding: UTF_8, treatment, is_saved: true };
        Reading::new(name, kind, found)
    }

    fn new(name: &str, kind: Kind, found: Collector) -> Reading {
        let Kind { package, format, encoding, treatment, is_saved } = kind;
        let Collector { entries, parts, letters, language, skipped, findings, .. } = found;
        let Findings { doubts, choices, unclear } = findings;
        let name = name.to_owned();
        Reading {
            name,
            package,
            format,
            encoding,
            language,
            treatment,
            is_saved,
            entries,
            parts,
            letters,
            report: Report { skipped, doubts },
            choices,
            unclear,
        }
    }

    /// The one that is stated, or else the one that the words seem to be in.
    pub fn spoken_language(&self) -> Option<Language> {
        self.language.or_else(|| guess_language::of_words(self.entries.iter().map(Entry::word)))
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
        list.language = self.language;
        list.treatment = self.treatment;
        if self.is_saved {
            list.origin = Origin::Saved;
        }
        Ok(list)
    }
}

/// The text of a file that is no word list, such as a register. A workbook's cells are split by tabs.
pub fn text_of(name: &str, bytes: &[u8]) -> Result<String, ListError> {
    with_source(name, bytes, &ReadOptions::default(), |source, options, mut findings| {
        let (text, _) = decode::decode(source.bytes, options, &mut findings)?;
        let has_kinds = !source.kinds.is_empty();
        Ok(if has_kinds {
            surroundings::without(&text, source.kinds, &mut Rows::default())
        } else {
            text
        })
    })
}

fn with_source<T>(
    name: &str,
    bytes: &[u8],
    options: &ReadOptions,
    read: impl FnOnce(&Source, &ReadOptions, Findings) -> Result<T, Problem>,
) -> Result<T, ListError> {
    let fail = |problem| ListError::new(name, problem);
    if bytes.len() > MAX_FILE_BYTES {
        return Err(fail(Problem::TooLarge));
    }
    let mut options = options.clone();
    let mut findings = Findings::default();
    let package = container::unpack(name, bytes).map_err(fail)?;
    let source = match &package {
        Some(package) => Source::chosen(package, &mut options, &mut findings).map_err(fail)?,
        None => Source::file(name, bytes),
    };
    read(&source, &options, findings).map_err(fail)
}
