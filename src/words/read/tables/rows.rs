//! Cuts text into rows of cells.

use super::cutter::{Cutter, End, first_line};
use crate::words::problem::Problem;
use crate::words::read::clutter::marker::{self, Marker};
use crate::words::read::collect::LineCounter;
use crate::words::read::format::Separator;

/// How many rows are looked at to tell a text's shape.
pub const SAMPLE_ROWS: usize = 200;
const SAMPLE_BYTES: usize = 256 << 10;

#[derive(Debug)]
pub struct Row {
    pub line: usize,
    /// Untrimmed, so that a hint cut at its own commas can be joined again.
    pub cells: Vec<String>,
    pub marker: Marker,
    /// Whether an empty line comes before it.
    pub after_gap: bool,
    /// Whether the `|---|` of a Markdown table comes after it.
    pub is_above_rule: bool,
    /// Whether it is the rest of a line that has too many cells for one row.
    pub is_overflow: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    /// The row for a report.
    pub fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(" ")
    }

    /// For a table. Words in a run have no limit.
    pub fn within_limit(self) -> Result<Row, Problem> {
        if self.is_overflow { Err(Problem::TooWide { line: self.line }) } else { Ok(self) }
    }

    pub fn is_divided(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    pub fn is_heading(&self) -> bool {
        !self.is_divided() && self.filled().any(|cell| cell.ends_with(':'))
    }
}

pub fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit()) && !cell.contains(char::is_alphabetic)
}

/// How many rows at the top are a title: undivided, and set off by an empty line from the table.
pub fn title_length(rows: &[Row]) -> usize {
    let undivided = rows.iter().take_while(|row| !row.is_divided()).count();
    let is_set_off = rows.get(undivided).is_some_and(|row| row.after_gap);
    if undivided <= 3 && is_set_off { undivided } else { 0 }
}

/// The same, for a text that is known to be a table. If only its first line has no separator, that is
/// a title too, as long as it has several words or the only capital.
pub fn likely_title_length(rows: &[Row]) -> usize {
    let Some((first, rest)) = rows.split_first() else { return 0 };
    let has_capital = |row: &Row| row.cell(0).starts_with(char::is_uppercase);
    let stands_out =
        first.cell(0).contains(' ') || (has_capital(first) && !rest.iter().any(has_capital));
    if rest.len() > 1 && stands_out && !first.is_divided() && rest.iter().all(Row::is_divided) {
        1
    } else {
        title_length(rows)
    }
}

/// The separator that a first line such as `sep=;` gives Excel.
pub fn declared_separator(text: &str) -> Option<Separator> {
    match text.lines().next()?.trim_matches(['"', ' ']).strip_prefix("sep=")?.as_bytes() {
        &[byte] if byte != b'"' => Some(Separator::Cells(byte)),
        _ => None,
    }
}

/// The cells of each row, for a table that is no word list.
pub fn cells(text: &str, separator: u8) -> impl Iterator<Item = Vec<String>> {
    rows(text, Separator::Cells(separator)).map(|row| row.cells)
}

/// The rows that hold something, without comments and without their numbers or bullets.
pub fn rows(text: &str, separator: Separator) -> impl Iterator<Item = Row> {
    let mut lines = LineCounter::new(text);
    let mut offset = declared_separator(text).map_or(0, |_| first_line(text).len());
    let mut cutter = Cutter::new(separator);
    let markers_are_a_column = markers_are_a_column(text);
    let mut after_gap = false;
    let mut is_overflow = false;
    std::iter::from_fn(move || {
        while offset < text.len() {
            let line = lines.line_at(offset);
            let mut marker = Marker::None;
            if !is_overflow {
                let whole = first_line(&text[offset..]);
                if whole.is_empty() || is_comment(whole, separator) {
                    after_gap |= whole.is_empty();
                    offset += whole.len() + 1;
                    continue;
                }
                let mut content;
                (marker, content) = marker::split_marker(whole);
                if marker != Marker::None && !markers_are_a_column {
                    content = content.trim_start();
                }
                offset += whole.len() - content.len();
            }
            let (cells, end, rest) = cutter.cut(&text[offset..]);
            offset = text.len() - rest.len();
            let is_table = separator == Separator::PIPE && end == End::OfLine;
            let is_above_rule = is_table && is_rule(first_line(rest));
            let row = Row { line, cells, marker, after_gap, is_above_rule, is_overflow };
            is_overflow = end == End::OfRoom;
            after_gap =
                row.filled().all(|cell| is_table && cell.trim_matches(['-', ':']).is_empty());
            if !after_gap {
                return Some(row);
            }
        }
        None
    })
}

pub fn is_rule(line: &str) -> bool {
    line.trim_matches(['|', '-', ':', ' ']).is_empty() && line.contains('|') && line.contains('-')
}

/// As much of a text as is needed to tell its shape.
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
