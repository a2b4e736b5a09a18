//! Workbooks, documents and archives.

use std::io::{Cursor, Write};

use banana_core::words::Doubt;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::*;
use crate::testing::zip_of;

pub fn sample(wanted: &str) -> Vec<u8> {
    samples().into_iter().find(|(name, _)| name == wanted).unwrap().1
}

pub fn ods(rows: &str) -> Vec<u8> {
    zip_of([(
        "content.xml",
        format!("<d><body><spreadsheet><table>{rows}</table></spreadsheet></body></d>"),
    )])
}

pub fn docx(body: &str) -> Reading {
    read(
        "a.docx",
        zip_of([("word/document.xml", format!("<document><body>{body}</body></document>"))]),
    )
    .unwrap()
}

#[test]
fn of_several_sheets_the_first_is_read_and_the_others_are_offered() {
    for name in ["sheets.xls", "sheets.xlsx", "sheets.ods"] {
        let first = read(name, sample(name)).unwrap();
        assert_eq!(first.report.doubts, [Doubt::Sheets { read: "Pets".to_owned(), count: 2 }]);
        assert_eq!(first.choices.sheets, ["Pets", "Español"]);
        let second = read_with(only("español"), sample(name));
        assert_eq!((summary(&second).as_str(), second.warning()), ("niño=boy|búho=owl", None));
    }
}

#[test]
fn a_document_gives_what_its_reader_sees() {
    let paragraph = |text: &str| format!("<p><r><t>{text}</t></r></p>");
    let edited = "<p><pPr><tabs><tab/></tabs></pPr><del><r><delText>cow</delText></r></del><r><t>cat</t><br/><t>dog</t></r></p>";
    assert_eq!(summary(&docx(&(edited.to_owned() + &paragraph("owl")))), PETS);
    let in_one_cell = ["cat", "dog", "owl"].map(paragraph).concat();
    assert_eq!(summary(&docx(&format!("<tbl><tr><tc>{in_one_cell}</tc></tr></tbl>"))), PETS);
    assert_eq!(
        summary(&docx(&["cat - It purrs", "dog - It barks"].map(paragraph).concat())),
        "cat=It purrs|dog=It barks"
    );
}

#[test]
fn a_zip_of_kvtml_files_is_read_like_sheets() {
    let file =
        |word: &str| (format!("{word}.kvtml"), format!("<kvtml><e><o>{word}</o></e></kvtml>"));
    assert_eq!(summary(&read_with(only("dog.kvtml"), zip_of([file("cat"), file("dog")]))), "dog");
    assert!(refusal("a", zip_of([("collection.anki2", "")])).contains("an Anki package"));
    assert!(
        refusal("a", &sample("workbook.xlsx")[..2000])
            .contains("damaged or was not copied whole; get it again")
    );
}

#[test]
fn nothing_swells_past_the_limit() {
    let spaces = vec![b' '; MAX_UNPACKED_BYTES + 1];
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&spaces).unwrap();
    let cell = |times: &str| {
        format!("<table-cell number-columns-repeated=\"{times}\"><p>cat</p></table-cell>")
    };
    for bytes in [
        gzip.finish().unwrap(),
        zip_of([("word/document.xml", &spaces)]),
        zip_of([("xl/workbook.xml", &spaces)]),
        ods(&format!("<table-row>{}</table-row>", cell("18446744073709551615"))),
        ods(&format!("<table-row number-rows-repeated=\"1000000\">{}</table-row>", cell("900"))),
    ] {
        assert_eq!(refusal("a", bytes), "a: it unpacks to more than the limit of 32 MiB");
    }
    let padding = "<table-row number-rows-repeated=\"1048575\"><table-cell number-columns-repeated=\"16384\"/></table-row>";
    assert_eq!(
        summary(
            &read("a", ods(&format!("<table-row>{}</table-row>{padding}", cell("1")))).unwrap()
        ),
        "cat"
    );
}

/// An xls file in which every cell has the second of two shared texts, each of 8,000 characters.
fn xls_of(cells: u16) -> Vec<u8> {
    let record = |kind: u16, data: &[u8]| {
        [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat()
    };
    let begin = record(0x0809, &[0, 6, 5, 0, 0, 0, 0, 0]);
    let end = record(0x0a, &[]);
    let text = [&8000u16.to_le_bytes()[..], &[0], &[b'a'; 8000]].concat();
    let texts = [
        record(0xfc, &[&[2, 0, 0, 0, 2, 0, 0, 0], &text[..5000]].concat()),
        record(0x3c, &[&[0], &text[5000..]].concat()),
        record(0x3c, &text),
    ];
    let head = |start: u32| {
        let sheet = record(0x85, &[&start.to_le_bytes()[..], &[0, 0, 1, 0, b'A']].concat());
        [begin.clone(), sheet, texts.concat(), end.clone()].concat()
    };
    let cell = |row: u16| record(0xfd, &[&row.to_le_bytes()[..], &[0; 4], &[1, 0, 0, 0]].concat());
    let cells = (0..cells).flat_map(cell).collect();
    let stream = [head(head(0).len() as u32), begin.clone(), cells, end.clone()].concat();
    let mut file =
        cfb::CompoundFile::create_with_version(cfb::Version::V3, Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&stream).unwrap();
    file.into_inner().into_inner()
}

#[test]
fn a_text_that_many_cells_share_is_counted_for_each() {
    assert_eq!(read("a", xls_of(3)).unwrap().report.skipped.count(), 3);
    assert_eq!(refusal("a", xls_of(65_000)), "a: it unpacks to more than the limit of 32 MiB");
}
