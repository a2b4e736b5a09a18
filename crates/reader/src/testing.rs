//! Sample archives for tests.

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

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
