//! A file as the editor's table, with the other ways in which it could be read.

use banana_core::rules::Language;
use banana_core::store::{Aside, Row};
use banana_core::words::{
    Choices, Column, Doubt, File, Format, ListError, ListSettings, Problem, ReadOptions, Reading,
    SkipReason, Skipped, Topic,
};
use smol_str::SmolStr;

const MOST_ROWS: usize = 500_000;
/// Two formats that agree on this many rows are offered as one.
const COMPARED_ROWS: usize = 100;

/// How a file was read.
#[derive(Clone, Debug)]
pub struct Import {
    pub options: ReadOptions,
    pub format: Format,
    pub language: Option<Language>,
    pub list_settings: ListSettings,
    pub choices: Choices,
    pub doubts: Vec<Doubt>,
    /// Whether the editor itself wrote it.
    pub is_saved: bool,
    /// The name and the rows of each sheet, if there are several.
    pub sheets: Vec<(String, Vec<Row>)>,
}

impl Import {
    /// The skipped lines are among the rows, each in its place.
    pub fn read(
        File { name, bytes }: &File,
        options: ReadOptions,
    ) -> Result<(Import, Vec<Row>), Problem> {
        let reading =
            crate::read_to_show(name, bytes, &options).map_err(ListError::into_problem)?;
        let (mut import, rows) = Import::of(reading, options)?;
        if !import.choices.sheets.is_empty() {
            let options = ReadOptions { slash: import.options.slash, ..ReadOptions::default() };
            let sheets = crate::read_sheets(name, bytes, &options);
            if sheets.iter().map(row_count).sum::<usize>() > MOST_ROWS {
                return Err(Problem::TooManyRows(MOST_ROWS));
            }
            import.sheets =
                sheets.iter().map(|sheet| (sheet.name.clone(), rows_of(sheet))).collect();
        }
        Ok((import, rows))
    }

    fn of(reading: Reading, options: ReadOptions) -> Result<(Import, Vec<Row>), Problem> {
        let rows = match row_count(&reading) {
            0 => return Err(Problem::NothingPlayable(None)),
            1..=MOST_ROWS => rows_of(&reading),
            _ => return Err(Problem::TooManyRows(MOST_ROWS)),
        };
        let Reading { format, language, list_settings, choices, report, is_saved, .. } = reading;
        let doubts = report.doubts;
        Ok((
            Import {
                options,
                format,
                language,
                list_settings,
                choices,
                doubts,
                is_saved,
                sheets: Vec::new(),
            },
            rows,
        ))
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

    /// Another sheet has columns of its own.
    pub fn with_sheet(&self, sheet: &str) -> ReadOptions {
        ReadOptions {
            part: Some(sheet.to_owned()),
            slash: self.options.slash,
            ..ReadOptions::default()
        }
    }

    /// `None` is for all that the sheet or the file has.
    pub fn with_part(&self, part: Option<&String>) -> ReadOptions {
        let part = match (&self.choices.sheet, part) {
            (Some(sheet), Some(part)) => Some(crate::part_of_sheet(sheet, part)),
            (sheet, part) => sheet.as_ref().or(part).cloned(),
        };
        ReadOptions { part, ..self.options.clone() }
    }

    /// Returns each way of splitting the lines that gives a table of its own, with its first rows.
    /// The present way is first.
    pub fn formats(&self, file: &File) -> Vec<(Format, Vec<Row>)> {
        let others = Format::NAMED.map(|(format, ..)| format).into_iter();
        let mut found = Vec::<(Format, Vec<Row>)>::new();
        for format in
            [self.format].into_iter().chain(others.filter(|format| !format.is_self_evident()))
        {
            let Ok((_, mut rows)) = Import::read(file, self.options.in_format(format)) else {
                continue;
            };
            rows.retain(|row| row.aside.is_none());
            rows.truncate(COMPARED_ROWS);
            if !rows.is_empty() && found.iter().all(|(_, other)| *other != rows) {
                found.push((format, rows));
            }
        }
        found
    }

    /// Whether there is anything to choose.
    pub fn offers(&self, topic: Topic) -> bool {
        let Choices { columns, sheets, parts, encodings, .. } = &self.choices;
        !self.is_saved
            && match topic {
                Topic::WordColumn | Topic::HintColumn => {
                    columns.iter().filter(|column| !column.cells.is_empty()).count() > 1
                }
                Topic::Sheet => !sheets.is_empty(),
                Topic::Part => parts.len() > 1,
                Topic::Encoding => encodings.len() > 1,
                Topic::Format => !self.format.is_self_evident(),
                Topic::Slash => self.choices.slashed.is_some(),
                Topic::Language => true,
            }
    }
}

fn row_count(reading: &Reading) -> usize {
    reading.entries.len() + reading.report.skipped.count()
}

fn rows_of(reading: &Reading) -> Vec<Row> {
    let names = Vec::from_iter(reading.choices.parts.iter().map(SmolStr::from));
    let name_of = |part: Option<u8>| names.get(usize::from(part?)).cloned();
    let left_out = |skipped: Skipped| Row { part: name_of(skipped.part), ..left_out(skipped) };
    let mut skipped = reading.report.skipped.iter().peekable();
    let mut rows = Vec::with_capacity(row_count(reading));
    for (index, (entry, &part)) in reading.entries.iter().zip(&reading.parts).enumerate() {
        rows.extend(
            std::iter::from_fn(|| skipped.next_if(|next| next.after <= index)).map(left_out),
        );
        let [word, hint] = entry.cells().map(str::to_owned);
        rows.push(Row { word, hint, part: name_of(part), ..Row::default() });
    }
    rows.extend(skipped.map(left_out));
    rows
}

fn left_out(Skipped { text, hint, reason, .. }: Skipped) -> Row {
    let has_no_word = reason == SkipReason::NoWord
        || (reason == SkipReason::Damaged && !text.contains(char::REPLACEMENT_CHARACTER));
    let (word, hint) = if has_no_word && !text.is_empty() { ("", text) } else { (text, hint) };
    let aside = Aside::ALL.into_iter().find(|aside| aside.reason() == reason);
    Row { word: word.to_owned(), hint: hint.to_owned(), aside, ..Row::default() }
}
