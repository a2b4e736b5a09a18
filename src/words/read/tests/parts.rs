//! A term's lists in one file.

use super::packed::docx;
use super::*;

#[test]
fn headings_columns_and_nested_lists_are_all_parts() {
    let texts = [
        "Week 1\nrain\ntrain\nsaid\n\nWeek 2\nnight\nlight\nsaid",
        "Autumn term spellings:\nWeek 1:\nrain\ntrain\nsaid\nWeek 2:\nWords with igh:\nnight\nlight\nsaid",
        "# language: en\n## Week 1\n- **rain**\n- train\n- said\n## Week 2\n- night\n- light\n- said",
        "Week 1: rain, train, said\nWeek 2: night, light, said",
        "Week 1\nrain, train, said\nWeek 2\nnight, light, said",
        "Autumn\t\nWeek 1\tWeek 2\nrain\tnight\ntrain\tlight\nsaid\tsaid",
        "Week 1,,Week 2,\n1,rain,1,night\n2,train,2,light\n3,said,3,said",
        r#"[{"week": 1, "label": "Week 1", "words": ["rain", "train", "said"]},
            {"label": "Week 2", "words": ["night", "light", "said"]}]"#,
        r#"{"Week 1": ["rain", "train", "said"], "Week 2": ["night", "light", "said"]}"#,
    ];
    assert_sure("rain|train|said|night|light", &texts);
    for text in texts {
        assert_eq!(read("a.txt", text).unwrap().choices.parts, ["Week 1", "Week 2"], "{text}");
        let second = read_with(only("week 2"), text);
        assert_eq!(
            (summary(&second).as_str(), second.warning()),
            ("night|light|said", None),
            "{text}"
        );
    }
}

#[test]
fn a_document_s_headings_are_parts_too() {
    let heading = |text| format!("<p><pPr><pStyle val='Heading1'/></pPr><r><t>{text}</t></r></p>");
    let word = |text| format!("<p><r><t>{text}</t></r></p>");
    let body = [heading("Pets"), word("cat"), heading("Birds"), word("owl")].concat();
    assert_eq!(docx(&body).choices.parts, ["Pets", "Birds"]);
}

#[test]
fn each_week_may_have_its_sentences_beside_it() {
    let text = "Week 1\tSentence\tWeek 2\tSentence\ncat\tIt purrs\towl\tIt hoots";
    assert_sure("cat=It purrs|owl=It hoots", &[text]);
}
