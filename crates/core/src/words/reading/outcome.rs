//! A list as it was read, and what to tell a player of it.

use std::io::Read;
use std::mem::discriminant;

use encoding_rs::{Encoding, UTF_8};
use serde::{Deserialize, Serialize};

use super::choices::Choices;
use super::collector::Collector;
use super::findings::Findings;
use crate::i18n::Audience;
use crate::rules::{Language, ListLetters};
use crate::words::entry::Entry;
use crate::words::lexicon::guess_language;
use crate::words::list::{ListKind, WordList};
use crate::words::list_settings::ListSettings;
use crate::words::reading::doubt::{Doubt, Warning};
use crate::words::reading::format::{Format, Separator};
use crate::words::reading::preamble::Preamble;
use crate::words::reading::problem::{ListError, MAX_FILE_BYTES, Problem};
use crate::words::reading::report::Report;
use crate::words::reading::saved;

/// What a file turned out to hold, which may be nothing playable.
#[derive(Debug)]
pub struct Reading {
    pub name: String,
    /// The workbook, document or archive that the text was in.
    pub package: Option<&'static str>,
    pub format: Format,
    pub encoding: &'static Encoding,
    pub language: Option<Language>,
    pub list_settings: ListSettings,
    /// Whether the game wrote it, from a table that someone had seen.
    pub is_saved: bool,
    pub entries: Vec<Entry>,
    /// The part of each entry, by its place among the choices.
    pub parts: Vec<Option<u8>>,
    pub letters: ListLetters,
    pub report: Report,
    pub choices: Choices,
}

/// What a file turned out to be.
#[derive(Clone)]
pub struct Kind {
    pub package: Option<&'static str>,
    pub format: Format,
    pub encoding: &'static Encoding,
    pub list_settings: ListSettings,
    pub is_saved: bool,
}

/// What play needs of a reading, as plain data.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    /// It holds the entries as the game would save them.
    file: String,
    report: Report,
    is_saved: bool,
}

impl Reading {
    /// Reads at most one byte past the limit, so that an endless stream is refused too.
    pub fn bytes_of(name: &str, stream: impl Read) -> Result<Vec<u8>, ListError> {
        let mut bytes = Vec::new();
        let read = stream.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
        read.map(|_| bytes).map_err(|error| ListError::new(name, error.into()))
    }

    /// Returns `None` for a file that the game did not write, or that has been changed by hand.
    pub fn of_saved(name: &str, bytes: &[u8]) -> Option<Reading> {
        let text = str::from_utf8(bytes).ok()?;
        let Preamble { language: named, list_settings, is_saved } = Preamble::of(text);
        let mut findings = Findings::default();
        let mut found = Collector::new(language_of(None, named, &mut findings), findings);
        for (line, [word, hint]) in saved::rows(text)? {
            found.add_exact(line, &word, &hint);
        }
        let format = Format::Table(Separator::TAB);
        let kind = Kind { package: None, format, encoding: UTF_8, list_settings, is_saved };
        Some(Reading::new(name, kind, found))
    }

    pub fn into_digest(self) -> Digest {
        let cells = Vec::from_iter(self.entries.iter().map(Entry::cells));
        let file = saved::to_file(&cells, self.language, &self.list_settings);
        let Reading { report, is_saved, .. } = self;
        Digest { file: String::from_utf8_lossy(&file).into_owned(), report, is_saved }
    }

    pub fn of_digest(name: &str, Digest { file, report, is_saved }: Digest) -> Option<Reading> {
        Some(Reading { report, is_saved, ..Reading::of_saved(name, file.as_bytes())? })
    }

    /// Judges words and hints that were never a file as a file's are judged.
    pub fn of_entries(
        name: &str,
        entries: &[[&str; 2]],
        language: Option<Language>,
        list_settings: ListSettings,
    ) -> Reading {
        let mut found = Collector::new(language, Findings::default());
        for (number, [word, hint]) in (1..).zip(entries) {
            found.add_exact(number, word, hint);
        }
        let format = Format::Table(Separator::TAB);
        let kind = Kind { package: None, format, encoding: UTF_8, list_settings, is_saved: true };
        Reading::new(name, kind, found)
    }

    pub fn new(name: &str, kind: Kind, found: Collector) -> Reading {
        let Kind { package, format, encoding, mut list_settings, is_saved } = kind;
        let Collector { entries, parts, letters, language, skipped, findings, rule, .. } = found;
        if list_settings.rule.is_empty() {
            list_settings.rule = rule;
        }
        let Findings { doubts, choices } = findings;
        let name = name.to_owned();
        Reading {
            name,
            package,
            format,
            encoding,
            language,
            list_settings,
            is_saved,
            entries,
            parts,
            letters,
            report: Report { skipped, doubts },
            choices,
        }
    }

    /// It takes over the doubts of a further sheet, but only one of each kind.
    pub fn take_doubts(&mut self, other: Reading) {
        for doubt in other.report.doubts {
            if self.report.doubts.iter().all(|own| discriminant(own) != discriminant(&doubt)) {
                self.report.doubts.push(doubt);
            }
        }
        self.choices.slashed = self.choices.slashed.take().or(other.choices.slashed);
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

    /// Returns one line for a player about to start on a list that was not read whole and for certain.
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
        list.list_settings = self.list_settings;
        if self.is_saved {
            list.kind = ListKind::Saved;
        }
        Ok(list)
    }
}

/// The one that was chosen, or else the one that the file names.
pub fn language_of(
    chosen: Option<Language>,
    named: Option<String>,
    findings: &mut Findings,
) -> Option<Language> {
    let language = chosen.or_else(|| Language::named(named.as_ref()?));
    if let Some(unknown) = named.filter(|_| language.is_none()) {
        findings.doubt(Doubt::UnknownLanguage(unknown));
    }
    language
}
