//! Columns that are only lined up with spaces, as they are when copied from a PDF.

use super::marker::{Marker, split_marker};
use crate::prose::word_count;
use crate::structure::SAMPLE_ROWS;

const GAP: &str = "  ";
const MOST_COLUMNS: usize = 50;

/// One gap is left alone, since it may stand between a word and its hint.
pub fn with_separators(text: String) -> String {
    let sample = || text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE_ROWS);
    if sample().filter_map(separated).count() * 2 <= sample().count() {
        return text;
    }
    let lines = text.lines().map(|line| separated(line).unwrap_or_else(|| line.to_owned()));
    lines.map(|line| line + "\n").collect()
}

fn separated(line: &str) -> Option<String> {
    if line.contains(['\t', '|', ';']) || line.contains(" - ") || line.len() > 20 * MOST_COLUMNS {
        return None;
    }
    let are_words = |cells: &[&str]| {
        cells.iter().map(|cell| split_marker(cell).1.trim()).all(|word| {
            word.starts_with(char::is_alphabetic) && !word.ends_with(',') && word_count(word) <= 3
        })
    };
    let spaced = Vec::from_iter(line.split(GAP).map(str::trim).filter(|cell| !cell.is_empty()));
    let (cells, separator) = match numbered(line.trim()) {
        numbered if numbered.len() > 1 => (numbered, "\t"),
        _ if spaced.len() > 2 => (spaced, ","),
        _ => return None,
    };
    are_words(&cells).then(|| cells.join(separator))
}

/// Splits a line such as `1. cat 2. dog`.
fn numbered(line: &str) -> Vec<&str> {
    let is_number = |&at: &usize| {
        line[at..].starts_with(|c: char| c.is_ascii_digit())
            && split_marker(&line[at..]).0 == Marker::Number
    };
    let words = std::iter::once(0).chain(line.match_indices(' ').map(|(at, _)| at + 1));
    let starts = Vec::from_iter(words.filter(is_number).chain([line.len()]));
    let cells = starts.windows(2).map(|pair| line[pair[0]..pair[1]].trim());
    cells.filter(|_| starts[0] == 0).collect()
}
