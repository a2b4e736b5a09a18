//! Which column of a table holds the words, and which the hints.

use banana_core::words::reading::{Findings, MAX_COLUMNS, Separator};
use banana_core::words::{Column, Doubt, Problem, ReadOptions};

use super::header::Header;
use crate::clutter::markup::{self, Html};
use crate::clutter::worksheet::is_text;
use crate::structure::{Fields, Mark, Row};
use crate::{column_names, prose, titles, wordness};

/// Places in a row, from 0.
#[derive(Default)]
pub struct Columns {
    /// Where there are several columns, each row's word is in the first that is filled.
    words: Vec<usize>,
    hints: Vec<usize>,
    pub category: Option<usize>,
    rule: Option<usize>,
    /// Whether the hint is the last column, and so may hold the separator.
    last_runs_on: bool,
    /// Whether a cell has a whole week's words.
    holds_runs: bool,
    pub html: Html,
    /// They are empty unless there is a header.
    pub names: Vec<String>,
}

impl Columns {
    pub fn mark(&self, row: Row) {
        let first =
            |columns: &[usize]| columns.iter().copied().find(|&at| !row.cell(at).is_empty());
        let last = row.columns().next_back().filter(|_| self.last_runs_on);
        let hint = first(&self.hints).or(last.and(self.hints.first().copied()));
        for column in hint.into_iter().flat_map(|hint| hint..=last.unwrap_or(hint)) {
            row.set(column, Mark::Hint);
        }
        for (column, mark) in [(self.category, Mark::Heading), (self.rule, Mark::Rule)] {
            if let Some(column) = column.filter(|&at| !row.cell(at).is_empty()) {
                row.set(column, mark);
            }
        }
        if let Some(word) = first(&self.words) {
            let is_run = self.holds_runs || prose::is_run_of_words(row.cell(word));
            row.set(
                word,
                if is_run && first(&self.hints).is_none() { Mark::Words } else { Mark::Word },
            );
        }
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
            html: fields.html,
            names: fields.names.clone(),
            ..Columns::default()
        };
        columns.hints.extend(fields.spare_hint);
        Ok(columns)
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
        let names = || header.into_iter().flat_map(|(_, row)| row.cells());
        let cells =
            |column| body.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty());
        let is_weeks = |&column: &usize| {
            cells(column).all(|cell| titles::is_numbered(cell) && !cell.contains(": "))
        };
        let category = column_names::category(names())
            .or_else(|| free.iter().copied().find(is_weeks).filter(|_| free.len() > 1));
        let rule = column_names::rule(names()).filter(|_| category.is_some());
        if free.len() > 2 || word.is_some() || category.is_some_and(|at| is_weeks(&at)) {
            free.retain(|&column| ![category, rule].contains(&Some(column)));
        }
        let is_open = word.is_none() && free.len() + usize::from(hint.is_some()) > 2;
        let word = word.unwrap_or_else(|| {
            let place = wordness::likeliest(free.iter().map(|&column| cells(column).collect()));
            if is_open {
                findings.doubt(Doubt::Columns(free.len()));
            } else if place > 0 {
                findings.doubt(Doubt::HintsFirst);
            }
            if free.is_empty() { 0 } else { free.remove(place) }
        });
        // Under a header that the game knows, a column such as "Level" is not taken for hints.
        let may_guess_hint = named_word.or(named_hint).is_none() || options.word_column.is_some();
        let is_explained = |&column: &usize| cells(column).any(|cell| cell.contains(' '));
        let hint = hint.or(match free[..] {
            _ if options.hint_column == Some(Column::Nothing) => None,
            [only] if may_guess_hint => Some(only),
            [] if header.is_none() && word + 1 < widest => Some(word + 1),
            [first, ..] if is_open => free.iter().copied().find(is_explained).or(Some(first)),
            _ => None,
        });
        if hint.is_none() && !free.is_empty() && options.word_column.is_none() {
            findings.doubt(Doubt::HintColumn);
        }
        let is_last = |hint: usize| hint + 1 >= width && hint > word;
        Ok(Columns {
            words: vec![word],
            hints: Vec::from_iter(hint),
            category: category.filter(|&at| at != word && Some(at) != hint),
            rule: rule.filter(|&at| at != word && Some(at) != hint),
            last_runs_on: matches!(separator, Separator::Cells(_)) && hint.is_some_and(is_last),
            holds_runs: cells(word).filter(|cell| prose::is_run_of_words(cell)).count() * 2
                > cells(word).count(),
            html: Html::Unknown,
            names: names().map(|name| name.trim().to_owned()).collect(),
        })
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
    let side = |at: usize| cards.iter().map(|card| &*card[at]).collect();
    if cards.iter().all(|[_, back]| !back.is_empty())
        && (are_questions || wordness::likeliest([0, 1].map(side).into_iter()) > 0)
    {
        findings.doubt(Doubt::HintsFirst);
        return Ok((other, Some(word)));
    }
    Ok((word, hint))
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
