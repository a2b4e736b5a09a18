//! The file or the pasted text that the table was read from, kept so that it can be read another way.

use std::collections::HashSet;
use std::rc::Rc;

use crate::rules::Language;
use crate::store::{Aside, Row};
use crate::words::{
    Choices, Column, Doubt, Entry, Format, ListError, Problem, ReadOptions, Reading, SkipReason,
    Skipped, Topic, Treatment,
};

const MOST_ROWS: usize = 500_000;

#[derive(Clone)]
pub struct Import {
    pub name: String,
    bytes: Rc<[u8]>,
    pub options: ReadOptions,
    pub format: Format,
    pub language: Option<Language>,
    pub treatment: Treatment,
    pub choices: Choices,
    pub doubts: Vec<Doubt>,
    /// Whether the editor itself wrote it.
    pub is_saved: bool,
}

impl Import {
    /// The skipped lines are among the rows, each in its place.
    pub fn read(
        name: &str,
        bytes: Rc<[u8]>,
        options: ReadOptions,
    ) -> Result<(Import, Vec<Row>), ListError> {
        let reading = Reading::to_show(name, &bytes, &options)?;
        match reading.entries.len() + reading.report.skipped.count() {
            0 => return Err(ListError::new(name, Problem::NothingPlayable(None))),
            1..=MOST_ROWS => {}
            _ => return Err(ListError::new(name, Problem::TooManyRows(MOST_ROWS))),
        }
        let rows = rows_of(&reading);
        let Reading { name, format, language, treatment, choices, report, is_saved, .. } = reading;
        Ok((
            Import {
                name,
                bytes,
                options,
                format,
                language,
                treatment,
                choices,
                doubts: report.doubts,
                is_saved,
            },
            rows,
        ))
    }

    pub fn again(&self, options: ReadOptions) -> Result<(Import, Vec<Row>), ListError> {
        Import::read(&self.name, self.bytes.clone(), options)
    }

    /// The options that read it as now, but for these columns.
    pub fn with_columns(&self, word: usize, hint: Option<usize>) -> ReadOptions {
        ReadOptions {
            format: Some(self.format),
            word_column: Some(Column::at(word)),
            hint_column: Some(hint.map_or(Column::Nothing, Column::at)),
            ..self.options.clone()
        }
    }

    /// As it would be if its words and hints had been read the other way round.
    pub fn swapped(&self) -> Import {
        let mut swapped = Import { doubts: Vec::new(), ..self.clone() };
        if let Some(hint) = self.choices.hint {
            swapped.options = self.with_columns(hint, Some(self.choices.word));
            swapped.choices.word = hint;
            swapped.choices.hint = Some(self.choices.word);
        }
        swapped
    }

    /// The options that read it in another format. A table's columns are then guessed afresh.
    pub fn with_format(&self, format: Format) -> ReadOptions {
        ReadOptions {
            format: Some(format),
            word_column: None,
            hint_column: None,
            ..self.options.clone()
        }
    }

    pub fn with_part(&self, part: Option<&String>) -> ReadOptions {
        // Another sheet has columns of its own.
        let kept =
            if self.choices.has_sheets { ReadOptions::default() } else { self.options.clone() };
        ReadOptions { part: part.cloned(), slash: self.options.slash, ..kept }
    }

    pub fn with_next_slash(&self) -> ReadOptions {
        ReadOptions {
            slash: Some(self.options.slash.unwrap_or_default().next()),
            ..self.options.clone()
        }
    }

    /// Each part's name and entries. Any of `shown` that are in no part come last, as `rest`.
    pub fn parts(
        &self,
        rest: &str,
        shown: impl Iterator<Item = Entry>,
    ) -> Vec<(String, Vec<Entry>)> {
        let read = |part: &String| {
            let reading = Reading::to_show(&self.name, &self.bytes, &self.with_part(Some(part)));
            (part.clone(), reading.map(|reading| reading.entries).unwrap_or_default())
        };
        let mut parts = Vec::from_iter(self.choices.parts.iter().map(read));
        let placed = parts.iter().flat_map(|(_, entries)| entries).map(Entry::word);
        let placed = HashSet::<&str>::from_iter(placed);
        let loose = shown.filter(|entry| !placed.contains(entry.word())).collect();
        parts.push((rest.to_owned(), loose));
        parts.retain(|(_, entries)| !entries.is_empty());
        parts
    }

    /// Whether there is anything to choose.
    pub fn offers(&self, topic: Topic) -> bool {
        let Choices { columns, parts, encodings, .. } = &self.choices;
        !self.is_saved
            && match topic {
                Topic::WordColumn | Topic::HintColumn => {
                    columns.iter().filter(|column| !column.cells.is_empty()).count() > 1
                }
                Topic::Part => parts.len() > 1,
                Topic::Encoding => encodings.len() > 1,
                Topic::Format => !self.format.is_self_evident(),
                Topic::Slash => self.choices.slashed.is_some(),
                Topic::Language => true,
            }
    }
}

fn rows_of(reading: &Reading) -> Vec<Row> {
    let mut skipped = reading.report.skipped.iter().peekable();
    let mut rows = Vec::with_capacity(reading.entries.len() + reading.report.skipped.count());
    for (entry, &line) in reading.entries.iter().zip(&reading.lines) {
        // On a line of several words, a label comes before them and a second copy after.
        let is_before = |other: &Skipped| {
            (other.line, other.reason != SkipReason::Heading) < (line as usize, true)
        };
        rows.extend(std::iter::from_fn(|| skipped.next_if(is_before)).map(left_out));
        let [word, hint] = entry.cells().map(str::to_owned);
        rows.push(Row { word, hint, ..Row::default() });
    }
    rows.extend(skipped.map(left_out));
    rows
}

fn left_out(Skipped { text, hint, reason, .. }: Skipped) -> Row {
    let has_no_word = reason == SkipReason::NoWord
        || (reason == SkipReason::Damaged && !text.contains(char::REPLACEMENT_CHARACTER));
    let (word, hint) = if has_no_word && !text.is_empty() { ("", text) } else { (text, hint) };
    let aside = Aside::ALL.into_iter().find(|aside| aside.reason() == reason);
    Row { word: word.to_owned(), hint: hint.to_owned(), aside, was: None }
}
