//! How well one separator fits a text.

use banana_core::words::reading::Separator;
use banana_core::words::{Doubt, Format, ReadOptions};

use crate::clutter::marker::{Marker, split_marker};
use crate::decide::header::Header;
use crate::decide::words::GROUP_BAR;
use crate::decide::{across, headings};
use crate::guessing::prose;
use crate::structure::{Row, Rows};

/// The first rows of a text as one separator would cut them.
pub struct Split<'a> {
    pub separator: Separator,
    rows: Vec<Row<'a>>,
}

impl Split<'_> {
    pub fn new(separator: Separator, rows: &Rows) -> Split<'_> {
        Split { separator, rows: rows.iter().filter(|row| !row.is_label()).collect() }
    }

    pub fn has_header(&self, options: &ReadOptions) -> bool {
        let header = Header::find(&self.rows, options);
        // "word, term, answer" alone is a run of words, and "Hint: think hard" is no header.
        header.is_some_and(|header| {
            self.rows[header.row].is_divided()
                && (self.rows.len() > 1 || header.names_both())
                && (options.names_columns() || !self.is_run() || !header.could_be_words(&self.rows))
        })
    }

    pub fn has_parts_across(&self) -> bool {
        matches!(self.separator, Separator::Cells(_)) && across::is_across(&self.rows)
    }

    /// `Nouns: a fox, the hill, a star` is an example. A word with its synonyms has no capital.
    pub fn is_labelled_runs(&self) -> bool {
        let is_labelled = |row: &Row| {
            let words = Vec::from_iter(row.cell(1).split([',', ';']).map(str::trim));
            row.cell(0).starts_with(char::is_uppercase)
                && words.len() >= 3
                && words.iter().all(|word| {
                    word.starts_with(char::is_lowercase) && word.split(' ').count() <= 2
                })
        };
        let labelled = self.rows.iter().filter(|row| is_labelled(row)).count();
        self.separator == Separator::Colon && labelled > 1 && labelled * 2 > self.rows.len()
    }

    pub fn is_in_every_row(&self) -> bool {
        self.rows.iter().all(|row| row.width() > 1)
    }

    /// Whether it is too rare to make a table, yet too common to be sure that it is punctuation.
    pub fn could_be_hints(&self) -> bool {
        let divided = self.rows.iter().filter(|row| row.is_divided()).count();
        let is_unmarked = self.rows.iter().all(|row| row.marker == Marker::None);
        divided * 2 > self.rows.len()
            || (self.separator == Separator::Dash && divided > 0 && is_unmarked)
    }

    /// Another way to read what seems to be a table.
    pub fn doubt_as_table(&self) -> Option<(Doubt, Format)> {
        let divided = || self.rows.iter().filter(|row| row.is_divided());
        let is_run = |row: &Row| {
            let words: Vec<&str> = row.cell(1).split(", ").collect();
            words.len() >= 3 && !words.iter().any(|word| word.contains(' '))
        };
        let reads_as_prose = self.is_punctuated() && divided().any(|row| row.cell(0).contains(' '));
        match self.separator {
            Separator::Colon | Separator::Dash if divided().all(is_run) => {
                Some((Doubt::Runs, Format::Run))
            }
            Separator::TAB if self.is_numbered_twice() => Some((Doubt::Runs, Format::Run)),
            Separator::COMMA if reads_as_prose => Some((Doubt::Phrases, Format::Lines)),
            _ => None,
        }
    }

    /// Whether a space follows the first separator, as it does in a sentence.
    pub fn is_punctuated(&self) -> bool {
        let mut divided = self.rows.iter().filter(|row| row.is_divided());
        divided.all(|row| row.is_spaced(1))
    }

    /// A table is `expected` when the file's name or the options already say that it is one.
    pub fn is_table(&self, expected: bool) -> bool {
        let body = &self.rows[headings::title_length(&self.rows)..];
        let divided = body.iter().filter(|row| row.is_divided()).count();
        let needed = match self.separator {
            Separator::TAB => 1,
            // One line in ten may lack it, or the title of a short list.
            Separator::Symbol(_) => {
                (body.len() - (body.len() / 10).max(usize::from(body.len() > 3))).max(2)
            }
            _ if expected => body.len().div_ceil(2),
            Separator::Dash | Separator::Colon => body.len().div_ceil(2),
            // These are punctuation too, unless every line has one.
            Separator::Cells(_) if body.iter().any(|row| row.width() == 1) => return false,
            Separator::Cells(_) => 1,
        };
        divided >= needed.max(1)
    }

    /// Lowest for the separator that comes first in the lines: a later one is part of the hint.
    pub fn rank(&self) -> usize {
        let first_cell = |row: &Row| row.filled().next().map_or(0, str::len);
        let length: usize = self.rows.iter().map(first_cell).sum();
        if self.separator == Separator::TAB { 0 } else { length * 100 / self.rows.len().max(1) }
    }

    pub fn is_run(&self) -> bool {
        let words = |row: &Row| row.filled().filter(|cell| !prose::is_number(cell)).count();
        let body = &self.rows[headings::likely_title_length(&self.rows)..];
        let body = Vec::from_iter(
            body.iter().filter(|row| row.is_divided() || !prose::is_numbered_title(row.cell(0))),
        );
        let cells = body.iter().flat_map(|row| row.filled()).flat_map(|cell| cell.split(GROUP_BAR));
        let cells = Vec::from_iter(cells.filter(|cell| !prose::is_numbered_title(cell)));
        let phrases = cells.iter().filter(|cell| cell.contains(' ')).count();
        let long_rows = body.iter().filter(|row| words(row) >= 3).count();
        match (self.separator, &body[..]) {
            (Separator::COMMA | Separator::SEMICOLON, [only]) => words(only) >= 3,
            (Separator::TAB, [only]) if only.marker != Marker::Number => {
                words(only) >= 3 && phrases == 0
            }
            (Separator::TAB, _) if self.is_numbered_twice() => false,
            (Separator::TAB, _) if self.is_grid() && phrases * 10 <= cells.len() => true,
            // A worksheet's columns: 1. cat, then 11. dog.
            (Separator::TAB, _) => {
                let is_numbered = |cell: &str| matches!(split_marker(cell), (Marker::Number, word) if word.contains(char::is_alphabetic));
                body.iter().filter(|row| row.filled().skip(1).any(is_numbered)).count() * 2
                    > body.len()
                    && body.iter().all(|row| row.marker == Marker::Number)
            }
            (Separator::COMMA, _) => {
                let has_few_phrases = phrases * 5 <= cells.len() && phrases < body.len();
                // No definition has as many commas as that, or as few words between them.
                let is_long = cells.len() >= 5 * body.len()
                    && self.is_punctuated()
                    && cells.iter().map(|cell| prose::word_count(cell)).sum::<usize>() * 2
                        <= 5 * cells.len()
                    && !cells.iter().any(|cell| cell.contains(" - ") || cell.ends_with('.'));
                long_rows > 0
                    && !body.iter().all(|row| has_listed_hint(row))
                    && long_rows * 2 >= body.len()
                    && (has_few_phrases || is_long)
            }
            _ => false,
        }
    }

    /// Four or more columns, with no header above them and no row of phrases.
    fn is_grid(&self) -> bool {
        let is_full = |row: &&Row| row.filled().filter(|cell| !prose::is_number(cell)).count() >= 4;
        self.rows.iter().filter(is_full).count() * 2 > self.rows.len()
            && self
                .rows
                .iter()
                .find(is_full)
                .is_some_and(|top| top.filled().any(|cell| cell.starts_with(char::is_lowercase)))
    }

    /// An example is `1. window` with `1. ventana` beside it.
    fn is_numbered_twice(&self) -> bool {
        let first = self.rows.iter().find(|row| row.is_divided());
        first.is_some_and(|row| {
            row.marker == Marker::Number
                && row.filled().count() == 2
                && row.cell(1).starts_with("1.")
        })
    }

    /// Words that are written in a run seldom come out even on every line.
    pub fn could_be_columns(&self) -> bool {
        let width = self.rows.first().map_or(0, |row| row.width());
        let is_even = self.rows.iter().all(|row| row.width() == width);
        let is_tight =
            !self.is_punctuated() && (self.separator == Separator::COMMA || self.is_grid());
        let is_labelled = self
            .rows
            .iter()
            .all(|row| prose::is_numbered_title(row.cell(0)) || row.marker == Marker::Number);
        is_even
            && !is_labelled
            && ((self.rows.len() > 3 && width == 3) || (self.rows.len() > 1 && is_tight))
    }
}

/// In `big,large, huge`, only the comma with no space after it is a separator.
fn has_listed_hint(row: &Row) -> bool {
    row.width() > 1 && !row.is_spaced(1) && (2..row.width()).all(|at| row.is_spaced(at))
}
