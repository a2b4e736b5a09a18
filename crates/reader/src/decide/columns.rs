//! Which column of a table holds the words, and which the hints.

use std::borrow::Cow;

use banana_core::words::reading::{Findings, MAX_COLUMNS, Separator, Unclear};
use banana_core::words::{Column, Doubt, Format, Problem, ReadOptions, SkipReason};

use super::header::Header;
use crate::clutter::marker::{Marker, split_marker};
use crate::clutter::markup::{self, Html};
use crate::clutter::worksheet;
use crate::column_names;
use crate::guessing::prose;
use crate::structure::{Fields, Role, Row, Rows};

/// Places in a row, from 0.
pub struct Columns {
    /// Where there are several columns, each row's word is in the first that is filled.
    words: Vec<usize>,
    hints: Vec<usize>,
    pub category: Option<usize>,
    /// The separator, if the hint is the last column and so may hold it.
    last_runs_on: Option<char>,
    html: Html,
}

impl Columns {
    pub fn read(&self, row: Row, decided: &mut Rows) {
        let first = |columns: &[usize]| {
            columns.iter().map(|&at| row.cell(at)).find(|cell| !cell.is_empty())
        };
        let Some(word) = first(&self.words) else {
            return decided.push(row.line, Role::LeftOut(SkipReason::NoWord), &[&row.text()]);
        };
        let hint = match (self.last_runs_on, &self.hints[..]) {
            (Some(separator), &[start]) if start + 1 < row.width() => {
                let end = row.cells().rposition(|cell| !cell.trim().is_empty()).unwrap_or(0);
                let cells = Vec::from_iter(row.cells().take(end.max(start) + 1).skip(start));
                cells.join(&separator.to_string()).into()
            }
            _ => Cow::from(first(&self.hints).unwrap_or_default()),
        };
        let hint = if row.marker == Marker::Number { split_marker(&hint).1 } else { &hint };
        let [word, hint] = markup::card(word, hint, self.html);
        let hint = if worksheet::is_blank(hint.trim()) { "" } else { &hint };
        decided.push(row.line, Role::Entry, &[&word, hint]);
    }

    /// A field that has no usual name is taken by its place.
    pub fn of_fields(
        fields: &Fields,
        body: &[Row],
        options: &ReadOptions,
        findings: &mut Findings,
    ) -> Result<Columns, Problem> {
        let (word, hint) = match fields.stated {
            Some(stated) => stated,
            None => places_of_fields(fields, body, options, findings)?,
        };
        let [other_words, other_hints] = column_names::all_named(&fields.names);
        let with_others = |first: Option<usize>, others: Vec<usize>, chosen: &Option<Column>| {
            let others = others.into_iter().filter(|&at| chosen.is_none() && at != word);
            Vec::from_iter(first.into_iter().chain(others))
        };
        let mut columns = Columns {
            words: with_others(Some(word), other_words, &options.word_column),
            hints: with_others(hint, other_hints, &options.hint_column),
            category: fields.category,
            last_runs_on: None,
            html: fields.html,
        };
        columns.hints.extend(fields.spare_hint);
        columns.offer(
            fields.names.iter().map(String::as_str),
            body,
            |at| !fields.reserved.contains(&at),
            findings,
        );
        Ok(columns)
    }

    fn offer<'a>(
        &self,
        names: impl Iterator<Item = &'a str>,
        body: &[Row],
        is_offered: impl Fn(usize) -> bool,
        Findings { choices, .. }: &mut Findings,
    ) {
        choices.name_columns(names);
        choices.word = self.words[0];
        choices.hint = self.hints.first().copied();
        let cells = body.iter().flat_map(|row| row.cells().enumerate());
        for (column, cell) in cells.filter(|&(column, _)| is_offered(column)) {
            choices.sample_cell(column, &markup::card(cell, "", self.html)[0]);
        }
    }

    /// `body` is the first rows below the header or title.
    pub fn of_table(
        header: Option<(&Header, Row)>,
        body: &[Row],
        separator: Separator,
        options: &ReadOptions,
        findings: &mut Findings,
    ) -> Result<Columns, Problem> {
        let width = header.map_or_else(|| usual_width(body), |(_, row)| row.width());
        let widest = body.iter().map(|row| row.width()).fold(width, usize::max);
        let is_text =
            |cell: &str| !cell.is_empty() && !prose::is_number(cell) && !worksheet::is_blank(cell);
        let holds_text = |&column: &usize| body.iter().any(|row| is_text(row.cell(column)));
        // A merged heading is written in its first cell, which may be over the numbers.
        let is_merged = |row: Row, at: usize| {
            !holds_text(&at) && row.cell(at + 1).is_empty() && holds_text(&(at + 1))
        };
        let (named_word, named_hint) = header.map_or((None, None), |(header, row)| {
            (header.word.map(|at| at + usize::from(is_merged(row, at))), header.hint)
        });
        let mut word = Column::resolve(options.word_column.as_ref(), named_word, widest)?;
        let mut hint = Column::resolve(options.hint_column.as_ref(), named_hint, widest)?;
        if word == hint && options.word_column.is_some() {
            hint = None;
        } else if word == hint {
            word = None;
        }

        let mut free: Vec<usize> = (0..width)
            .filter(holds_text)
            .filter(|&column| ![word, hint].contains(&Some(column)))
            .collect();
        if let Some((_, row)) = header.filter(|_| word.is_none() && free.len() > 2) {
            let category = column_names::category(row.cells());
            free.retain(|&column| Some(column) != category);
        }
        let word = word.unwrap_or_else(|| take_word_column(&mut free, hint, body, findings));
        // Under a header that the game knows, a column such as "Level" is not taken for hints.
        let may_guess_hint = named_word.or(named_hint).is_none() || options.word_column.is_some();
        let hint = hint.or(match free[..] {
            _ if options.hint_column == Some(Column::Nothing) => None,
            [only] if may_guess_hint => Some(only),
            [] if header.is_none() && word + 1 < widest => Some(word + 1),
            _ if findings.unclear.is_some() => {
                free.iter().copied().max_by_key(|&column| length(body, column))
            }
            _ => None,
        });
        if hint.is_none() && !free.is_empty() && options.word_column.is_none() {
            findings.doubt(Doubt::HintColumn);
        }
        let width = width.max(word + 1).max(hint.map_or(0, |hint| hint + 1));
        let names = || header.into_iter().flat_map(|(_, row)| row.cells());
        let columns = Columns {
            words: vec![word],
            hints: Vec::from_iter(hint),
            category: column_names::category(names()).filter(|&at| at != word),
            last_runs_on: match separator {
                Separator::Cells(byte) if hint == Some(width - 1) => Some(char::from(byte)),
                _ => None,
            },
            html: Html::Unknown,
        };
        columns.offer(names(), body, |at| at < width, findings);
        Ok(columns)
    }
}

fn places_of_fields(
    fields: &Fields,
    body: &[Row],
    options: &ReadOptions,
    findings: &mut Findings,
) -> Result<(usize, Option<usize>), Problem> {
    let (named_word, named_hint) =
        column_names::named(fields.names.iter().map(String::as_str), options);
    let is_filled =
        |&at: &usize| body.is_empty() || body.iter().any(|row| !row.cell(at).is_empty());
    let named_word = named_word.filter(|at| fields.is_ordered || is_filled(at));
    let hint = Column::resolve(options.hint_column.as_ref(), named_hint, MAX_COLUMNS)?;
    let word = Column::resolve(options.word_column.as_ref(), named_word, MAX_COLUMNS)?;
    let is_free =
        |at: &usize| !fields.reserved.contains(at) && (fields.is_ordered || is_filled(at));
    let free = Vec::from_iter((0..MAX_COLUMNS).filter(is_free));
    let first_but = |taken| free.iter().copied().find(|&at| Some(at) != taken);
    if word.is_none() && !fields.is_ordered && !body.is_empty() && first_but(hint).is_some() {
        findings.doubt(Doubt::Columns(free.len()));
    }
    let is_by_place = word.or(hint).is_none();
    let word = word.or_else(|| first_but(hint)).unwrap_or(fields.names.len());
    let may_guess =
        options.hint_column != Some(Column::Nothing) && (fields.is_ordered || named_word.is_none());
    let hint =
        hint.filter(|&hint| hint != word).or_else(|| first_but(Some(word)).filter(|_| may_guess));

    let Some(other) = hint.filter(|_| is_by_place && fields.is_ordered) else {
        return Ok((word, hint));
    };
    let cards = Vec::from_iter(
        body.iter().map(|row| markup::card(row.cell(word), row.cell(other), fields.html)),
    );
    let are_questions = cards.iter().filter(|[front, _]| front.ends_with('?')).count() * 2
        > cards.len()
        && !cards.iter().any(|[_, back]| back.ends_with('?'));
    if cards.iter().all(|[_, back]| !back.is_empty())
        && (are_questions || looks_swapped(cards.iter().map(|[front, back]| [&**front, back])))
    {
        findings.doubt(Doubt::HintsFirst);
        return Ok((other, Some(word)));
    }
    Ok((word, hint))
}

fn length(body: &[Row], column: usize) -> usize {
    body.iter().map(|row| row.cell(column).len()).sum()
}

/// The columns that every divided row has. In `cat,It purrs, softly` the space shows prose.
fn usual_width(body: &[Row]) -> usize {
    let width = |row: &Row| {
        if row.width() > 1 && !row.is_spaced(1) {
            2 + (2..row.width()).take_while(|&at| !row.is_spaced(at)).count()
        } else {
            row.width()
        }
    };
    let divided = body.iter().filter(|row| row.is_divided()).map(width).min();
    divided.or_else(|| body.iter().map(|row| row.width()).max()).unwrap_or(1)
}

/// Whether the first of two columns is all phrases, and the second all single words.
fn looks_swapped<'a>(pairs: impl Iterator<Item = [&'a str; 2]>) -> bool {
    let counts: Vec<[usize; 2]> =
        pairs.map(|pair| pair.map(|cell| cell.split(' ').count())).collect();
    counts.len() > 1
        && counts.iter().all(|&[first, second]| first > 1 && second == 1)
        && counts.iter().any(|&[first, _]| first > 2)
}

fn take_word_column(
    free: &mut Vec<usize>,
    hint: Option<usize>,
    body: &[Row],
    findings: &mut Findings,
) -> usize {
    let divided = body.iter().filter(|row| row.is_divided());
    match free[..] {
        [] => return 0,
        [_] => {}
        [first, second] if hint.is_none() => {
            if looks_swapped(divided.map(|row| [row.cell(first), row.cell(second)])) {
                free.reverse();
                findings.unclear = Some(Unclear::HintsFirst);
                findings.doubt(Doubt::HintsFirst);
            }
        }
        _ => {
            findings.unclear = Some(Unclear::Columns(free.len()));
            findings.doubt_format(Doubt::Columns(free.len()), Format::Run);
        }
    }
    free.remove(0)
}
