//! Writes out a document or a sheet: a line for each paragraph or row, with tabs between cells.

use std::mem::take;
use std::ops::Range;

use banana_core::words::Problem;

use super::budget::Budget;
use crate::clutter::surroundings::Kind;
use crate::structure::Flow;

/// A sheet can have no more than this.
const MOST_COLUMNS: usize = 1 << 14;
/// What a cell costs even if it is empty.
const CELL_COST: usize = 6;

/// A sheet, or a document, or a file in an archive.
#[derive(Default)]
pub struct Sheet {
    pub name: String,
    pub bytes: Vec<u8>,
    /// The kind of each line, where that is known.
    pub kinds: Vec<Kind>,
    /// Whether a cell was TRUE or FALSE, which each language's Excel shows in its own words.
    pub has_truth_values: bool,
    pub flow: Flow,
}

pub struct Transcript<'a> {
    budget: &'a Budget,
    sheets: Vec<Sheet>,
    draft: Draft,
    /// A table or a text box has interrupted these.
    interrupted: Vec<Draft>,
    open_boxes: usize,
    hidden_columns: Vec<bool>,
    /// Empty rows are written only if something follows them.
    skipped_rows: usize,
}

/// The paragraph or the row that is being written.
#[derive(Default)]
struct Draft {
    kind: Kind,
    piece: String,
    cells: Vec<String>,
    skipped_cells: usize,
    is_in_cell: bool,
    /// The open tables that are only the text of this cell.
    inner_tables: usize,
}

impl<'a> Transcript<'a> {
    pub fn new(budget: &'a Budget) -> Transcript<'a> {
        Transcript {
            budget,
            sheets: Vec::new(),
            draft: Draft::default(),
            interrupted: Vec::new(),
            open_boxes: 0,
            hidden_columns: Vec::new(),
            skipped_rows: 0,
        }
    }

    pub fn begin_sheet(&mut self, name: &str) {
        self.sheets.push(Sheet { name: name.to_owned(), ..Sheet::default() });
        self.hidden_columns.clear();
        self.skipped_rows = 0;
    }

    pub fn into_sheets(self) -> Vec<Sheet> {
        self.sheets
    }

    pub fn hide_columns(&mut self, columns: Range<usize>) -> Result<(), Problem> {
        let end = columns.end.min(MOST_COLUMNS);
        self.hidden_columns.resize(self.hidden_columns.len().max(end), false);
        self.hidden_columns[columns.start.min(end)..end].fill(true);
        self.budget.spend(end / 8)
    }

    pub fn write(&mut self, text: &str) -> Result<(), Problem> {
        self.budget.spend(text.len())?;
        self.draft.piece += text;
        Ok(())
    }

    pub fn write_truth_value(&mut self, value: bool) -> Result<(), Problem> {
        if let Some(sheet) = self.sheets.last_mut() {
            sheet.has_truth_values = true;
        }
        self.write(&value.to_string())
    }

    /// It says that the sheet's columns may be lists of their own.
    pub fn set_side_by_side(&mut self) {
        if let Some(sheet) = self.sheets.last_mut() {
            sheet.flow = Flow::Down;
        }
    }

    /// A numbered heading stays a heading.
    pub fn set_kind(&mut self, kind: Kind) {
        if self.draft.kind != Kind::Heading {
            self.draft.kind = kind;
        }
    }

    pub fn end_paragraph(&mut self) -> Result<(), Problem> {
        let kind = take(&mut self.draft.kind);
        if self.draft.is_in_cell {
            return self.write("\n");
        }
        for (index, line) in take(&mut self.draft.piece).split('\n').enumerate() {
            let is_numbered = kind == Kind::Listed && index == 0 && !line.trim().is_empty();
            self.line(&[if is_numbered { "1. " } else { "" }, line].concat(), kind)?;
        }
        Ok(())
    }

    pub fn begin_box(&mut self) {
        self.open_boxes += 1;
        self.interrupted.push(take(&mut self.draft));
    }

    pub fn end_box(&mut self) {
        self.open_boxes = self.open_boxes.saturating_sub(1);
        self.draft = self.interrupted.pop().unwrap_or_default();
    }

    /// Beside a word, a table is the text of its cell. Otherwise the table around it is only layout.
    pub fn begin_table(&mut self) -> Result<(), Problem> {
        if !self.draft.cells.is_empty() {
            self.draft.inner_tables += 1;
            return Ok(());
        }
        let above = take(&mut self.draft.piece);
        self.interrupted.push(take(&mut self.draft));
        above.lines().try_for_each(|line| self.line(line, Kind::Paragraph))
    }

    pub fn end_table(&mut self) {
        match self.draft.inner_tables.checked_sub(1) {
            Some(fewer) => self.draft.inner_tables = fewer,
            None => self.draft = self.interrupted.pop().unwrap_or_default(),
        }
    }

    pub fn begin_cell(&mut self) {
        self.draft.is_in_cell = true;
    }

    pub fn skip_cells(&mut self, count: usize) {
        if self.draft.inner_tables == 0 {
            self.draft.skipped_cells = self.draft.skipped_cells.saturating_add(count);
        }
    }

    /// A few bytes of a workbook can stand for a cell that is repeated without end.
    pub fn end_cell(&mut self, times: usize) -> Result<(), Problem> {
        if self.draft.inner_tables > 0 {
            return Ok(());
        }
        self.draft.is_in_cell = false;
        let cell = take(&mut self.draft.piece).trim().replace('\r', " ");
        if cell.is_empty() {
            self.skip_cells(times);
            return Ok(());
        }
        let skipped = take(&mut self.draft.skipped_cells);
        self.budget.spend(skipped.saturating_add(times).saturating_mul(CELL_COST))?;
        self.budget.spend(times.saturating_sub(1).saturating_mul(cell.len()))?;
        let empty = std::iter::repeat_n(String::new(), skipped);
        self.draft.cells.extend(empty.chain(std::iter::repeat_n(cell, times)));
        Ok(())
    }

    /// Empty and hidden rows are counted, so that the others keep the numbers that the sheet shows.
    pub fn skip_rows(&mut self, count: usize) {
        self.draft = Draft::default();
        self.skipped_rows = self.skipped_rows.saturating_add(count);
    }

    pub fn end_row(&mut self, times: usize) -> Result<(), Problem> {
        if self.draft.inner_tables > 0 {
            return Ok(());
        }
        let mut cells = take(&mut self.draft).cells;
        for (cell, _) in cells.iter_mut().zip(&self.hidden_columns).filter(|(_, is)| **is) {
            cell.clear();
        }
        if cells.iter().all(String::is_empty) {
            self.skip_rows(times);
            return Ok(());
        }
        if holds_lists(&cells) {
            return self.side_by_side(&cells);
        }
        let row = joined(cells.iter().map(String::as_str));
        self.budget.spend(times.saturating_sub(1).saturating_mul(row.len() + CELL_COST))?;
        (0..times).try_for_each(|_| self.line(&row, Kind::Row))
    }

    /// Each line of the cells makes a row.
    fn side_by_side(&mut self, cells: &[String]) -> Result<(), Problem> {
        if cells.len() > 1 {
            self.set_side_by_side();
        }
        let lines = |cell| str::lines(cell).map(str::trim).filter(|line| !line.is_empty());
        let mut cells = Vec::from_iter(cells.iter().map(|cell| lines(cell).peekable()));
        while cells.iter_mut().any(|lines| lines.peek().is_some()) {
            self.budget.spend(cells.len().saturating_mul(CELL_COST))?;
            let row = joined(cells.iter_mut().map(|lines| lines.next().unwrap_or_default()));
            self.line(&row, Kind::Row)?;
        }
        Ok(())
    }

    fn line(&mut self, line: &str, kind: Kind) -> Result<(), Problem> {
        let kind = if self.open_boxes > 0 { Kind::Boxed } else { kind };
        let skipped = take(&mut self.skipped_rows);
        self.budget.spend(skipped.saturating_add(1))?;
        if let Some(sheet) = self.sheets.last_mut() {
            sheet
                .bytes
                .extend(std::iter::repeat_n(b'\n', skipped).chain(line.bytes()).chain([b'\n']));
            sheet.kinds.extend(std::iter::repeat_n(Kind::Paragraph, skipped).chain([kind]));
        }
        Ok(())
    }
}

/// A cell's lines are a list, unless they are the paragraphs of a hint.
fn holds_lists(cells: &[String]) -> bool {
    let is_long = |cell: &str| cell.lines().nth(2).is_some();
    let is_short = |line: &str| line.split_whitespace().nth(2).is_none();
    let is_words =
        |cell: &str| cell.lines().filter(|line| is_short(line)).count() * 2 > cell.lines().count();
    let filled = || cells.iter().filter(|cell| !cell.is_empty());
    filled()
        .next()
        .is_some_and(|first| is_long(first) || (first.starts_with("1.") && first.contains("\n2.")))
        || filled().any(|cell| is_long(cell) && is_words(cell))
        || filled().all(|cell| cell.contains('\n') && is_words(cell))
}

fn joined<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    Vec::from_iter(cells.map(quoted)).join("\t")
}

fn quoted(cell: &str) -> String {
    let cell = cell.replace(['\n', '\t'], " ");
    let is_comment = cell.starts_with('#') && !cell.starts_with("# ");
    if cell.starts_with('"') || is_comment {
        format!("\"{}\"", cell.replace('"', "\"\""))
    } else {
        cell
    }
}
