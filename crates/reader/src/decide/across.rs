//! A table whose every column is words: one for each week, or `Word 1` to `Word 10`.

use banana_core::words::Problem;
use banana_core::words::reading::MAX_ENTRIES;

use crate::clutter::marker::split_marker;
use crate::column_names::{self, is_column_name, is_language};
use crate::guessing::prose;
use crate::structure::{Role, Row, Rows};

/// The headings may be under a title.
const MOST_ROWS_ABOVE: usize = 4;

pub fn is_across(rows: &[Row]) -> bool {
    let has_headings = rows.iter().take(MOST_ROWS_ABOVE).any(|&row| !numbered(row).is_empty());
    rows.len() > 1 && (has_headings || is_ragged(rows))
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
            || prose::is_numbered_title(row.cell(at))
    };
    let parts = Vec::from_iter((0..row.width()).filter(is_numbered));
    let is_alike =
        |&at: &usize| stem(at) == stem(parts[0]) || prose::is_numbered_title(row.cell(at));
    let names_hint =
        |&at: &usize| stem(at).is_some_and(is_column_name) && !names_word(row.cell(at));
    let is_headings = parts.len() > 1
        && parts.len() * 2 >= row.filled().count()
        && parts.iter().all(is_alike)
        && !parts.iter().any(names_hint)
        && (parts.len() > 2 || !names_word(row.cell(parts[0])));
    if is_headings { parts } else { Vec::new() }
}

/// Columns of single words that end at different rows cannot be the forms or the hints of each other.
fn is_ragged(rows: &[Row]) -> bool {
    let Some((top, body)) = rows.split_first() else { return false };
    let is_title = |cell: &str| {
        cell.starts_with(char::is_uppercase) && !is_column_name(cell) && !is_language(cell)
    };
    let length = |at: usize| body.iter().take_while(|row| !row.cell(at).is_empty()).count();
    let is_unbroken =
        |at: usize| length(at) > 1 && body[length(at)..].iter().all(|row| row.cell(at).is_empty());
    let words = || body.iter().flat_map(|row| row.filled());
    top.width() > 2
        && top.cells().map(str::trim).all(is_title)
        && (0..top.width()).all(is_unbroken)
        && (1..top.width()).any(|at| length(at) != length(0))
        && words().all(|word| !word.contains(' '))
        && words().filter(|word| word.starts_with(char::is_lowercase)).count() * 2 > words().count()
}

/// Further headings may follow further down, for the weeks that did not fit.
pub fn read(rows: &Rows, decided: &mut Rows) -> Result<(), Problem> {
    let is_ragged = is_ragged(&rows.sample());
    let mut rows = rows.iter().peekable();
    let mut cells = 0;
    while let Some(top) = rows.next() {
        let parts = if is_ragged { Vec::from_iter(0..top.width()) } else { numbered(top) };
        if top.role != Role::Text {
            decided.copy(top);
            continue;
        } else if parts.is_empty() {
            decided.push(top.line, Role::Heading, &[&top.text()]);
            continue;
        }
        let mut body = Vec::new();
        while let Some(row) =
            rows.next_if(|&row| row.role != Role::Text || numbered(row).is_empty())
        {
            cells += row.width().max(top.width());
            if cells > MAX_ENTRIES {
                return Err(Problem::TooManyEntries);
            }
            match row.role {
                Role::Text => body.push(row),
                _ => decided.copy(row),
            }
        }
        if names_word(top.cell(parts[0])) {
            read_rows(top, &parts, &body, decided);
        } else {
            read_columns(top, &parts, &body, decided);
        }
    }
    Ok(())
}

/// Each row is a part, which the column before the words names.
fn read_rows(top: Row, words: &[usize], body: &[Row], decided: &mut Rows) {
    for row in body {
        let name = match row.cell(0) {
            _ if words[0] == 0 => String::new(),
            number if prose::is_number(number) => format!("{} {number}", top.cell(0)),
            name => name.to_owned(),
        };
        decided.push(row.line, Role::Comment, &[&name]);
        for word in words.iter().map(|&at| row.cell(at)).filter(|word| !word.is_empty()) {
            decided.push(row.line, Role::Entry, &[word]);
        }
    }
}

fn read_columns(top: Row, parts: &[usize], body: &[Row], decided: &mut Rows) {
    let has_words = |at: usize| body.iter().any(|row| row.cell(at).contains(char::is_alphabetic));
    let is_hints = |at: usize| {
        !parts.contains(&at) && (top.cell(at).is_empty() || is_column_name(top.cell(at)))
    };
    // A column of challenge words may stand beside the weeks.
    for column in (0..top.width()).filter(|&at| !is_hints(at)) {
        // A merged heading begins over the numbers.
        let word = column + usize::from(!has_words(column) && is_hints(column + 1));
        if !has_words(word) {
            continue;
        }
        decided.push(top.line, Role::Comment, &[top.cell(column)]);
        let has_hints = is_hints(word + 1);
        for row in body.iter().filter(|row| !row.cell(word).is_empty()) {
            let hint = Some(row.cell(word + 1))
                .filter(|hint| has_hints && hint.contains(char::is_alphabetic));
            let word = split_marker(row.cell(word)).1.trim();
            decided.push(row.line, Role::Entry, &[word, hint.unwrap_or_default()]);
        }
    }
}
