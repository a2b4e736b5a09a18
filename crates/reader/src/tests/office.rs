//! Documents and workbooks are read as they look. tests/school-lists has more.

use banana_core::words::Doubt;

use super::packed::{docx, ods};
use super::*;
use crate::testing::zip_of;

fn xlsx(folder: &str, sheet: &str) -> Vec<u8> {
    let styles = "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/><xf numFmtId='9'/></cellXfs></styleSheet>";
    let link = |kind: &str, target: &str| {
        format!(
            "<Relationships><Relationship Id='a' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}' Target='{target}'/></Relationships>"
        )
    };
    zip_of([
        ("_rels/.rels".to_owned(), link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels".into(), link("worksheet", &format!("{folder}/a.xml"))),
        (
            "xl/workbook.xml".into(),
            "<workbook><sheets><sheet name='A' r:id='a'/></sheets></workbook>".into(),
        ),
        ("xl/styles.xml".into(), styles.into()),
        (
            format!("xl/{folder}/a.xml"),
            format!("<worksheet><sheetData>{sheet}</sheetData></worksheet>"),
        ),
    ])
}

#[test]
fn dates_and_percentages_are_as_shown_and_a_truth_value_is_doubted() {
    let row = |word, cell| format!("<row><c t='inlineStr'><is><t>{word}</t></is></c>{cell}</row>");
    let rows =
        [row("Christmas", "<c s='1'><v>46381</v></c>"), row("half", "<c s='2'><v>0.5</v></c>")];
    let sheet = rows.concat() + "<row><c t='b'><v>1</v></c></row>";
    let reading = read("a", xlsx("worksheets", &sheet)).unwrap();
    assert_eq!(summary(&reading), "Christmas=2026-12-25|half=50%|true");
    assert_eq!(reading.report.doubts, [Doubt::TruthValue("true".to_owned())]);
    assert!(refusal("a", xlsx("media", &sheet)).contains("damaged"));
}

#[test]
fn hidden_text_rows_and_columns_are_not_played() {
    let run = |look, text| format!("<r><rPr>{look}</rPr><t>{text}</t></r>");
    let line = [run("<vanish/>", "big "), run("<vanish val='0'/>", "c"), run("", "at")].concat();
    assert_eq!(summary(&docx(&format!("<p>{line}</p>"))), "cat");
    let row = |look, word| {
        format!(
            "<table-row {look}><table-cell><p>old</p></table-cell><table-cell><p>{word}</p></table-cell></table-row>"
        )
    };
    let rows = [row("", "cat"), row("visibility='filter'", "cow"), row("", "dog")].concat();
    let sheet = ods(&format!("<table-column visibility='collapse'/>{rows}"));
    assert_eq!(summary(&read("a", sheet).unwrap()), "cat|dog");
}

#[test]
fn text_boxes_are_read_when_they_hold_the_list() {
    let lines = ["cat", "dog", "owl"].map(|word| format!("<p><r><t>{word}</t></r></p>")).concat();
    assert_eq!(summary(&docx(&format!("<p><r><txbxContent>{lines}</txbxContent></r></p>"))), PETS);
}

#[test]
fn a_long_json_file_may_not_be_deep() {
    let deep = format!("{}\"{}\"{}", "[".repeat(9), " ".repeat(1 << 20), "]".repeat(9));
    assert_eq!(refusal("a", deep), "a: it is nested deeper than the limit of 8 levels");
}

#[test]
fn more_entries_than_the_limit_are_refused_in_every_shape() {
    let many = |piece: &str| piece.repeat(MAX_ENTRIES + 1);
    for text in [many("a\n"), many("a,"), format!("[{}1]", many("1,"))] {
        assert_eq!(
            refusal("a", text),
            "a: it has more than the limit of 2 million entries or lines"
        );
    }
}
