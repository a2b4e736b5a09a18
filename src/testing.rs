//! Helpers for the unit tests.

use std::io::{Cursor, Write};
use std::rc::Rc;

use jiff::civil::{Date, date};
use jiff::tz::Offset;
use proptest::test_runner::{Config, RngSeed};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::play::Now;
use crate::words::{ReadOptions, Reading, WordList};

/// Its daily word is "juniper".
pub const CHRISTMAS: Date = date(2026, 12, 25);

pub fn noon_on(date: Date) -> Now {
    Now { time: Offset::UTC.to_timestamp(date.at(12, 0, 0, 0)).unwrap(), date }
}

/// Property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1149), failure_persistence: None, ..Config::default() }
}

pub fn list(text: &str) -> Rc<WordList> {
    let reading = Reading::of_bytes("test.txt", text.as_bytes(), &ReadOptions::default());
    Rc::new(reading.and_then(Reading::into_list).unwrap())
}

/// An ods workbook with a sheet for each term, and a column for each week.
pub fn two_terms() -> Vec<u8> {
    let row = |cells: [&str; 2]| {
        let cells = cells.map(|cell| format!("<table-cell><p>{cell}</p></table-cell>"));
        format!("<table-row>{}</table-row>", cells.concat())
    };
    let sheets = [("Autumn", ["cat", "dog"]), ("Spring", ["hen", "pig"])].map(|(name, words)| {
        format!("<table name='{name}'>{}{}</table>", row(["Week 1", "Week 2"]), row(words))
    });
    let content = format!("<d><body><spreadsheet>{}</spreadsheet></body></d>", sheets.concat());
    zip_of([("content.xml", content)])
}

pub fn zip_of(files: impl IntoIterator<Item = (impl ToString, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.to_string(), SimpleFileOptions::default().compression_level(Some(1)))
            .unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
