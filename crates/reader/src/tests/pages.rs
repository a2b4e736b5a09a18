//! A term on a page or on slides. LibreOffice made the files in tests/office-lists.

use serde_json::Value;

use super::packed::sample;
use super::*;
use crate::testing::zip_of;

#[test]
fn each_week_has_its_words_and_its_rule_and_nothing_is_in_doubt() {
    let mut weeks = 0;
    for folder in ["term-lists", "office-lists"] {
        let path = format!("{}/../../tests/{folder}/expected.json", env!("CARGO_MANIFEST_DIR"));
        let all: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        for (file, expected) in all.as_object().unwrap() {
            let (bytes, parts) = (sample(file), expected["parts"].as_object());
            for (place, (part, words)) in parts.into_iter().flatten().enumerate() {
                let reading = read_with(only(part), &bytes);
                let read = Value::from_iter(reading.entries.iter().map(Entry::word));
                assert_eq!((&read, &reading.report.doubts[..]), (words, &[][..]), "{file}: {part}");
                assert_eq!(reading.choices.parts.len(), parts.unwrap().len(), "{file}");
                if let Some(rule) = expected["rules"][place].as_str() {
                    assert_eq!(reading.list_settings.rule, rule, "{file}");
                }
                weeks += 1;
            }
        }
    }
    assert_eq!(weeks, 92);
}

#[test]
fn a_scan_is_said_to_be_a_picture_and_half_a_pdf_never_panics() {
    assert!(refusal("a.pdf", sample("scanned.pdf")).contains("its pages are pictures"));
    assert!(refusal("a.pdf", "%PDF-1.7").contains("damaged"));
    let whole = sample("week.pdf");
    for end in (5..whole.len()).step_by(20) {
        let read = read("a.pdf", &whole[..end]).map(|reading| summary(&reading));
        assert!(
            read.as_ref().map_or(true, |words| words == "bridge|badge|hedge"),
            "{end}: {read:?}"
        );
    }
}

#[test]
fn slides_come_in_their_order_without_what_is_hidden() {
    let shape = |kind: &str, text: &str| {
        format!("<sp><cNvPr/><ph type='{kind}'/><p><r><t>{text}</t></r></p></sp>")
    };
    let slide = |look: &str, word: &str| {
        format!("<sld {look}>{}{}</sld>", shape("body", word), shape("ftr", "Oak"))
    };
    let links =
        ["a", "b", "c"].map(|id| format!("<Relationship Id='{id}' Target='slides/{id}.xml'/>"));
    let order = ["c", "b", "a"].map(|id| format!("<sldId id='256' r:id='{id}'/>"));
    let deck = zip_of([
        ("ppt/presentation.xml", format!("<presentation>{}</presentation>", order.concat())),
        (
            "ppt/_rels/presentation.xml.rels",
            format!("<Relationships>{}</Relationships>", links.concat()),
        ),
        ("ppt/slides/a.xml", slide("", "owl")),
        ("ppt/slides/b.xml", slide("show='0'", "dog")),
        ("ppt/slides/c.xml", slide("", "cat")),
    ]);
    assert_eq!(summary(&read("a.pptx", deck).unwrap()), "cat|owl");
}

#[test]
fn a_sheet_of_instructions_gives_way_to_the_first_that_is_a_list() {
    let book = crate::testing::workbook(&[
        ("Read me", "Year 4 lists\nEach sheet has one week.\nAsk at the office"),
        ("Pets", "Word\ncat\ndog\nowl"),
    ]);
    assert_eq!(summary(&read("a.ods", book).unwrap()), PETS);
}

#[test]
fn the_dictionary_tells_a_table_of_translations_from_a_grid_of_words() {
    let table = "cat,gato,Katze\ndog,perro,Hund\nhorse,caballo,Pferd";
    assert_reads("a.txt", "cat=gato|dog=perro|horse=caballo", &[table]);
    assert_reads(
        "a.txt",
        "cat|hen|pig|dog|fox|owl|horse|ant|bee",
        &["cat,hen,pig\ndog,fox,owl\nhorse,ant,bee"],
    );
}
