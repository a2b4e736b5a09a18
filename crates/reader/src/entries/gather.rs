//! Puts marked cells in the order of reading: each heading, and then its words with their hints.

use std::borrow::Cow;
use std::ops::Range;

use banana_core::words::reading::MAX_ENTRIES;
use banana_core::words::{Problem, SkipReason};

use super::{meaning, run};
use crate::clutter::marker::{Marker, split_marker};
use crate::clutter::{markup, worksheet};
use crate::marking::Marked;
use crate::prose::{self, OR};
use crate::source::part_of_sheet;
use crate::structure::{Flow, Mark, Role, Row, Rows};
use crate::titles;

/// A word may have this many other spellings, or endings in its brackets.
const MOST_FORMS: usize = 4;

/// Returns a row for each entry, and for each cell that is something else.
pub fn gather(marked: &Marked) -> Result<Rows, Problem> {
    let mut gatherer = Gatherer::new(marked);
    let mut rows = marked.rows.iter().peekable();
    let mut cells = 0usize;
    while let Some(top) = rows.next() {
        let mut starts = match marked.flow {
            _ if top.heads_columns() => Vec::from_iter(top.marked(Mark::Heading)),
            Flow::Down => top.columns().filter(|&at| top.mark(at) != Mark::Unused).collect(),
            Flow::Along => Vec::new(),
        };
        if starts.len() < 2 {
            gatherer.row(top, 0..top.width())?;
            continue;
        }
        // The columns are read one after another, down to the next headings.
        let is_next = |row: &Row| {
            let is_title =
                row.role != Role::Text && row.marked(Mark::Heading).any(|at| at <= starts[0]);
            row.heads_columns() || is_title
        };
        let depth = 1 + std::iter::from_fn(|| rows.next_if(|row| !is_next(row))).count();
        cells = cells.saturating_add(depth.saturating_mul(starts.len()));
        if cells > MAX_ENTRIES {
            return Err(Problem::TooManyEntries);
        }
        starts[0] = 0;
        starts.push(usize::MAX);
        for bounds in starts.windows(2) {
            for row in (top.index..top.index + depth).filter_map(|index| marked.rows.get(index)) {
                gatherer.row(row, bounds[0]..bounds[1].min(row.width()))?;
            }
        }
    }
    gatherer.gathered.within_limit()
}

struct Gatherer<'a> {
    marked: &'a Marked,
    gathered: Rows,
    /// Whether each word names its own part, so that a part's words need not stand together.
    has_categories: bool,
    /// Whether `doughnut, donut` stands out from the rest.
    has_single_words: bool,
    heading: &'a str,
    /// The numbered heading above a row of others.
    title: &'a str,
    rule: &'a str,
}

impl<'a> Gatherer<'a> {
    fn new(marked: &'a Marked) -> Gatherer<'a> {
        let sample = marked.rows.sample();
        let is_usual = |is_so: fn(&Row) -> bool| {
            sample.iter().filter(|row| is_so(row)).count() * 2 > sample.len()
        };
        Gatherer {
            marked,
            gathered: Rows::default(),
            has_categories: is_usual(|row| {
                row.marked(Mark::Heading).count() == 1 && row.marked(Mark::Word).count() == 1
            }),
            has_single_words: is_usual(|row| row.words().all(|at| !row.cell(at).contains(", "))),
            heading: "",
            title: "",
            rule: "",
        }
    }

    fn row(&mut self, row: Row<'a>, columns: Range<usize>) -> Result<(), Problem> {
        let mut words = columns.clone().filter(|&column| row.mark(column).is_word());
        let (first, is_only) = (words.next(), words.next().is_none());
        if let (Role::LeftOut(_), true) =
            (row.role, columns.contains(&row.columns().next().unwrap_or(0)))
            && row.marked(Mark::Unused).count() == row.width()
        {
            self.gathered.copy(row);
        }
        let mut column = columns.start;
        while column < columns.end {
            let cell = row.cell(column);
            match row.mark(column) {
                Mark::Heading => self.heading(row, column, first.is_some()),
                Mark::Rule if cell != self.rule => {
                    self.rule = cell;
                    self.gathered.push(row.line, Role::Rule, &[cell.trim_end_matches(':')]);
                }
                Mark::Note => {
                    self.gathered.push(row.line, Role::LeftOut(SkipReason::Note), &[cell])
                }
                Mark::Hint if first.is_none() => self.go_on_with_hint(cell),
                mark if mark.is_word() && !is_only => {
                    column = self.words(row, column, column + 1..columns.end);
                }
                _ => {}
            }
            column += 1;
            // Each entry may have a category, and what is past that is past the limit too.
            if self.gathered.last().is_some_and(|last| last.index > 2 * MAX_ENTRIES) {
                return Err(Problem::TooManyEntries);
            }
        }
        // A row's one word may come before its hint or its category, or after them.
        if let Some(column) = first.filter(|_| is_only) {
            self.words(row, column, columns);
        }
        Ok(())
    }

    fn heading(&mut self, row: Row<'a>, column: usize, is_beside_words: bool) {
        let cell = row.cell(column);
        if is_beside_words && cell == self.heading {
            return;
        }
        (self.heading, self.rule) = (cell, "");
        if !row.heads_columns() {
            self.title = if titles::is_numbered(cell) { cell } else { "" };
        }
        let name = match self.marked.names.get(column) {
            Some(name) if prose::is_number(cell) => format!("{name} {cell}").into(),
            _ if row.role == Role::Heading && !row.heads_columns() => row.text(),
            // A week may have a column for each group.
            _ if row.heads_columns() && !self.title.is_empty() && !titles::is_numbered(cell) => {
                part_of_sheet(self.title, cell).into()
            }
            _ => Cow::from(cell),
        };
        let role = match row.role {
            _ if is_beside_words && self.has_categories => Role::Category,
            Role::Heading => Role::Heading,
            _ => Role::Comment,
        };
        self.gathered.push(row.line, role, &[name.trim()]);
    }

    fn go_on_with_hint(&mut self, cell: &str) {
        if self.gathered.last().is_some_and(|last| last.role == Role::Entry) {
            self.gathered.extend_cell(&format!(" {cell}"));
        }
    }

    /// The hint is looked for in `near`. Returns the last column that it has taken.
    fn words(&mut self, row: Row, column: usize, near: Range<usize>) -> usize {
        let near = near.take_while(|&at| at == column || !row.mark(at).is_word());
        let hints = near.filter(|&at| row.mark(at) == Mark::Hint).map(|at| row.untrimmed(at));
        let hint = Vec::from_iter(hints).join(&row.cut_at.unwrap_or(' ').to_string());
        let cell = row.cell(column);
        match row.role {
            Role::Word | Role::Entry => self.gathered.push(row.line, row.role, &[cell, &hint]),
            _ if row.mark(column) == Mark::Words => return self.run(row, column, &hint),
            _ => self.entry(row, column, cell, &hint),
        }
        column
    }

    fn run(&mut self, row: Row, column: usize, hint: &str) -> usize {
        let end = end_of_brackets(row, column);
        let cell = Vec::from_iter((column..=end).map(|at| row.cell(at))).join(", ");
        let label = cell.split_once(": ");
        let pair = cell.split_once(" - ").or(cell.split_once(" – "));
        let pair = pair.or(label.filter(|(word, _)| !word.starts_with(char::is_uppercase)));
        if let Some((word, hint)) = pair.filter(|_| row.cut_at == Some('\t')) {
            self.entry(row, column, split_marker(word).1.trim(), hint);
            return end;
        }
        if let Some((label, _)) = label {
            self.gathered.push(row.line, Role::Heading, &[label]);
        }
        let words = run::words_in(label.map_or(&cell, |(_, words)| words)).take(MAX_ENTRIES + 1);
        for word in words.map(|word| split_marker(word).1.trim()).filter(|word| !word.is_empty()) {
            self.entry(row, column, word, hint);
        }
        end
    }

    /// Any spellings that are written under the word, as `OR gray`, join it.
    fn entry(&mut self, row: Row, column: usize, word: &str, hint: &str) {
        let rows = &self.marked.rows;
        let cell_of =
            |index| Some(rows.get(index).filter(|row| row.mark(column).is_word())?.cell(column));
        let mut above = (0..row.index).rev().take(MOST_FORMS).map_while(cell_of);
        if word.starts_with(OR) && above.any(|cell| !cell.starts_with(OR)) {
            return;
        }
        let hint = if row.marker == Marker::Number { split_marker(hint).1 } else { hint };
        let [mut word, hint] =
            markup::card(worksheet::without_blanks(word), hint, self.marked.html);
        if let Some(spellings) = meaning::spellings_in(&word).filter(|_| self.has_single_words) {
            word = spellings.into();
        }
        let below = (row.index + 1..).take(MOST_FORMS).map_while(cell_of);
        for spelling in below.take_while(|cell| cell.starts_with(OR)) {
            word = format!("{word} {spelling}").into();
        }
        let hint = if worksheet::is_blank(hint.trim()) { "" } else { &hint };
        self.gathered.push(row.line, Role::Entry, &[&word, hint]);
    }
}

/// A run was cut at the commas in `equip (-ped, -ment)` too.
fn end_of_brackets(row: Row, column: usize) -> usize {
    let is_open = |cell: &str| cell.contains('(') && !cell.contains(')');
    let mut further = (column + 1..).take(MOST_FORMS).take_while(|&at| !row.cell(at).contains('('));
    let end = is_open(row.cell(column)).then(|| further.find(|&at| row.cell(at).contains(')')));
    end.flatten().unwrap_or(column)
}
