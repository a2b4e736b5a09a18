//! A table whose every column is words: one for each week, or `Word 1` to `Word 10`.

use crate::clutter::worksheet::is_text;
use crate::column_names::{self, is_column_name, is_language};
use crate::structure::{Mark, Role, Row, Rows};
use crate::titles;
use crate::wordness::{self, Tongue};

/// The headings may be under a title.
const MOST_ROWS_ABOVE: usize = 4;

pub fn is_across(rows: &[Row]) -> bool {
    let has_headings = rows.iter().take(MOST_ROWS_ABOVE).any(|&row| !numbered(row).is_empty());
    rows.len() > 1 && (has_headings || has_named_lists(rows))
}

fn stem(heading: &str) -> Option<&str> {
    Some(heading.split_once(|c: char| c.is_ascii_digit())?.0)
}

fn names_word(heading: &str) -> bool {
    stem(heading).is_some_and(|stem| column_names::tidy(stem) == "word")
}

/// Returns the columns that it heads: two or more that differ only in their numbers, or that are titles.
fn numbered(row: Row) -> Vec<usize> {
    let stem = |at: usize| stem(row.cell(at));
    let is_numbered = |&at: &usize| {
        stem(at).is_some_and(|stem| stem.starts_with(char::is_uppercase) || stem.ends_with(' '))
            || titles::is_numbered(row.cell(at))
    };
    let parts = Vec::from_iter((0..row.width()).filter(is_numbered));
    let is_alike = |&at: &usize| stem(at) == stem(parts[0]) || titles::is_numbered(row.cell(at));
    let names_hint =
        |&at: &usize| stem(at).is_some_and(is_column_name) && !names_word(row.cell(at));
    let is_headings = parts.len() > 1
        && parts.len() * 2 >= row.filled().count()
        && parts.iter().all(is_alike)
        && !parts.iter().any(names_hint)
        && (parts.len() > 2 || !names_word(row.cell(parts[0])));
    if is_headings { parts } else { Vec::new() }
}

/// Columns of single words are not each other's hints if they end at different rows, or are all English.
fn has_named_lists(rows: &[Row]) -> bool {
    let Some((top, body)) = rows.split_first() else { return false };
    let is_title = |cell: &str| {
        cell.starts_with(char::is_uppercase) && !is_column_name(cell) && !is_language(cell)
    };
    let length = |at: usize| body.iter().take_while(|row| !row.cell(at).is_empty()).count();
    let words = || body.iter().filter(|row| row.is_divided()).flat_map(|row| row.filled());
    let is_english = |at| wordness::tongue(body.iter().map(|row| row.cell(at))) == Tongue::English;
    let is_ragged = || top.width() > 2 && top.columns().any(|at| length(at) != length(0));
    top.is_divided()
        && top.cells().map(str::trim).all(is_title)
        && top.columns().all(|at| length(at) > 1)
        && words().all(|word| !word.contains(' '))
        && words().filter(|word| word.starts_with(char::is_lowercase)).count() * 2 > words().count()
        && (is_ragged() || top.columns().all(is_english))
}

/// Further headings may follow further down, for the weeks that did not fit. Returns the heading of
/// the first column.
pub fn mark(rows: &mut Rows) -> String {
    let is_named = has_named_lists(&rows.sample());
    let mut above = Vec::new();
    let mut top: Option<(Row, Vec<usize>)> = None;
    for row in rows.undecided() {
        let is_weeks = |row: Row| row.filled().any(titles::is_numbered);
        let parts = match &top {
            None if is_named => row.columns().collect(),
            // Among weeks, a row of dates is only their notes.
            Some((top, _)) if is_weeks(*top) && !is_weeks(row) => Vec::new(),
            _ => numbered(row),
        };
        match &top {
            _ if !parts.is_empty() => {
                if !names_word(row.cell(parts[0])) {
                    let lists = row.columns().filter(|&column| {
                        !is_column_name(row.cell(column))
                            && (parts.contains(&column) || !repeats(rows, row, column))
                    });
                    for column in lists {
                        row.set(column, Mark::Heading);
                    }
                }
                top = Some((row, parts));
            }
            None => above.push((row.index, Role::Heading)),
            Some(_) if row.is_divided() && row.filled().all(is_column_name) => {}
            Some((top, parts)) if names_word(top.cell(parts[0])) => mark_row(row, parts),
            Some((top, _)) => mark_columns(row, *top),
        }
    }
    let name = top.map(|(top, _)| top.cell(0).to_owned());
    rows.set_roles(above);
    name.unwrap_or_default()
}

/// A column that says `done` all the way down is no list.
fn repeats(rows: &Rows, top: Row, column: usize) -> bool {
    let [first, second] = [1, 2].map(|down| Some(rows.get(top.index + down)?.cell(column)));
    first == second && first.is_some_and(is_text)
}

/// The row is a part, which the column before the words names.
fn mark_row(row: Row, words: &[usize]) {
    row.set(0, Mark::Heading);
    for column in row.columns().filter(|column| words.contains(column)) {
        row.set(column, Mark::Word);
    }
}

/// Under each heading the first text is the word, since a merged heading begins over the numbers.
fn mark_columns(row: Row, top: Row) {
    let mut next = Mark::Unused;
    for column in 0..row.width() {
        if top.mark(column) == Mark::Heading {
            next = Mark::Words;
        } else if !top.cell(column).is_empty() && !is_column_name(top.cell(column)) {
            next = Mark::Unused;
        }
        if is_text(row.cell(column)) {
            row.set(column, next);
            next = if next == Mark::Words { Mark::Hint } else { Mark::Unused };
        }
    }
}
