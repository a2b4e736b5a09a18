//! Finds the rows and the columns that a page's text stands in.

use std::collections::HashSet;

use banana_core::words::Problem;
use banana_core::words::reading::{MAX_COLUMNS, PrintedRow};

use crate::pieces::Piece;

/// Lines that are nearer than this, in font sizes, stand beside each other and not in turn.
const BESIDE: f64 = 0.9;
/// Lines that are nearer than this may be in one cell.
const TIGHT: f64 = 1.45;

struct Column {
    left: f64,
    right: f64,
    /// The rows that have something in it.
    rows: HashSet<usize>,
}

impl Column {
    fn meets(&self, piece: &Piece) -> bool {
        self.left < piece.right && piece.left < self.right
    }

    fn take_in(&mut self, other: Column) {
        (self.left, self.right) = (self.left.min(other.left), self.right.max(other.right));
        self.rows.extend(other.rows);
    }
}

/// Text of a size above `large` is a title.
pub fn rows_of(pieces: Vec<Piece>, large: f64) -> Result<Vec<PrintedRow>, Problem> {
    let is_beside =
        |one: &Piece, next: &Piece| next.baseline - one.baseline < BESIDE * one.size.min(next.size);
    let lines = Vec::from_iter(pieces.chunk_by(is_beside));
    let mut rows = Vec::new();
    // A line that crosses the page ends a table, and the next may have other columns.
    let columns = columns_of(&lines)?;
    let is_across = |line: &[Piece]| matches!(line, [only] if columns.iter().filter(|column| column.meets(only)).count() > 1);
    for table in lines.chunk_by(|one, next| !is_across(one) && !is_across(next)) {
        let columns = columns_of(table)?;
        let place_of = |piece: &Piece| {
            let at = columns.iter().position(|column| piece.left < column.right);
            at.unwrap_or(columns.len().saturating_sub(1))
        };
        let mut has_begun = false;
        for (lines, joint) in wrapped(table, place_of) {
            let mut cells = vec![String::new(); columns.len().max(1)];
            for piece in lines.iter().copied().flatten() {
                let cell = &mut cells[place_of(piece)];
                cell.extend([if cell.is_empty() { "" } else { joint }, &piece.text]);
            }
            has_begun |= lines.iter().any(|line| line.len() > 1);
            if !has_begun {
                cells.retain(|cell| !cell.is_empty());
            }
            let is_large = lines.iter().copied().flatten().all(|piece| piece.size > large);
            rows.push(PrintedRow { cells, is_large });
        }
    }
    Ok(rows)
}

/// A table's rows are further apart than the lines of a cell. Returns each row's lines, and what
/// joins them.
fn wrapped<'a>(
    table: &'a [&'a [Piece]],
    place_of: impl Fn(&Piece) -> usize,
) -> Vec<(&'a [&'a [Piece]], &'static str)> {
    let is_tight = |one: &&[Piece], next: &&[Piece]| {
        let is_alike = |last: &&Piece| (last.size - next[0].size).abs() < 1.0;
        one.last()
            .filter(is_alike)
            .is_some_and(|last| next[0].baseline - last.baseline < TIGHT * last.size)
    };
    let mut rows = Vec::new();
    for lines in table.chunk_by(is_tight) {
        let in_first = lines.iter().copied().flatten().filter(|piece| place_of(piece) == 0);
        let is_statement = |piece: &Piece| {
            piece.text.starts_with(char::is_uppercase)
                && piece.text.contains(' ')
                && !piece.text.contains(char::is_numeric)
        };
        let is_row = lines.len() < table.len() && lines.iter().any(|line| line.len() > 1);
        match in_first.count() {
            1 if is_row => rows.push((lines, "\n")),
            2..=4 if is_row && lines[0].iter().all(is_statement) => rows.push((lines, " ")),
            _ => rows.extend(lines.chunks(1).map(|line| (line, "\n"))),
        }
    }
    rows
}

fn columns_of(lines: &[&[Piece]]) -> Result<Vec<Column>, Problem> {
    let divided = lines.iter().enumerate().filter(|(_, line)| line.len() > 1);
    let mut pieces =
        Vec::from_iter(divided.flat_map(|(row, line)| line.iter().map(move |piece| (row, piece))));
    // The narrowest come first, so that a heading above two columns does not make them one.
    pieces.sort_by(|(_, one), (_, other)| {
        (one.right - one.left).total_cmp(&(other.right - other.left))
    });
    let mut columns: Vec<Column> = Vec::new();
    for (row, piece) in pieces {
        let own = Column { left: piece.left, right: piece.right, rows: HashSet::from([row]) };
        let is_full = columns.len() == MAX_COLUMNS;
        let mut met = columns.iter_mut().filter(|column| column.meets(piece));
        match (met.next(), met.next()) {
            (Some(only), None) => only.take_in(own),
            (None, _) if is_full => return Err(Problem::TooWide { line: row + 1 }),
            (None, _) => columns.push(own),
            (Some(_), Some(_)) => {}
        }
    }
    columns.sort_by(|one, other| one.left.total_cmp(&other.left));
    // A centred heading misses its words. It joins the nearest column that it shares no row with.
    while let Some(at) = nearest_apart(&columns) {
        let next = columns.remove(at + 1);
        columns[at].take_in(next);
    }
    Ok(columns)
}

fn nearest_apart(columns: &[Column]) -> Option<usize> {
    let apart =
        columns.windows(2).enumerate().filter(|(_, pair)| pair[0].rows.is_disjoint(&pair[1].rows));
    let gaps = apart.map(|(at, pair)| (at, pair[1].left - pair[0].right));
    gaps.min_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(at, _)| at)
}
