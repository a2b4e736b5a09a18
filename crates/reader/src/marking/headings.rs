//! Which rows are headings, and what else among the words is a note or a rule.

use std::collections::HashSet;

use banana_core::words::SkipReason;

use super::header;
use crate::clutter::marker::Marker;
use crate::column_names::is_column_name;
use crate::prose::{self, OR, word_count};
use crate::structure::{Mark, Role, Row, Rows, Shape};
use crate::titles;

const NOTE: Role = Role::LeftOut(SkipReason::Note);

pub fn mark(rows: &mut Rows, shape: &Shape) {
    mark_headings(rows, shape);
    if matches!(shape, Shape::Lines) {
        rows.set_roles(initials(rows));
        rows.set_roles(notes(rows));
    }
}

pub fn mark_headings(rows: &mut Rows, shape: &Shape) {
    if !matches!(shape, Shape::Fields(_)) {
        rows.set_roles(headings(rows, shape));
    }
}

/// How many rows at the top are a title: undivided, and set off by an empty line from the table.
pub fn title_length(rows: &[Row]) -> usize {
    let undivided = rows.iter().take_while(|row| !row.is_divided()).count();
    let is_set_off = rows.get(undivided).is_some_and(|row| row.after_gap);
    if undivided <= 3 && is_set_off { undivided } else { 0 }
}

/// The same, for a text that is known to have cells. If only its first line has no separator, that is
/// a title too, as long as it has several words or the only capital.
pub fn likely_title_length(rows: &[Row]) -> usize {
    let Some((first, rest)) = rows.split_first() else { return 0 };
    let has_capital = |row: &Row| row.cell(0).starts_with(char::is_uppercase);
    let stands_out =
        first.cell(0).contains(' ') || (has_capital(first) && !rest.iter().any(has_capital));
    let is_alone = !first.is_divided() && rest.iter().all(|row| row.is_divided());
    let names_column = !first.is_divided()
        && is_column_name(first.cell(0))
        && rest.first().is_some_and(|next| next.is_divided());
    if (is_alone && stands_out && rest.len() > 1) || names_column || header::is_under_language(rows)
    {
        1
    } else {
        title_length(rows)
    }
}

fn headings(rows: &Rows, shape: &Shape) -> Vec<(usize, Role)> {
    let sample = rows.sample();
    let is_run = matches!(shape, Shape::Run);
    let title = if is_run { likely_title_length(&sample) } else { 0 };
    let entries = || sample.iter().filter(|row| !row.is_label());
    let is_numbered =
        entries().filter(|row| row.marker == Marker::Number).count() * 2 >= entries().count();
    let numbered =
        sample.iter().filter(|row| !row.is_divided() && titles::is_numbered(&row.text()));
    let has_few_titles =
        numbered.count() * 2 < sample.len() || sample.iter().any(|row| row.is_divided());

    let mut found = Vec::new();
    let mut all = rows.undecided().enumerate().peekable();
    let mut previous: Option<Row> = None;
    let mut has_had_numbers = false;
    while let Some((place, row)) = all.next() {
        let next = all.peek().map(|&(_, next)| next);
        let text = row.filled().next_back().unwrap_or_default();
        let is_phrase = row.marker == Marker::None && text.contains(' ') && !text.starts_with(OR);
        let is_heading = || {
            let is_among_words =
                has_had_numbers && [previous, next].into_iter().flatten().any(is_plain_word);
            let is_above_numbers = next.is_some_and(|next| next.marker == Marker::Number);
            let is_set_off = match (previous, next) {
                (_, None) => false,
                (None, Some(next)) => next.after_gap || is_plain_word(next),
                (Some(previous), Some(next)) => {
                    row.after_gap && !previous.after_gap && !next.after_gap
                }
            };
            let is_labelled_word = is_run && text.contains(": ");
            !is_labelled_word
                && ((is_numbered && (is_above_numbers || !is_among_words))
                    || (has_few_titles && titles::is_numbered(text))
                    || ((is_set_off || is_above_numbers) && titles::is_title(text)))
        };
        let is_label = text.ends_with(':') && (is_run || !row.is_divided());
        if place < title || is_label || (is_phrase && !row.is_divided() && is_heading()) {
            found.push((row.index, Role::Heading));
        }
        has_had_numbers |= row.marker == Marker::Number;
        previous = Some(row);
    }
    found
}

fn is_plain_word(row: Row) -> bool {
    row.marker == Marker::None && !row.is_divided() && !row.is_label() && !row.cell(0).contains(' ')
}

/// Finds a `B` above `baby`, in a list that has several such lines. `A` and `I` alone are words.
fn initials(rows: &Rows) -> Vec<(usize, Role)> {
    let is_initial =
        |(row, next): &(Row, Row)| match (row.cell(0).as_bytes(), next.cell(0).as_bytes()) {
            ([letter @ b'A'..=b'Z'], [first, _, ..]) => *first == letter.to_ascii_lowercase(),
            _ => false,
        };
    let found = Vec::from_iter(rows.undecided().zip(rows.undecided().skip(1)).filter(is_initial));
    found.iter().filter(|_| found.len() > 2).map(|(row, _)| (row.index, NOTE)).collect()
}

/// A section of instructions or of sentences, in a file whose other sections are words.
fn notes(rows: &Rows) -> Vec<(usize, Role)> {
    let is_note =
        |row: &Row| row.cell(0).starts_with(char::is_uppercase) && word_count(row.cell(0)) > 2;
    let is_sentence = |row: &Row| word_count(row.cell(0)) > 4 || prose::is_sentence(row.cell(0));
    let sample = rows.sample();
    if sample.iter().filter(|row| word_count(row.cell(0)) == 1).count() * 2 <= sample.len() {
        return Vec::new();
    }
    let mut found = Vec::new();
    for heading in rows.iter().filter(|row| matches!(row.role, Role::Heading | Role::Comment)) {
        let below = (heading.index + 1..).map_while(|index| rows.get(index));
        let section = below.take_while(|row| matches!(row.role, Role::Text | Role::LeftOut(_)));
        let section = section.filter(|row| row.role == Role::Text);
        let (count, notes) = (section.clone().count(), section.clone().filter(is_note).count());
        if notes * 3 > count * 2
            && count * 2 < sample.len()
            && section.clone().any(|row| is_sentence(&row))
        {
            found.extend(section.map(|row| (row.index, NOTE)));
        }
    }
    found
}

/// Where most entries are single words, a date is a note, and a phrase under a heading is its rule.
pub fn mark_asides(rows: &Rows) {
    let sample = rows.sample();
    let words = || sample.iter().flat_map(|row| row.words().map(|column| row.cell(column)));
    let is_short =
        |cell: &&str| word_count(cell) < 3 || prose::is_run_of_words(cell) || cell.contains(" - ");
    if words().filter(is_short).count() * 2 < words().count() {
        return;
    }
    let has_capitals =
        words().filter(|cell| cell.starts_with(char::is_uppercase)).count() * 2 > words().count();
    let mut is_week = false;
    // These are the columns that have had a word since the last heading.
    let mut begun: Option<HashSet<usize>> = None;
    for row in rows.iter() {
        let is_bare = row.role == Role::Text && row.marked(Mark::Hint).next().is_none();
        if let Some(column) = row.marked(Mark::Heading).next() {
            let cell = row.cell(column);
            let is_under_week = is_week && begun.as_ref().is_some_and(HashSet::is_empty);
            is_week = titles::is_numbered(cell);
            if is_under_week
                && !is_week
                && !row.is_divided()
                && word_count(cell) > 2
                && titles::is_rule(cell)
            {
                row.set(column, Mark::Rule);
            }
            begun = Some(HashSet::new());
        }
        for column in row.words() {
            let cell = row.cell(column);
            if is_bare && titles::is_note(cell) {
                row.set(column, Mark::Note);
            } else if let Some(begun) = begun.as_mut().filter(|begun| !begun.contains(&column)) {
                let stands_out = row.marker == Marker::None
                    && (row.cut_at == Some('\t') || !row.is_divided())
                    && (!has_capitals || word_count(cell) > 4);
                if is_bare && stands_out && !prose::is_run_of_words(cell) && titles::is_rule(cell) {
                    row.set(column, Mark::Rule);
                } else {
                    begun.insert(column);
                }
            }
        }
    }
}
