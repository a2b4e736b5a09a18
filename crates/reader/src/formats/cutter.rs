//! Cuts one row off a text. Unlike a strict CSV reader it allows a space before a quoted cell, and
//! takes a stray quote for a plain character, so that it swallows no later lines.

use banana_core::words::reading::{MAX_COLUMNS, Separator};

use super::symbol;
use crate::structure::Rows;

const MAX_QUOTED_BYTES: usize = 64 << 10;

pub struct Cutter {
    separator: Separator,
    csv: csv_core::Reader,
    unquoted: Vec<u8>,
}

pub fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or_default()
}

impl Cutter {
    pub fn new(separator: Separator) -> Cutter {
        let mut csv = csv_core::ReaderBuilder::new();
        if let Separator::Cells(byte) = separator {
            csv.delimiter(byte);
        }
        Cutter { separator, csv: csv.build(), unquoted: vec![0; MAX_QUOTED_BYTES] }
    }

    /// Adds the cells to the last of `rows`, and returns the text from the end of their line.
    pub fn cut<'a>(&mut self, text: &'a str, rows: &mut Rows) -> &'a str {
        if let Separator::Cells(byte) = self.separator {
            return self.cut_cells(text, byte, rows);
        }
        let line = first_line(text);
        let pair = symbol::cut(line, self.separator);
        rows.add_cell(pair.map_or(line, |(word, _)| word));
        if let Some((_, hint)) = pair {
            rows.add_cell(hint);
        }
        &text[line.len()..]
    }

    fn cut_cells<'a>(&mut self, mut text: &'a str, byte: u8, rows: &mut Rows) -> &'a str {
        let separator = char::from(byte);
        for column in 0.. {
            // A spreadsheet may write out every one of its empty columns.
            if column >= MAX_COLUMNS {
                text = text.trim_start_matches(separator);
                if text.is_empty() || text.starts_with('\n') || rows.is_full() {
                    break;
                }
            }
            if let Some((cell, rest)) = self.quoted_cell(text, separator) {
                rows.add_cell(&cell);
                text = rest;
            } else {
                let end = text.bytes().position(|next| next == byte || next == b'\n');
                let (cell, rest) = text.split_at(end.unwrap_or(text.len()));
                rows.add_cell(cell);
                text = rest;
            }
            match text.strip_prefix(separator) {
                Some(next) => text = next,
                None => break,
            }
        }
        text
    }

    fn quoted_cell<'a>(&mut self, text: &'a str, separator: char) -> Option<(String, &'a str)> {
        let text = text.trim_start_matches(|c| c == ' ' && c != separator);
        let after_quote = text.strip_prefix('"')?;
        self.csv.reset();
        let (result, read, written) = self.csv.read_field(text.as_bytes(), &mut self.unquoted);
        let (raw, rest) = match result {
            csv_core::ReadFieldResult::Field { .. } => text.split_at(read - 1),
            csv_core::ReadFieldResult::InputEmpty => (text, ""),
            _ => return None,
        };
        let inside = raw[1..].trim_end_matches(' ').strip_suffix('"')?;
        if inside.replace("\"\"", "").contains('"') {
            return None;
        }
        match inside.split_once('\n') {
            // An unclosed quote has met another, such as that of `12"`.
            Some((cell, below))
                if below.lines().all(|line| is_a_row(line, separator)) && !below.is_empty() =>
            {
                Some((cell.to_owned(), &after_quote[cell.len()..]))
            }
            _ => Some((String::from_utf8_lossy(&self.unquoted[..written]).into_owned(), rest)),
        }
    }
}

/// A separator with no space after it shows a row, since prose has a space after its commas.
fn is_a_row(line: &str, separator: char) -> bool {
    line.split_once(separator).is_some_and(|(word, hint)| {
        word.starts_with(char::is_alphabetic)
            && word.split(' ').count() <= 3
            && hint.starts_with(char::is_alphabetic)
    })
}
