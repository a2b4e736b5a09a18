//! Cuts one row off a text. Unlike a strict CSV reader it allows a space before a quoted cell, and
//! takes a stray quote for a plain character, so that it swallows no later lines.

use super::symbol;
use crate::words::problem::MAX_COLUMNS;
use crate::words::read::format::Separator;

const MAX_QUOTED_BYTES: usize = 64 << 10;

pub struct Cutter {
    separator: Separator,
    csv: csv_core::Reader,
    unquoted: Vec<u8>,
}

/// Why a row ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    OfLine,
    OfRoom,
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

    /// The cells, and the text that follows them.
    pub fn cut<'a>(&mut self, text: &'a str) -> (Vec<String>, End, &'a str) {
        let (cells, end, rest) = match self.separator {
            Separator::Cells(byte) => self.cut_cells(text, char::from(byte)),
            other => {
                let line = first_line(text);
                let cells = symbol::cut(line, other).map_or_else(
                    || vec![line.into()],
                    |(word, hint)| vec![word.into(), hint.into()],
                );
                (cells, End::OfLine, &text[line.len()..])
            }
        };
        (cells, end, if end == End::OfLine { rest.get(1..).unwrap_or_default() } else { rest })
    }

    fn cut_cells<'a>(&mut self, mut text: &'a str, separator: char) -> (Vec<String>, End, &'a str) {
        let mut cells = Vec::new();
        while cells.len() < MAX_COLUMNS {
            let (cell, rest) = self.quoted_cell(text, separator).unwrap_or_else(|| {
                let (cell, rest) =
                    text.split_at(text.find([separator, '\n']).unwrap_or(text.len()));
                (cell.to_owned(), rest)
            });
            cells.push(cell);
            match rest.strip_prefix(separator) {
                Some(next) => text = next,
                None => return (cells, End::OfLine, rest),
            }
        }
        // A spreadsheet may write out every one of its empty columns.
        let rest = text.trim_start_matches(separator);
        (
            cells,
            if rest.is_empty() || rest.starts_with('\n') { End::OfLine } else { End::OfRoom },
            rest,
        )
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
