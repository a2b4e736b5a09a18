//! Sample archives for tests.

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

/// An ods workbook with a sheet for each term, and a column for each week.
pub fn two_terms() -> Vec<u8> {
    workbook(&[("Autumn", "Week 1\tWeek 2\ncat\tdog"), ("Spring", "Week 1\tWeek 2\nhen\tpig")])
}

/// Each sheet has its name, and its rows with tabs between the cells.
pub fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let row = |line: &str| {
        let cells = line.split('\t').map(|cell| format!("<table-cell><p>{cell}</p></table-cell>"));
        format!("<table-row>{}</table-row>", String::from_iter(cells))
    };
    let sheets = Vec::from_iter(sheets.iter().map(|(name, rows)| {
        format!("<table name='{name}'>{}</table>", String::from_iter(rows.lines().map(row)))
    }));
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
