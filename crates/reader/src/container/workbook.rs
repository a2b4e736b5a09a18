//! Excel's workbooks, new and old, as they look: without what is hidden, and with dates as dates.

use std::collections::HashMap;
use std::io::Cursor;

use banana_core::words::Problem;
use banana_core::words::reading::MAX_SHEETS;
use calamine::{
    Data, ExcelDateTime, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx,
};

use super::archive::Zip;
use super::budget::{Budget, Metered};
use super::hidden::{self, Hidden};
use super::transcript::{Sheet, Transcript};
use super::xls_records;

/// An old workbook is laid out whole in memory, with the empty cells among the others.
const MOST_OLD_CELLS: usize = 500_000;

pub fn read_xlsx(zip: &mut Zip, budget: &Budget) -> Result<Vec<Sheet>, Problem> {
    // Photographs may be large, so they are neither unpacked nor within calamine's reach.
    let package = zip.unpacked(|name| !name.starts_with("xl/media/"))?;
    // Looking for what is hidden reads each sheet a second time, which is not charged twice.
    let second_reading = Budget::default();
    let mut zip = Zip::open(&package, &second_reading)?;
    let fault = |_| if budget.is_overspent() { Problem::TooSwollen } else { Problem::Damaged };
    let mut workbook = Xlsx::new(Metered::new(&package, budget)).map_err(fault)?;
    let sheets = shown(workbook.sheets_metadata())?;
    let files =
        HashMap::<_, _>::from_iter(hidden::linked_files(&mut zip, "xl", "workbook.xml", "sheet")?);
    let mut grid = Grid::new(budget);
    for (_, name) in sheets {
        let sheet = zip.read_text(files.get(&name).ok_or(Problem::Damaged)?)?;
        grid.begin_sheet(&name, Hidden::in_xlsx_sheet(&sheet)?)?;
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(fault)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(fault)? {
            let (row, column) = cell.get_position();
            let format = || Some(&*cells.styles().get(style)?.number_format.as_ref()?.format_code);
            let value = Data::from(cell.get_value().clone());
            let value = percentage(&value, format).unwrap_or(value);
            grid.put(row as usize, column as usize, &value)?;
        }
    }
    grid.finish()
}

pub fn read_xls(bytes: &[u8], budget: &Budget) -> Result<Vec<Sheet>, Problem> {
    let stream = xls_records::stream_of(bytes);
    if xls_records::exceeds(&stream, budget.left()) {
        return Err(Problem::TooSwollen);
    }
    let mut options = XlsOptions::default();
    options.max_cells = MOST_OLD_CELLS;
    let mut workbook =
        Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            XlsError::Password => Problem::Locked,
            XlsError::CellLimitExceeded { .. } => Problem::TooManyOldCells(MOST_OLD_CELLS),
            _ => Problem::Damaged,
        })?;
    let formats = xls_records::formats(&stream);
    let sheets = Vec::from_iter(xls_records::sheets(&stream));
    let mut grid = Grid::new(budget);
    for (place, name) in shown(workbook.sheets_metadata())? {
        let records = sheets.get(place).copied().unwrap_or_default();
        grid.begin_sheet(&name, xls_records::hidden_in(records))?;
        let styles = xls_records::styles_in(records);
        let range = workbook.worksheet_range(&name).map_err(|_| Problem::Damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let (row, column) = (top as usize + row, left as usize + column);
            let format = || Some(formats.get(*styles.get(&(row, column))?)?.as_str());
            grid.put(row, column, percentage(value, format).as_ref().unwrap_or(value))?;
        }
    }
    grid.finish()
}

/// Returns the sheets that are not hidden, each with its place among them all.
fn shown(sheets: &[calamine::Sheet]) -> Result<Vec<(usize, String)>, Problem> {
    if sheets.len() > MAX_SHEETS {
        return Err(Problem::TooManySheets);
    }
    let shown = sheets.iter().enumerate().filter(|(_, sheet)| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });
    Ok(shown.map(|(place, sheet)| (place, sheet.name.clone())).collect())
}

/// Returns `None` unless it is a number whose format is such as `0%` or `0.00%`.
fn percentage<'a>(value: &Data, format: impl FnOnce() -> Option<&'a str>) -> Option<Data> {
    let share = match *value {
        Data::Float(share) => share,
        Data::Int(whole) => whole as f64,
        _ => return None,
    };
    let digits = format()?.strip_suffix('%').filter(|digits| digits.len() < 20)?;
    let decimals = digits.split_once('.').map_or(0, |(_, decimals)| decimals.matches('0').count());
    let scale = 10f64.powi(decimals as i32);
    Some(Data::String(format!("{}%", (share * 100.0 * scale).round() / scale)))
}

/// Writes it in the one form that every country reads alike.
fn date_or_time(value: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, ..) = value.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    match value.as_f64() {
        days if days < 1.0 || value.is_duration() => {
            format!("{}:{minute:02}", days as u64 % 100_000 * 24 + u64::from(hour))
        }
        days if days.fract() == 0.0 => date,
        _ => format!("{date} {hour}:{minute:02}"),
    }
}

/// Takes cells by their places, row after row.
struct Grid<'a> {
    page: Transcript<'a>,
    hidden: Hidden,
    row: usize,
    column: usize,
}

impl Grid<'_> {
    fn new(budget: &Budget) -> Grid<'_> {
        Grid { page: Transcript::new(budget), hidden: Hidden::default(), row: 0, column: 0 }
    }

    fn begin_sheet(&mut self, name: &str, hidden: Hidden) -> Result<(), Problem> {
        self.page.end_row(1)?;
        self.page.begin_sheet(name);
        hidden.columns.iter().try_for_each(|columns| self.page.hide_columns(columns.clone()))?;
        (self.hidden, self.row, self.column) = (hidden, 0, 0);
        Ok(())
    }

    fn put(&mut self, row: usize, column: usize, value: &Data) -> Result<(), Problem> {
        if row > self.row {
            self.page.end_row(1)?;
            self.page.skip_rows(row - self.row - 1);
            self.row = row;
            self.column = 0;
        }
        self.page.skip_cells(column.saturating_sub(self.column));
        self.column = column + 1;
        match value {
            Data::Error(_) => {}
            Data::Bool(value) => self.page.write_truth_value(*value)?,
            Data::DateTime(value) => self.page.write(&date_or_time(value))?,
            other => self.page.write(&other.to_string())?,
        }
        // A hidden cell has been copied too, and so is charged first.
        if self.hidden.rows.contains(&row) {
            self.page.skip_rows(0);
        }
        self.page.end_cell(1)
    }

    fn finish(mut self) -> Result<Vec<Sheet>, Problem> {
        self.page.end_row(1)?;
        Ok(self.page.into_sheets())
    }
}
