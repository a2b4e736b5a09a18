//! Writes a [`Spreadsheet`] as an Excel workbook.

use std::io::Cursor;

use banana_core::i18n::desk::say;
use banana_core::text::sheet::{Cell, Spreadsheet};
use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};
use zip::ZipWriter;

/// An earlier output is known by this comment in its zip archive. A spreadsheet program drops it on
/// saving, and the file is then someone's own.
const SIGNATURE: &str = "<!-- Falling Banana -->";
/// A wider column of misspellings would push the pupils out of view.
const MOST_PIXELS_WIDE: u32 = 300;
const LEAST_PIXELS_WIDE: u32 = 120;
const HEADING_PIXELS_HIGH: u32 = 100;

/// It fails for more rows or columns than Excel has. The error is a whole message.
pub fn write(table: &Spreadsheet) -> Result<Vec<u8>, String> {
    build(table).map_err(|error| say!("workbook-failed", cause = error.to_string()))
}

fn build(table: &Spreadsheet) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name("Falling Banana")?;
    // The headings come last and wrap, so that a long one does not widen a column of marks.
    for (row, cells) in (0..).zip(&table.0).skip(1) {
        write_row(sheet, row, cells)?;
    }
    let heads = table.0.first().map_or(&[][..], Vec::as_slice);
    for column in (0..=u16::MAX).take(heads.len()) {
        sheet.set_column_width_pixels(column, LEAST_PIXELS_WIDE)?;
    }
    sheet.set_autofit_max_width(MOST_PIXELS_WIDE).autofit();
    write_row(sheet, 0, heads)?;
    sheet.set_row_format(0, &Format::new().set_bold().set_text_wrap())?;
    sheet.set_row_height_pixels(0, HEADING_PIXELS_HIGH)?;
    sheet
        .set_freeze_panes(1, 1)?
        .set_landscape()
        .set_repeat_rows(0, 0)?
        .set_repeat_columns(0, 0)?;

    let mut archive = ZipWriter::new_append(Cursor::new(workbook.save_to_buffer()?))?;
    archive.set_comment(SIGNATURE)?;
    Ok(archive.finish()?.into_inner())
}

fn write_row(sheet: &mut Worksheet, row: u32, cells: &[Cell]) -> Result<(), XlsxError> {
    for (column, cell) in cells.iter().enumerate() {
        let column = column.try_into().map_err(|_| XlsxError::RowColumnLimitError)?;
        match cell {
            Cell::Text(_) => sheet.write_string(row, column, cell.shown())?,
            Cell::Number(number) => sheet.write_number(row, column, *number as f64)?,
            Cell::Empty => continue,
        };
    }
    Ok(())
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
