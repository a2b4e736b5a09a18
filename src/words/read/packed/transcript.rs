//! Writes out a document or a sheet: a line for each paragraph or row, with tabs between cells.

use crate::words::problem::{MAX_UNPACKED_BYTES, Problem};

/// A sheet, or a document, or a file in an archive.
pub struct Part {
    pub name: String,
    pub bytes: Vec<u8>,
    /// The kind of each line, where that is known.
    pub kinds: Vec<Kind>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Paragraph,
    Heading,
    /// A paragraph that the program numbers or gives a bullet.
    Listed,
    Row,
}

#[derive(Default)]
pub struct Transcript {
    parts: Vec<Part>,
    /// Of the paragraph that is being written.
    pub kind: Kind,
    piece: String,
    cells: Vec<String>,
    /// Empty cells and rows, which are written only if something follows them.
    skipped_cells: usize,
    skipped_rows: usize,
    size: usize,
}

impl Transcript {
    pub fn begin_part(&mut self, name: &str) {
        self.parts.push(Part { name: name.to_owned(), bytes: Vec::new(), kinds: Vec::new() });
        self.skipped_rows = 0;
    }

    pub fn into_parts(self) -> Vec<Part> {
        self.parts
    }

    pub fn write(&mut self, text: &str) {
        self.piece += text;
    }

    pub fn end_paragraph(&mut self) -> Result<(), Problem> {
        let (piece, kind) = (std::mem::take(&mut self.piece), std::mem::take(&mut self.kind));
        for (index, line) in piece.split('\n').enumerate() {
            let number = if kind == Kind::Listed && index == 0 && !line.trim().is_empty() {
                "1. "
            } else {
                ""
            };
            self.line(&[number, line].concat(), kind)?;
        }
        Ok(())
    }

    pub fn end_cell(&mut self, times: usize) -> Result<(), Problem> {
        let cell = std::mem::take(&mut self.piece).trim().replace(['\t', '\r'], " ");
        self.kind = Kind::default();
        if cell.is_empty() {
            self.skipped_cells = self.skipped_cells.saturating_add(times);
            return Ok(());
        }
        let skipped = std::mem::take(&mut self.skipped_cells);
        self.spend(
            skipped
                .saturating_add(times)
                .saturating_mul(size_of::<String>() + cell.len() * usize::from(times > 1))
                / 4,
        )?;
        self.cells.extend(
            std::iter::repeat_n(String::new(), skipped).chain(std::iter::repeat_n(cell, times)),
        );
        Ok(())
    }

    pub fn end_row(&mut self, times: usize) -> Result<(), Problem> {
        let cells = std::mem::take(&mut self.cells);
        self.skipped_cells = 0;
        let Some(first) = cells.iter().find(|cell| !cell.is_empty()) else {
            self.skipped_rows = self.skipped_rows.saturating_add(times);
            return Ok(());
        };
        // A table that is only there to lay out the page has whole lists in its cells.
        if first.lines().nth(2).is_some() {
            return cells
                .iter()
                .flat_map(|cell| cell.lines())
                .try_for_each(|line| self.line(line, Kind::Row));
        }
        let row = cells.iter().map(|cell| quoted(cell)).collect::<Vec<_>>().join("\t");
        (0..times).try_for_each(|_| self.line(&row, Kind::Row))
    }

    fn line(&mut self, line: &str, kind: Kind) -> Result<(), Problem> {
        let skipped = std::mem::take(&mut self.skipped_rows);
        self.spend(skipped.saturating_add(line.len() + 1))?;
        if let Some(part) = self.parts.last_mut() {
            part.bytes
                .extend(std::iter::repeat_n(b'\n', skipped).chain(line.bytes()).chain([b'\n']));
            part.kinds.extend(std::iter::repeat_n(Kind::Paragraph, skipped).chain([kind]));
        }
        Ok(())
    }

    /// A few bytes of a workbook can stand for a cell that is repeated without end.
    fn spend(&mut self, bytes: usize) -> Result<(), Problem> {
        self.size = self.size.saturating_add(bytes);
        if self.size > MAX_UNPACKED_BYTES { Err(Problem::TooSwollen) } else { Ok(()) }
    }
}

fn quoted(cell: &str) -> String {
    let cell = cell.replace('\n', " ");
    let is_comment = cell.starts_with('#') && !cell.starts_with("# ");
    if cell.starts_with('"') || is_comment {
        format!("\"{}\"", cell.replace('"', "\"\""))
    } else {
        cell
    }
}
