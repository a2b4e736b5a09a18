//! A term's lists in one file.

use super::packed::docx;
use super::*;
use crate::testing::two_terms;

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

fn parts(name: &str, text: &str) -> String {
    read(name, text).unwrap().choices.parts.join("|")
}

#[test]
fn a_heading_is_known_however_it_is_dressed() {
    for [first, second] in [
        ["Autumn 1", "Autumn 2"],
        ["Year 3", "Year 4"],
        ["week 1", "Week Two"],
        ["--- Week 1 ---", "[Week 2]"],
        ["Set A", "Set B"],
        ["Spelling words", "Challenge words"],
    ] {
        let text = format!("{first}\ncat\ndog\n\n{second}\nowl");
        assert_sure(PETS, &[&text]);
        assert_eq!(summary(&read_with(only(second.trim_matches(['[', ']'])), text)), "owl");
    }
    assert_sure(
        "Apollo 11|moon|New Year|Spring Break|star",
        &["Apollo 11\nmoon\n\nNew Year\nSpring Break\nstar"],
    );
    assert_sure("ant|bee|cat", &["A\nant\nB\nbee\nC\ncat"]);
    assert_sure("A|and|I|in", &["A\nand\nI\nin"]);
}

#[test]
fn each_section_may_be_written_its_own_way() {
    let texts = [
        "Week 1\nhen\npig\n\nWeek 2\nbat, rat, fox\n\nWeek 3\ncat - It purrs\nowl - It hoots",
        "## Week 1\n- hen\n- pig\n## Week 2\nbat, rat, fox\n## Week 3\n| Word | Hint |\n|---|---|\n| cat | It purrs |\n| owl | It hoots |",
    ];
    assert_sure("hen|pig|bat|rat|fox|cat=It purrs|owl=It hoots", &texts);
    for text in texts {
        assert_eq!(parts("a.txt", text), "Week 1|Week 2|Week 3");
    }
}

#[test]
fn a_section_of_instructions_or_of_contents_is_reported_and_not_played() {
    let words = "## Pets\n- cat\n- dog\n- owl\n## Farm\n- hen\n- pig\n- cow\n";
    for note in [
        "## Tips\n- Read each word aloud to your child\n- Keep it short\n",
        "## Contents\n| Level | Size |\n|---|---|\n| Easy | three |\n",
    ] {
        let reading = read("a.md", format!("{words}{note}")).unwrap();
        assert_eq!(summary(&reading), "cat|dog|owl|hen|pig|cow", "{note}");
        let reasons = Vec::from_iter(reading.report.skipped.iter().map(|line| line.reason));
        assert_eq!(reasons, [SkipReason::Note; 2]);
    }
    assert_sure(
        "cat|dog|owl|break a leg|piece of cake",
        &["Pets:\ncat\ndog\nowl\nIdioms:\nbreak a leg\npiece of cake"],
    );
}

#[test]
fn a_week_may_be_a_row_and_columns_of_any_name_may_end_apart() {
    for text in [
        "Week,Word 1,Word 2,Word 3\n1,cat,dog,owl\n2,hen,pig,",
        "Week 1,cat,dog,owl\nWeek 2,hen,pig",
    ] {
        assert_sure("cat|dog|owl|hen|pig", &[text]);
        assert_eq!(parts("a.csv", text), "Week 1|Week 2");
    }
    let levels = "Red,Amber,Green\ncat,hen,bat\ndog,pig,rat\nowl,,";
    assert_sure("cat|dog|owl|hen|pig|bat|rat", &[levels]);
    assert_eq!(parts("a.csv", levels), "Red|Amber|Green");
}

#[test]
fn a_name_that_comes_again_is_another_part_unless_it_is_under_every_week() {
    let terms = r#"{"autumn": {"week 1": ["cat"], "week 2": ["dog"]}, "spring": {"week 1": ["owl"], "week 2": ["hen"]}}"#;
    assert_eq!(parts("a.json", terms), "week 1|week 2|week 1 (2)|week 2 (2)");
    let weeks = "Week 1:\ncat\nBonus:\ndog\nWeek 2:\nowl\nBonus:\nhen";
    assert_eq!(parts("a.txt", weeks), "Week 1|Week 2");
    assert_eq!(summary(&read_with(only("Week 1"), weeks)), "cat|dog");
}

#[test]
fn a_sheet_s_own_weeks_are_parts_of_it() {
    let book = two_terms();
    assert_eq!(read("a", &book).unwrap().choices.parts, ["Week 1", "Week 2"]);
    assert_eq!(summary(&read_with(only("week 2"), &book)), "dog");
    assert_eq!(summary(&read_with(only("Spring: Week 2"), &book)), "pig");
    assert_eq!(summary(&read_with(only("Spring"), &book)), "hen|pig");
    let missing = crate::read("a", &book, &only("Summer")).unwrap_err().to_string();
    assert!(missing.ends_with("only: Autumn, Spring, Week 1, Week 2"), "{missing}");
}

#[test]
fn a_long_name_of_a_group_is_not_copied_into_every_hint() {
    let json = format!(r#"{{"{}": ["cat"], "Birds": ["owl"]}}"#, "x".repeat(10_000));
    assert_eq!(read("a.json", json).unwrap().entries[0].whole_hint().unwrap().chars().count(), 101);
}

#[test]
fn a_title_and_a_column_of_ticks_are_no_words() {
    assert_reads("a.csv", PETS, &["Oak report\n\"\"\nWord\ncat\ndog\nowl"]);
    assert_sure("cat|dog|owl|hen", &["Week 1,Week 2,Notes\ncat,owl,done\ndog,hen,done"]);
}

#[test]
fn among_capitals_a_short_phrase_under_a_heading_is_no_rule() {
    assert_sure("La pomme de terre|Boire|Vite", &["Week 1\nLa pomme de terre\nBoire\nVite"]);
}
