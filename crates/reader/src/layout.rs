//! A whole file as it is laid out, for a person to look over and correct.

use banana_core::store::{Aside, Row};
use banana_core::words::reading::{Findings, MOST_OFFERED, choices};
use banana_core::words::{File, Problem, ReadOptions, Reading, SkipReason, Skipped};
use smol_str::SmolStr;

use crate::container::{self, Sheet};
use crate::correction::{self, Correction};
use crate::judge::doubts;
use crate::parse::{self, Parsed};
use crate::source::{Source, part_of_sheet};
use crate::structure::Mark;

const MOST_ROWS: usize = 500_000;

#[derive(Clone)]
pub struct Layout {
    pub options: ReadOptions,
    pub sheets: Vec<LaidOutSheet>,
    pub corrections: Vec<Correction>,
}

#[derive(Clone)]
pub struct LaidOutSheet {
    /// It is empty unless there are several.
    pub name: String,
    pub(crate) parsed: Parsed,
}

impl LaidOutSheet {
    pub fn row_count(&self) -> usize {
        self.parsed.marked.rows.iter().count()
    }

    /// Each row ends at its last filled cell, or after `most`.
    pub fn rows(&self, most: usize) -> impl Iterator<Item = Vec<(&str, Mark)>> {
        self.parsed.marked.rows.iter().map(move |row| {
            let last = row.columns().next_back().unwrap_or(0);
            (0..=last).take(most).map(|at| (row.cell(at), row.mark(at))).collect()
        })
    }
}

impl Layout {
    pub fn read(
        File { name, bytes }: &File,
        options: ReadOptions,
        corrections: &[Correction],
    ) -> Result<Layout, Problem> {
        let parse = |source: Source| parse::parse(&source, &options, Findings::default());
        let mut sheets = match container::unpack(name, bytes)? {
            None => vec![(String::new(), parse(Source::file(name, bytes)))],
            Some(package) => {
                let named = |sheet: &Sheet| {
                    (choices::sample(&sheet.name), parse(Source::sheet(&package, sheet)))
                };
                package.sheets.iter().take(MOST_OFFERED).map(named).collect()
            }
        };
        // A sheet of headings alone, or of nothing that can be read, is no fault beside others.
        if sheets.iter().any(|(_, parsed)| parsed.is_ok()) {
            sheets.retain(|(_, parsed)| {
                !matches!(parsed, Err(Problem::HeaderAlone | Problem::Empty))
            });
        }
        let has_names = sheets.len() > 1;
        let sheets = sheets.into_iter().map(|(name, parsed)| {
            Ok(LaidOutSheet { name: if has_names { name } else { String::new() }, parsed: parsed? })
        });
        let sheets = sheets.collect::<Result<_, Problem>>()?;
        let mut layout = Layout { options, sheets, corrections: corrections.to_vec() };
        layout.leave_out_notes();
        for (count, &correction) in corrections.iter().enumerate() {
            correction::apply(&mut layout.sheets, correction, &corrections[..count]);
        }
        Ok(layout)
    }

    fn leave_out_notes(&mut self) {
        let is_prose = |sheet: &&LaidOutSheet| {
            sheet.parsed.entries(&self.options).is_ok_and(|found| doubts::is_prose(&found))
        };
        let notes =
            Vec::from_iter(self.sheets.iter().filter(|_| self.sheets.len() > 1).filter(is_prose));
        let rows = notes
            .iter()
            .filter(|_| notes.len() < self.sheets.len())
            .flat_map(|sheet| sheet.parsed.marked.rows.iter());
        for row in rows {
            for column in 0..row.width() {
                row.set(column, Mark::Unused);
            }
        }
    }

    /// Whether the editor wrote the file.
    pub fn is_saved(&self) -> bool {
        self.sheets.iter().all(|sheet| sheet.parsed.kind.is_saved)
    }

    /// Returns the first sheet's reading, which has the doubts of all, and the rows of all. The
    /// skipped lines are among the rows, each in its place.
    pub fn readings(&self) -> Result<(Reading, Vec<Row>), Problem> {
        let (mut first, mut rows) = (None::<Reading>, Vec::new());
        for LaidOutSheet { name, parsed } in &self.sheets {
            let reading = Reading::new(name, parsed.kind.clone(), parsed.entries(&self.options)?);
            if !parsed.marked.has_words()
                && self.sheets.iter().any(|sheet| sheet.parsed.marked.has_words())
            {
                continue;
            } else if rows.len() + row_count(&reading) > MOST_ROWS {
                return Err(Problem::TooManyRows(MOST_ROWS));
            }
            rows.extend(rows_of(&reading));
            match &mut first {
                Some(first) => first.take_doubts(reading),
                None => first = Some(reading),
            }
        }
        let mut first = first.ok_or(Problem::Empty)?;
        // Once she has corrected the layout, she is its judge.
        first.report.doubts.retain(|doubt| self.corrections.is_empty() || !doubt.is_of_layout());
        // Each sheet's rule is among its rows.
        if self.sheets.len() > 1 {
            first.list_settings.rule = SmolStr::default();
        }
        Ok((first, rows))
    }
}

fn row_count(reading: &Reading) -> usize {
    reading.entries.len() + reading.report.skipped.count()
}

/// The reading is named for its sheet, if that is one of several.
fn rows_of(reading: &Reading) -> Vec<Row> {
    let (sheet, parts) = (&reading.name, &reading.choices.parts);
    let in_sheet = |part: &String| match parts.len() {
        _ if sheet.is_empty() => SmolStr::from(part),
        1 => sheet.into(),
        _ => part_of_sheet(sheet, part).into(),
    };
    let names = Vec::from_iter(parts.iter().map(in_sheet));
    let rest = Some(SmolStr::from(sheet)).filter(|sheet| !sheet.is_empty());
    let name_of = |part: Option<u8>| {
        part.and_then(|part| names.get(usize::from(part))).or(rest.as_ref()).cloned()
    };
    let left_out = |skipped: Skipped| Row { part: name_of(skipped.part), ..left_out(skipped) };
    let mut skipped = reading.report.skipped.iter().peekable();
    let mut rows = Vec::with_capacity(row_count(reading));
    let rule = Some(&reading.list_settings.rule).filter(|rule| !rule.is_empty() && rest.is_some());
    rows.extend(rule.map(|rule| Row {
        word: rule.to_string(),
        aside: Some(Aside::Rule),
        part: rest.clone(),
        ..Row::default()
    }));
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
