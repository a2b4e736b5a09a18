//! Cuts text into rows of cells.

use banana_core::words::reading::{MAX_COLUMNS, Separator};

use super::cutter::{Cutter, first_line};
use crate::clutter::marker::{self, Marker};
use crate::line_counter::LineCounter;
use crate::structure::{Rows, SAMPLE_ROWS, Start};

const SAMPLE_BYTES: usize = 256 << 10;

/// The separator that a first line such as `sep=;` gives Excel.
pub fn declared_separator(text: &str) -> Option<Separator> {
    match text.lines().next()?.trim_matches(['"', ' ']).strip_prefix("sep=")?.as_bytes() {
        &[byte] if byte != b'"' => Some(Separator::Cells(byte)),
        _ => None,
    }
}

/// The cells of the first `most` rows, for a table that is no word list.
pub fn cells(text: &str, separator: u8, most: usize) -> Vec<Vec<String>> {
    let rows = first(text, Separator::Cells(separator), most);
    rows.iter().map(|row| row.cells().take(MAX_COLUMNS).map(str::to_owned).collect()).collect()
}

/// Reads as many rows as are needed to tell a text's shape.
pub fn sample(text: &str, separator: Separator) -> Rows {
    first(head(text), separator, SAMPLE_ROWS)
}

fn first(text: &str, separator: Separator, most: usize) -> Rows {
    let mut rows = Rows::default();
    cut(text, separator, most, &mut rows);
    rows
}

pub fn read(text: &str, separator: Separator, rows: &mut Rows) {
    cut(text, separator, usize::MAX, rows);
}

/// Adds the rows that hold something, without comments and without their numbers or bullets.
fn cut(text: &str, separator: Separator, mut most: usize, rows: &mut Rows) {
    let mut lines = LineCounter::new(text);
    let mut rest = &text[declared_separator(text).map_or(0, |_| first_line(text).len())..];
    let mut cutter = Cutter::new(separator);
    let markers_are_a_column = markers_are_a_column(text);
    let is_markdown = separator == Separator::PIPE;
    let mut after_gap = false;
    while !rest.is_empty() && most > 0 && !rows.is_full() {
        let whole = first_line(rest);
        if whole.is_empty() || is_comment(whole, separator) {
            after_gap |= whole.is_empty();
            rest = rest.get(whole.len() + 1..).unwrap_or_default();
            continue;
        }
        let (marker, mut content) = marker::split_marker(whole);
        if marker != Marker::None && !markers_are_a_column {
            content = content.trim_start();
        }
        let line = lines.line_at(text.len() - rest.len());
        rows.begin(Start {
            line,
            marker,
            after_gap,
            cut_at: Some(separator.sign()),
            ..Start::default()
        });
        rest = cutter.cut(&rest[whole.len() - content.len()..], rows);
        rest = rest.strip_prefix('\n').unwrap_or(rest);
        let is_dashes = |cell: &str| is_markdown && cell.trim_matches(['-', ':']).is_empty();
        after_gap = rows.last().is_some_and(|row| row.filled().all(is_dashes));
        if after_gap {
            rows.pop();
        } else {
            most -= 1;
            if is_markdown && is_rule(first_line(rest)) {
                rows.mark_above_rule();
            }
        }
    }
}

pub fn is_rule(line: &str) -> bool {
    line.trim_matches(['|', '-', ':', ' ']).is_empty() && line.contains('|') && line.contains('-')
}

/// Returns as much of a text as is needed to tell its shape.
pub fn head(text: &str) -> &str {
    let end = (0..=SAMPLE_BYTES.min(text.len())).rfind(|&at| text.is_char_boundary(at));
    &text[..end.unwrap_or(0)]
}

/// A tab after every number makes the numbers a column; after only some, it is spacing.
fn markers_are_a_column(text: &str) -> bool {
    let mut marked = text.lines().take(SAMPLE_ROWS).map(marker::split_marker);
    marked.all(|(marker, rest)| marker == Marker::None || rest.starts_with('\t'))
}

/// A `#` alone in the first cell heads a column of numbers.
fn is_comment(line: &str, separator: Separator) -> bool {
    line.trim_start().strip_prefix('#').is_some_and(|rest| match separator {
        Separator::Cells(byte) => byte == b' ' || !rest.starts_with(char::from(byte)),
        _ => true,
    })
}
