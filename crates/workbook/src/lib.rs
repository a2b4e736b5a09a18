//! Writes a [`Spreadsheet`] as an Excel workbook.
//!
//! It is a crate of its own so that a child's browser does not download the writer with the game.

use std::io::Cursor;

use banana_core::text::sheet::{Cell, Spreadsheet};
use rust_xlsxwriter::{Format, Workbook, XlsxError};
use zip::ZipWriter;

/// An earlier output is known by this comment in its zip archive. A spreadsheet program drops it on
/// saving, and the file is then someone's own.
const SIGNATURE: &str = "<!-- Falling Banana -->";
/// A wider column of misspellings would push the pupils out of view.
const MOST_PIXELS_WIDE: u32 = 300;

/// It fails for more rows or columns than Excel has. The error is the cause, in English.
pub fn write(table: &Spreadsheet) -> Result<Vec<u8>, String> {
    build(table).map_err(|error| error.to_string())
}

fn build(table: &Spreadsheet) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name("Falling Banana")?;
    for (row, cells) in (0..).zip(&table.0) {
        for (column, cell) in cells.iter().enumerate() {
            let column = column.try_into().map_err(|_| XlsxError::RowColumnLimitError)?;
            match cell {
                Cell::Text(_) => sheet.write_string(row, column, cell.shown())?,
                Cell::Number(number) => sheet.write_number(row, column, *number as f64)?,
                Cell::Empty => continue,
            };
        }
    }
    sheet.set_row_format(0, &Format::new().set_bold())?;
    sheet.set_freeze_panes(1, 1)?.set_autofit_max_width(MOST_PIXELS_WIDE).autofit();

    let mut archive = ZipWriter::new_append(Cursor::new(workbook.save_to_buffer()?))?;
    archive.set_comment(SIGNATURE)?;
    Ok(archive.finish()?.into_inner())
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK") && memchr::memmem::find(bytes, SIGNATURE.as_bytes()).is_some()
}

#[cfg(test)]
mod tests {
    use calamine::{Data, Reader, Xlsx};

    use super::*;

    #[test]
    fn a_workbook_has_numbers_as_numbers_and_all_else_as_text() {
        let texts = ["=1+2", "007", "<b>&Zoë", "1/2"];
        let mut row = Vec::from_iter(texts.map(|text| Cell::Text(text.to_owned())));
        row.push(Cell::Empty);
        row.extend((5..60).map(Cell::Number));
        let bytes = write(&Spreadsheet(vec![row])).unwrap();
        assert!(is_workbook(&bytes));

        let sheet = Xlsx::new(Cursor::new(bytes)).unwrap().worksheet_range_at(0).unwrap().unwrap();
        let expected =
            texts.map(|text| Data::String(text.to_owned())).into_iter().chain([Data::Empty]);
        let expected =
            Vec::from_iter(expected.chain((5..60).map(|number| Data::Float(number.into()))));
        assert_eq!(sheet.rows().next().unwrap(), expected);
    }
}
