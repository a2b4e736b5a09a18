//! What every format gives: rows of cells, each with its role, and the shape that they make.

use std::borrow::Cow;
use std::cell::Cell;
use std::ops::{Deref, Range};

use banana_core::words::reading::{MAX_CELLS, Separator};
use banana_core::words::{Problem, SkipReason};

use crate::clutter::marker::Marker;
use crate::clutter::markup::Html;

/// How many rows are looked at to tell a text's shape.
pub const SAMPLE_ROWS: usize = 200;

/// Whether a text's columns may be lists of their own, as on a page.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Flow {
    #[default]
    Along,
    Down,
}

pub struct Structure {
    pub shape: Shape,
    pub rows: Rows,
}

pub enum Shape {
    /// Each row is one entry.
    Lines,
    /// Each cell is one entry.
    Run,
    /// The rows were cut at this, and their columns have yet to be told apart.
    Table(Separator),
    /// A table that describes its own columns.
    Fields(Fields),
}

#[derive(Default)]
pub struct Fields {
    pub names: Vec<String>,
    /// The columns that are no part of a card, such as its tags.
    pub reserved: Vec<usize>,
    pub category: Option<usize>,
    /// The word's and the hint's column, where the format settles them.
    pub stated: Option<(usize, Option<usize>)>,
    /// The column that stands in for a missing hint.
    pub spare_hint: Option<usize>,
    /// Whether the first column is the word's by custom, so that it is no guess.
    pub is_ordered: bool,
    pub html: Html,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// What it holds has yet to be decided.
    #[default]
    Text,
    /// A word as a person wrote it, and then any hint.
    Entry,
    /// A word that means just what it says, and then any hint.
    Word,
    /// It names the section below it, and is reported as skipped.
    Heading,
    /// The same, where nobody could have meant it as a word.
    Comment,
    /// The category of the entries below it.
    Category,
    /// What the words of its section have in common.
    Rule,
    LeftOut(SkipReason),
    /// A header, or what stands above one.
    Unused,
}

/// What a cell is taken for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    Unused,
    /// It is reported as skipped.
    Note,
    Word,
    /// It is part of a run, and may hold several words or a label.
    Words,
    Hint,
    Heading,
    Rule,
}

impl Mark {
    pub fn is_word(self) -> bool {
        matches!(self, Mark::Word | Mark::Words)
    }
}

/// How a row begins.
#[derive(Clone, Copy, Debug, Default)]
pub struct Start {
    pub line: usize,
    pub role: Role,
    pub marker: Marker,
    /// Whether an empty line comes before it.
    pub after_gap: bool,
    /// Whether the `|---|` of a Markdown table comes after it.
    pub is_above_rule: bool,
    /// What stood between its cells.
    pub cut_at: Option<char>,
}

/// Every cell is in one string, since there may be millions.
#[derive(Clone)]
pub struct Rows {
    text: String,
    /// It has where each cell begins, and where the last one ends.
    bounds: Vec<u32>,
    marks: Vec<Cell<Mark>>,
    rows: Vec<(Start, Range<u32>)>,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub index: usize,
    start: Start,
    text: &'a str,
    bounds: &'a [u32],
    marks: &'a [Cell<Mark>],
}

impl Deref for Row<'_> {
    type Target = Start;

    fn deref(&self) -> &Start {
        &self.start
    }
}

impl Default for Rows {
    fn default() -> Rows {
        Rows { text: String::new(), bounds: vec![0], marks: Vec::new(), rows: Vec::new() }
    }
}

impl Rows {
    pub fn push(&mut self, line: usize, role: Role, cells: &[&str]) {
        self.begin(Start { line, role, ..Start::default() });
        for cell in cells {
            self.add_cell(cell);
        }
    }

    pub fn begin(&mut self, start: Start) {
        let end = self.bounds.len() as u32 - 1;
        self.rows.push((start, end..end));
    }

    /// Past the limit nothing more is kept, and [`Rows::within_limit`] refuses them all.
    pub fn add_cell(&mut self, cell: &str) {
        if !self.is_full()
            && let Some((_, cells)) = self.rows.last_mut()
        {
            self.text += cell;
            self.bounds.push(self.text.len() as u32);
            self.marks.push(Cell::default());
            cells.end += 1;
        }
    }

    pub fn extend_cell(&mut self, text: &str) {
        self.text += text;
        self.bounds.pop();
        self.bounds.push(self.text.len() as u32);
    }

    pub fn add_marked(&mut self, cell: &str, mark: Mark) {
        self.add_cell(cell);
        if let Some(last) = self.marks.last() {
            last.set(mark);
        }
    }

    pub fn copy(&mut self, row: Row) {
        self.begin(*row);
        for (column, cell) in row.cells().enumerate() {
            self.add_marked(cell, row.mark(column));
        }
    }

    pub fn last(&self) -> Option<Row<'_>> {
        self.get(self.rows.len().checked_sub(1)?)
    }

    pub fn mark_above_rule(&mut self) {
        if let Some((start, _)) = self.rows.last_mut() {
            start.is_above_rule = true;
        }
    }

    pub fn pop(&mut self) {
        if let Some((_, cells)) = self.rows.pop() {
            self.bounds.truncate(cells.start as usize + 1);
            self.marks.truncate(cells.start as usize);
            self.text.truncate(self.bounds[cells.start as usize] as usize);
        }
    }

    pub fn is_full(&self) -> bool {
        self.bounds.len() > MAX_CELLS
    }

    pub fn within_limit(self) -> Result<Rows, Problem> {
        if self.is_full() { Err(Problem::TooManyCells) } else { Ok(self) }
    }

    /// What was set aside before the format was known goes back to its place.
    pub fn put_in_order(&mut self) {
        self.rows.sort_by_key(|(start, _)| start.line);
    }

    /// Takes the index of each row that changes.
    pub fn set_roles(&mut self, roles: Vec<(usize, Role)>) {
        for (index, role) in roles {
            self.rows[index].0.role = role;
        }
    }

    pub fn get(&self, index: usize) -> Option<Row<'_>> {
        let (start, Range { start: first, end }) = self.rows.get(index)?.clone();
        let bounds = &self.bounds[first as usize..=end as usize];
        let marks = &self.marks[first as usize..end as usize];
        Some(Row { index, start, text: &self.text, bounds, marks })
    }

    pub fn iter(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        (0..).map_while(|index| self.get(index))
    }

    pub fn undecided(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        self.iter().filter(|row| row.role == Role::Text)
    }

    pub fn sample(&self) -> Vec<Row<'_>> {
        self.undecided().take(SAMPLE_ROWS).collect()
    }
}

impl<'a> Row<'a> {
    pub fn at_line(self, line: usize) -> Row<'a> {
        Row { start: Start { line, ..self.start }, ..self }
    }

    pub fn width(self) -> usize {
        self.bounds.len() - 1
    }

    /// Untrimmed, so that a hint cut at its own commas can be joined again.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = &'a str> + ExactSizeIterator + Clone {
        (0..self.width()).map(move |column| self.untrimmed(column))
    }

    pub fn untrimmed(self, column: usize) -> &'a str {
        match self.bounds.get(column..) {
            Some(&[start, end, ..]) => &self.text[start as usize..end as usize],
            _ => "",
        }
    }

    pub fn cell(self, column: usize) -> &'a str {
        self.untrimmed(column).trim()
    }

    /// Whether a space follows the separator before it, as it does in a sentence.
    pub fn is_spaced(self, column: usize) -> bool {
        self.untrimmed(column).starts_with(' ')
    }

    pub fn filled(self) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
        self.cells().map(str::trim).filter(|cell| !cell.is_empty())
    }

    pub fn text(self) -> Cow<'a, str> {
        match self.width() {
            1 => self.cell(0).into(),
            _ => Vec::from_iter(self.filled()).join(" ").into(),
        }
    }

    pub fn mark(self, column: usize) -> Mark {
        self.marks.get(column).map_or(Mark::Unused, Cell::get)
    }

    pub fn set(self, column: usize, mark: Mark) {
        if let Some(own) = self.marks.get(column) {
            own.set(mark);
        }
    }

    /// The columns whose cells hold something.
    pub fn columns(self) -> impl DoubleEndedIterator<Item = usize> + Clone + 'a {
        (0..self.width()).filter(move |&column| !self.cell(column).is_empty())
    }

    pub fn marked(self, mark: Mark) -> impl Iterator<Item = usize> + Clone + 'a {
        (0..self.width()).filter(move |&column| self.mark(column) == mark)
    }

    pub fn words(self) -> impl Iterator<Item = usize> + Clone + 'a {
        (0..self.width()).filter(move |&column| self.mark(column).is_word())
    }

    pub fn has_words(self) -> bool {
        self.words().next().is_some()
    }

    /// Whether a list goes down from each of several headings in it.
    pub fn heads_columns(self) -> bool {
        self.marked(Mark::Heading).nth(1).is_some() && !self.has_words()
    }

    pub fn is_divided(self) -> bool {
        self.filled().nth(1).is_some()
    }

    pub fn is_label(self) -> bool {
        !self.is_divided() && self.filled().any(|cell| cell.ends_with(':'))
    }
}
