//! Rows of text and numbers, as a CSV file or an Excel workbook.
//!
//! The workbook is written here, because rust_xlsxwriter reads a clock that the page does not have,
//! and would add more to every child's download than the whole markbook does.

use super::page::escaped;
use crate::text;
use crate::text::package::Package;
use crate::text::sheet::{self, BYTE_ORDER_MARK};

const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const TYPES: &str = "application/vnd.openxmlformats-";
/// By which an earlier output is known. Excel drops it on saving, and the file is then someone's own.
const SIGNATURE: &str = "<!-- Falling Banana -->";

/// The first row has the headings.
pub struct Spreadsheet(pub Vec<Vec<Cell>>);

pub enum Cell {
    Text(String),
    Number(usize),
    Empty,
}

impl Cell {
    fn shown(&self) -> String {
        match self {
            Cell::Text(text) => text::clean(text),
            Cell::Number(number) => number.to_string(),
            Cell::Empty => String::new(),
        }
    }
}

impl Spreadsheet {
    pub fn to_csv(&self) -> Vec<u8> {
        let rows = self.0.iter().map(|row| sheet::row(row.iter().map(Cell::shown)));
        (BYTE_ORDER_MARK.to_owned() + &String::from_iter(rows)).into_bytes()
    }

    pub fn to_xlsx(&self) -> Vec<u8> {
        let relation = |kind: &str, target: &str| {
            format!(
                r#"<Relationship Id="{kind}" Type="{SCHEMAS}/officeDocument/2006/relationships/{kind}" Target="{target}"/>"#
            )
        };
        let relations = |all: String| {
            format!(
                r#"<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{all}</Relationships>"#
            )
        };
        let part = |name: &str, kind: &str| {
            format!(
                r#"<Override PartName="/xl/{name}.xml" ContentType="{TYPES}officedocument.spreadsheetml.{kind}+xml"/>"#
            )
        };
        let parts = part("workbook", "sheet.main") + &part("worksheets/sheet1", "worksheet");
        let files = [
            (
                "[Content_Types].xml",
                format!(
                    r#"{SIGNATURE}<Types xmlns="{SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="{TYPES}package.relationships+xml"/>{parts}</Types>"#
                ),
            ),
            ("_rels/.rels", relations(relation("officeDocument", "xl/workbook.xml"))),
            (
                "xl/_rels/workbook.xml.rels",
                relations(relation("worksheet", "worksheets/sheet1.xml")),
            ),
            (
                "xl/workbook.xml",
                format!(
                    r#"<workbook xmlns="{SCHEMAS}/spreadsheetml/2006/main" xmlns:r="{SCHEMAS}/officeDocument/2006/relationships"><sheets><sheet name="Falling Banana" sheetId="1" r:id="worksheet"/></sheets></workbook>"#
                ),
            ),
            ("xl/worksheets/sheet1.xml", self.worksheet()),
        ];
        let mut package = Package::default();
        for (name, xml) in files {
            package.add(name, format!(r#"<?xml version="1.0" encoding="UTF-8"?>{xml}"#).as_bytes());
        }
        package.into_bytes()
    }

    /// The headings and the first column stay in view.
    fn worksheet(&self) -> String {
        let mut widths = String::new();
        for column in 0..self.0.first().map_or(0, Vec::len) {
            let lengths =
                self.0.iter().filter_map(|row| Some(row.get(column)?.shown().chars().count()));
            let (number, width) = (column + 1, lengths.max().unwrap_or(0).min(40) + 2);
            widths +=
                &format!(r#"<col min="{number}" max="{number}" width="{width}" customWidth="1"/>"#);
        }
        let mut rows = String::new();
        for (number, row) in (1..).zip(&self.0) {
            rows += &format!(r#"<row r="{number}">"#);
            for (column, cell) in row.iter().enumerate() {
                let place = format!("{}{number}", column_name(column));
                // XML has no way to write these two.
                let shown = escaped(cell.shown()).replace(['\u{fffe}', '\u{ffff}'], "");
                rows += &match cell {
                    Cell::Text(_) => {
                        format!(r#"<c r="{place}" t="inlineStr"><is><t>{shown}</t></is></c>"#)
                    }
                    Cell::Number(_) => format!(r#"<c r="{place}"><v>{shown}</v></c>"#),
                    Cell::Empty => continue,
                };
            }
            rows += "</row>";
        }
        format!(
            r#"<worksheet xmlns="{SCHEMAS}/spreadsheetml/2006/main"><sheetViews><sheetView workbookViewId="0"><pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews><cols>{widths}</cols><sheetData>{rows}</sheetData></worksheet>"#
        )
    }
}

/// A to Z, and then AA.
fn column_name(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    match index / 26 {
        0 => letter.to_string(),
        higher => format!("{}{letter}", column_name(higher - 1)),
    }
}

/// Whether a file begins as one of these does.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK") && text::decoded(bytes).contains(SIGNATURE)
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use calamine::{Data, Reader, Xlsx};

    use super::*;

    #[test]
    fn a_workbook_has_numbers_as_numbers_and_all_else_as_text() {
        let texts = ["=1+2", "007", "<b>&Zoë", "1/2"];
        let mut row = Vec::from_iter(texts.map(|text| Cell::Text(text.to_owned())));
        row.push(Cell::Empty);
        row.extend((5..60).map(Cell::Number));
        let bytes = Spreadsheet(vec![row]).to_xlsx();
        assert!(is_workbook(&bytes));

        let sheet = Xlsx::new(Cursor::new(bytes)).unwrap().worksheet_range_at(0).unwrap().unwrap();
        let expected =
            texts.map(|text| Data::String(text.to_owned())).into_iter().chain([Data::Empty]);
        let expected =
            Vec::from_iter(expected.chain((5..60).map(|number| Data::Float(number.into()))));
        assert_eq!(sheet.rows().next().unwrap(), expected);
    }
}
