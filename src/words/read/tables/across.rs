//! A table with a column for each part, under headings such as `Week 1` and `Week 2`.

use super::header;
use super::rows::Row;
use crate::words::entry::SkipReason;
use crate::words::problem::{MAX_ENTRIES, Problem};
use crate::words::read::clutter::marker::split_marker;
use crate::words::read::collect::Collector;
use crate::words::read::guessing::prose;

/// The headings may be under a title.
const MOST_ROWS_ABOVE: usize = 4;

pub fn is_across(rows: &[Row]) -> bool {
    rows.len() > 1 && rows.iter().take(MOST_ROWS_ABOVE).any(|row| !parts_of(row).is_empty())
}

/// The columns that it heads: two or more that differ only in their numbers, or that are titles.
fn parts_of(row: &Row) -> Vec<usize> {
    let stem =
        |at: usize| row.cell(at).split_once(|c: char| c.is_ascii_digit()).map(|(stem, _)| stem);
    let is_numbered = |&at: &usize| {
        stem(at).is_some_and(|stem| stem.starts_with(char::is_uppercase) || stem.ends_with(' '))
    };
    let parts = Vec::from_iter((0..row.cells.len()).filter(is_numbered));
    let is_alike =
        |&at: &usize| stem(at) == stem(parts[0]) || prose::is_numbered_title(row.cell(at));
    let names_column = |&at: &usize| stem(at).is_some_and(header::is_column_name);
    let is_headings = parts.len() > 1
        && parts.len() * 2 >= row.filled().count()
        && parts.iter().all(is_alike)
        && !parts.iter().any(names_column);
    if is_headings { parts } else { Vec::new() }
}

/// Further headings may follow further down, for the weeks that did not fit.
pub fn read(rows: impl Iterator<Item = Row>, found: &mut Collector) -> Result<(), Problem> {
    let mut rows = rows.peekable();
    let mut cells = 0;
    while let Some(headings) = rows.next() {
        let parts = parts_of(&headings);
        if parts.is_empty() {
            found.skip(headings.line, &headings.text(), SkipReason::Heading);
            continue;
        }
        let mut body = Vec::new();
        while let Some(row) = rows.next_if(|row| parts_of(row).is_empty()) {
            cells += row.cells.len().max(headings.cells.len());
            if cells > MAX_ENTRIES {
                return Err(Problem::TooManyEntries);
            }
            body.push(row.within_limit()?);
        }
        let has_words =
            |at: usize| body.iter().any(|row| row.cell(at).contains(char::is_alphabetic));
        let is_hints = |at: usize| {
            !parts.contains(&at)
                && (headings.cell(at).is_empty() || header::is_column_name(headings.cell(at)))
        };
        // A column of challenge words may stand beside the weeks.
        for column in (0..headings.cells.len()).filter(|&at| !is_hints(at)) {
            // A merged heading begins over the numbers.
            let is_merged = !has_words(column) && is_hints(column + 1);
            let word = column + usize::from(is_merged);
            let is_wanted = has_words(word) && found.wants(headings.cell(column));
            for row in body.iter().filter(|row| is_wanted && !row.cell(word).is_empty()) {
                let hint = if is_hints(word + 1) { row.cell(word + 1) } else { "" };
                let hint = Some(hint).filter(|hint| hint.contains(char::is_alphabetic));
                found.add(
                    row.line,
                    split_marker(row.cell(word)).1.trim(),
                    hint.unwrap_or_default(),
                );
            }
        }
    }
    Ok(())
}
