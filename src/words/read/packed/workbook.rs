//! Excel's workbooks, new and old. Hidden sheets are passed over.

use std::fmt::Display;
use std::io::Cursor;

use calamine::{Data, Reader, Sheet, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};

use super::transcript::{Part, Transcript};
use super::xls_size;
use crate::words::problem::{MAX_UNPACKED_BYTES, Problem};

/// An old workbook is laid out whole in memory, with the empty cells among the others.
const MOST_OLD_CELLS: usize = 500_000;

pub fn read_xlsx(bytes: &[u8]) -> Result<Vec<Part>, Problem> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(malformed)?;
    let mut grid = Grid::default();
    for name in shown(workbook.sheets_metadata()) {
        grid.begin_sheet(&name)?;
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(malformed)?;
        while let Some(cell) = cells.next_cell().map_err(malformed)? {
            let (row, column) = cell.get_position();
            grid.put(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
    }
    grid.finish()
}

pub fn read_xls(bytes: &[u8]) -> Result<Vec<Part>, Problem> {
    if xls_size::exceeds(bytes, MAX_UNPACKED_BYTES) {
        return Err(Problem::TooSwollen);
    }
    let mut options = XlsOptions::default();
    options.max_cells = MOST_OLD_CELLS;
    let mut workbook =
        Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            XlsError::Password => Problem::Locked,
            XlsError::CellLimitExceeded { .. } => Problem::TooManyCells(MOST_OLD_CELLS),
            other => malformed(other),
        })?;
    let mut grid = Grid::default();
    for name in shown(workbook.sheets_metadata()) {
        grid.begin_sheet(&name)?;
        let range = workbook.worksheet_range(&name).map_err(malformed)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.put(top as usize + row, left as usize + column, value)?;
        }
    }
    grid.finish()
}

fn shown(sheets: &[Sheet]) -> Vec<String> {
    let is_shown = |sheet: &&Sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    };
    sheets.iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

fn malformed(error: impl Display) -> Problem {
    Problem::Malformed { format: "Excel data", detail: error.to_string() }
}

/// Takes cells by their places, row after row.
#[derive(Default)]
struct Grid {
    page: Transcript,
    row: usize,
    column: usize,
}

impl Grid {
    fn begin_sheet(&mut self, name: &str) -> Result<(), Problem> {
        self.page.end_row(1)?;
        self.page.begin_part(name);
        (self.row, self.column) = (0, 0);
        Ok(())
    }

    fn put(&mut self, row: usize, column: usize, value: &Data) -> Result<(), Problem> {
        if row > self.row {
            self.page.end_row(1)?;
            self.page.end_row(row - self.row - 1)?;
            (self.row, self.column) = (row, 0);
        }
        self.page.end_cell(column.saturating_sub(self.column))?;
        if !matches!(value, Data::Error(_)) {
            self.page.write(&value.to_string());
        }
        self.column = column + 1;
        self.page.end_cell(1)
    }

    fn finish(mut self) -> Result<Vec<Part>, Problem> {
        self.page.end_row(1)?;
        Ok(self.page.into_parts())
    }
}
