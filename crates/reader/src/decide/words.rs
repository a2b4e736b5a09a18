//! The entries on a line, or in a run of words.

use std::borrow::Cow;

use banana_core::words::reading::MAX_ENTRIES;

use super::meaning;
use crate::clutter::marker::split_marker;
use crate::clutter::worksheet::without_blanks;
use crate::guessing::prose;
use crate::structure::{Role, Row, Rows};

/// It begins another spelling of the word above.
pub const OR: &str = "OR ";
/// It stands between the groups of a run: `cap, map | hen, pen`.
pub const GROUP_BAR: &str = " | ";
/// A word may have this many other spellings, or endings in its brackets.
const MOST_FORMS: usize = 4;

pub fn are_single(sample: &[Row]) -> bool {
    sample.iter().filter(|row| !row.cell(0).contains(", ")).count() * 2 > sample.len()
}

pub fn of_line(row: Row, rows: &Rows, is_among_single_words: bool, decided: &mut Rows) {
    let line = row.cell(0);
    match is_among_single_words.then(|| meaning::spellings_in(line)).flatten() {
        Some(spellings) => decided.push(row.line, Role::Entry, &[&spellings]),
        None => add(without_blanks(line), row, 0, rows, decided),
    }
}

pub fn of_run(row: Row, rows: &Rows, decided: &mut Rows) {
    let mut column = 0;
    while column < row.width().min(MAX_ENTRIES + 1) {
        let end = end_of_brackets(row, column);
        let cell = match end - column {
            0 => Cow::from(row.cell(column)),
            _ => Vec::from_iter((column..=end).map(|at| row.cell(at))).join(", ").into(),
        };
        // Neither the label in "Week 4: cat, dog" nor a number in "1. cat 2. dog" is an entry.
        let (label, words) = match cell.contains(':').then(|| cell.split_once(": ")).flatten() {
            Some(labelled) => labelled,
            None if column == 0 && prose::is_numbered_title(&cell) => (&*cell, ""),
            None => ("", &*cell),
        };
        if !label.is_empty() {
            decided.push(row.line, Role::Heading, &[label]);
        }
        for word in in_cell(words).take(MAX_ENTRIES + 1) {
            let word = without_blanks(split_marker(word).1.trim());
            if !word.is_empty() {
                add(word, row, column, rows, decided);
            }
        }
        column = end + 1;
    }
}

/// A run that is written as a sentence ends in `owl and hen.`
fn in_cell(cell: &str) -> impl Iterator<Item = &str> {
    let last = cell.strip_suffix('.').and_then(|words| match words.strip_prefix("and ") {
        Some(last) => Some(("", last)),
        None => words.split_once(" and ").filter(|_| prose::word_count(words) == 3),
    });
    let (words, last) = last.unwrap_or((cell, ""));
    let has_groups = words.contains('|');
    let groups = has_groups.then(|| words.split(GROUP_BAR)).into_iter().flatten();
    groups.chain((!has_groups).then_some(words)).chain([last])
}

/// The commas in `equip (-ped, -ment)` divide nothing.
fn end_of_brackets(row: Row, column: usize) -> usize {
    let is_open = |cell: &str| cell.contains('(') && !cell.contains(')');
    let mut further = (column + 1..).take(MOST_FORMS).take_while(|&at| !row.cell(at).contains('('));
    let end = is_open(row.cell(column)).then(|| further.find(|&at| row.cell(at).contains(')')));
    end.flatten().unwrap_or(column)
}

/// Any spellings that are written under the word, as `OR gray`, join it.
fn add(word: &str, row: Row, column: usize, rows: &Rows, decided: &mut Rows) {
    let cell_of =
        |index: usize| Some(rows.get(index).filter(|row| row.role == Role::Text)?.cell(column));
    let above = (0..row.index).rev().take(MOST_FORMS).map_while(cell_of);
    if word.starts_with(OR)
        && above.take_while(|cell| !cell.is_empty()).any(|cell| !cell.starts_with(OR))
    {
        return;
    }
    decided.push(row.line, Role::Entry, &[word]);
    let below = (row.index + 1..).take(MOST_FORMS).map_while(cell_of);
    for spelling in below.take_while(|cell| cell.starts_with(OR)) {
        decided.extend_cell(&format!(" {spelling}"));
    }
}
