//! Plain text: an entry a line, or words in a run.

use crate::words::entry::SkipReason;
use crate::words::problem::{MAX_COLUMNS, MAX_ENTRIES};
use crate::words::read::clutter::marker::{Marker, split_marker};
use crate::words::read::clutter::worksheet;
use crate::words::read::collect::Collector;
use crate::words::read::format::Separator;
use crate::words::read::guessing::prose;
use crate::words::read::meaning;
use crate::words::read::tables::header;
use crate::words::read::tables::rows::{self, SAMPLE_ROWS};

/// It begins another spelling of the word above.
const OR: &str = "OR ";
/// It stands between the groups of a run: `cap, map | hen, pen`.
pub const GROUP_BAR: &str = " | ";

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub is_indented: bool,
    marker: Marker,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn ends_in_colon(&self) -> bool {
        self.text.ends_with(':')
    }

    /// Whether, as a file's only line, it is several words and not one phrase.
    pub fn is_run_of_words(&self) -> bool {
        let is_one_item =
            self.marker != Marker::None && !self.text.split_whitespace().any(rows::is_number);
        !is_one_item && self.text.split_whitespace().nth(2).is_some()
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

pub fn read_lines(text: &str, found: &mut Collector) {
    let numbered =
        is_numbered(lines(text).filter(|line| !line.ends_in_colon()).map(|line| line.marker));
    let sample = || lines(text).take(SAMPLE_ROWS);
    let has_few_titles =
        sample().filter(|line| prose::is_numbered_title(line.text)).count() * 2 < sample().count();
    let has_single_words =
        sample().filter(|line| !line.text.contains(", ")).count() * 2 > sample().count();
    let mut all = lines(text).peekable();
    let mut previous = None;
    let mut has_had_numbers = false;
    while let Some(line) = all.next() {
        let next = all.peek().copied();
        let is_heading =
            is_unnumbered_phrase(line.marker, line.text) && !line.text.starts_with(OR) && {
                let is_plain = |line: Line| {
                    line.marker == Marker::None && !line.text.contains(' ') && !line.ends_in_colon()
                };
                let is_among_words = has_had_numbers
                    && (previous.is_some_and(is_plain) || next.is_some_and(is_plain));
                let is_above_numbers = next.is_some_and(|next| next.marker == Marker::Number);
                let is_set_off =
                    previous.is_none() && next.is_some_and(|next| next.number > line.number + 1);
                (numbered && (is_above_numbers || !is_among_words))
                    || (has_few_titles && prose::is_numbered_title(line.text))
                    || ((is_set_off || is_above_numbers) && prose::is_title(line.text))
            };
        if is_heading || line.ends_in_colon() {
            found.skip(line.number, line.text, SkipReason::Heading);
        } else if let Some(spellings) =
            meaning::spellings_in(line.text).filter(|_| has_single_words)
        {
            found.add(line.number, &spellings, "");
        } else {
            let above = found.entries.len().checked_sub(1);
            add_below(above, line.number, worksheet::without_blanks(line.text), found);
        }
        has_had_numbers |= line.marker == Marker::Number;
        previous = Some(line);
    }
}

/// `above` is the index of the entry that stands over it. Returns the same for the next line.
fn add_below(
    above: Option<usize>,
    line: usize,
    text: &str,
    found: &mut Collector,
) -> Option<usize> {
    if let Some((index, spelling)) = above.zip(text.strip_prefix(OR)) {
        found.add_spelling(index, spelling);
        return above;
    }
    let next = found.entries.len();
    found.add(line, text, "");
    (next < found.entries.len()).then_some(next)
}

pub fn read_run(text: &str, found: &mut Collector) {
    let is_used = |byte: &u8| lines(text).any(|line| line.text.as_bytes().contains(byte));
    let separator = Separator::Cells([b',', b';', b'\t'].into_iter().find(is_used).unwrap_or(b' '));
    let sample: Vec<_> = rows::rows(rows::head(text), separator).take(SAMPLE_ROWS).collect();
    let title = match &sample[..] {
        [first, next, ..]
            if !first.is_divided()
                && next.is_divided()
                && header::is_column_name(first.cell(0)) =>
        {
            1
        }
        _ => rows::likely_title_length(&sample),
    };
    let mut headings = lines(text)
        .filter(|line| line.ends_in_colon() || (sample.len() > 1 && is_title_of_run(line.text)))
        .map(|line| line.number)
        .peekable();
    let mut above = [None; MAX_COLUMNS];
    for (index, row) in rows::rows(text, separator).enumerate() {
        while headings.next_if(|&line| line < row.line).is_some() {}
        if found.is_full() {
            return;
        } else if headings.peek() == Some(&row.line) || index < title {
            found.skip(row.line, &row.text(), SkipReason::Heading);
            continue;
        }
        for (cell, above) in row.cells.iter().zip(&mut above) {
            // Neither the label in "Week 4: cat, dog" nor a number in "1. cat 2. dog" is an entry.
            let (label, words) = cell.trim().split_once(": ").unwrap_or(("", cell));
            if !label.is_empty() {
                found.skip(row.line, label, SkipReason::Heading);
            }
            for word in words.split(GROUP_BAR).take(MAX_ENTRIES + 1) {
                match worksheet::without_blanks(split_marker(word).1.trim()) {
                    "" => {}
                    word => *above = add_below(*above, row.line, word, found),
                }
            }
        }
    }
}

fn is_title_of_run(line: &str) -> bool {
    let line = line.trim_end_matches([',', ';', '\t']);
    !line.contains([',', ';', '\t', ':']) && prose::is_numbered_title(line)
}

pub fn is_numbered(markers: impl Iterator<Item = Marker>) -> bool {
    let sample: Vec<Marker> = markers.take(SAMPLE_ROWS).collect();
    sample.iter().filter(|&&marker| marker == Marker::Number).count() * 2 >= sample.len()
}

pub fn is_unnumbered_phrase(marker: Marker, text: &str) -> bool {
    marker == Marker::None && text.contains(char::is_whitespace)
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
