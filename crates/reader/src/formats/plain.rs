//! Plain text: an entry a line, or words in a run.

use banana_core::words::reading::Separator;

use super::delimited;
use crate::clutter::marker::{Marker, split_marker};
use crate::structure::{Rows, SAMPLE_ROWS, Start};

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub is_indented: bool,
    pub marker: Marker,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn ends_in_colon(&self) -> bool {
        self.text.ends_with(':')
    }
}

/// The lines that hold something, trimmed and without their numbers or bullets.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let counted = counts_up(text);
    (1..).zip(text.lines()).filter_map(move |(number, line)| {
        let is_indented = line.starts_with('\t');
        let line = line.trim();
        let (marker, text) = match bare_number(line) {
            Some((_, rest)) if counted => (Marker::Number, rest),
            _ => split_marker(line),
        };
        let text = text.trim();
        (!text.is_empty() && !line.starts_with('#')).then_some(Line {
            number,
            is_indented,
            marker,
            text,
        })
    })
}

pub fn read_lines(text: &str, rows: &mut Rows) {
    let mut previous = 0;
    for Line { number, marker, text, .. } in lines(text) {
        let after_gap = number > previous + 1;
        rows.begin(Start { line: number, marker, after_gap, ..Start::default() });
        rows.add_cell(text);
        previous = number;
    }
}

pub fn read_run(text: &str, rows: &mut Rows) {
    // The commas in `equip (-ped, -ment)` divide nothing.
    let is_used = |byte: &u8| {
        lines(text).any(|line| {
            line.text.split(['(', ')']).step_by(2).any(|outside| outside.as_bytes().contains(byte))
        })
    };
    let separator = [b'\t', b',', b';'].into_iter().find(is_used).unwrap_or(b' ');
    delimited::read(text, Separator::Cells(separator), rows);
}

fn bare_number(line: &str) -> Option<(u32, &str)> {
    if !line.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let (number, rest) = line.split_once(char::is_whitespace)?;
    Some((number.parse().ok()?, rest))
}

/// "1 cat, 2 dog" is a numbered list and "101 Dalmatians" is not: only numbering counts up.
fn counts_up(text: &str) -> bool {
    let sample = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(SAMPLE_ROWS);
    let numbers: Vec<Option<u64>> =
        sample.map(|line| bare_number(line).map(|(number, _)| number.into())).collect();
    let steps =
        numbers.windows(2).filter(|pair| matches!(pair, [Some(a), Some(b)] if a + 1 == *b)).count();
    steps > 0 && (steps + 1) * 2 > numbers.len()
}
