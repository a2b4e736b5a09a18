//! Worksheets, Markdown, dictionaries and other shapes, and the plain lists that only look like them.

use super::*;

const HINTED: &str = "cat=It purrs|dog=It barks|owl=It hoots";

#[test]
fn markdown_is_read_without_its_marks() {
    assert_sure(
        PETS,
        &[
            "- [ ] **cat**\n- [x] _dog_\n- [ ] `owl`",
            "Pets\n====\n\n1. [cat](https://example.org/cat)\n2. **d**og <!-- hard -->\n3. ***owl***",
            "*cat*\n*dog*\n*owl*",
        ],
    );
    assert_sure(
        HINTED,
        &[
            "## Pets\n* **cat:** It purrs\n* **dog:** It *barks*\n* **owl:** It hoots",
            "Learn these.\n\n| Animal | Noise |\n|:--|--:|\n| **cat** | It purrs |\n| dog | It barks |\n\n| Bird | Call |\n|---|---|\n| owl | It hoots |",
            "| cat | It purrs |\n|---|---|\n| dog | It barks |\n| owl | It hoots |",
        ],
    );
}

#[test]
fn a_worksheet_gives_only_its_words() {
    assert_sure(
        PETS,
        &[
            "Oak Class\nName ________  Date ______\n\nWrite each word twice.\n1. cat ______ ______\n2. dog ______\n3. owl ......",
            "Spelling list\n\ncat\ndog\nowl",
            "Week 1\ncat\ndog\nWeek 2\nowl",
            "cat\t______\t______\ndog\t______\t______\nowl\t______\t______",
        ],
    );
    assert_sure("cat|hen|dog|fox", &["1. cat\t3. hen\n2. dog\t4. fox"]);
    assert_sure("name|game|date=A sweet ___", &["name\t\ngame\t\ndate\tA sweet ___"]);
}

#[test]
fn counts_and_dictionary_flags_are_dropped() {
    assert_sure(
        PETS,
        &[
            "cat 12\ndog 40\nowl 7",
            "cat\t9121\ndog\t8004\nowl\t731",
            "cat,9121\ndog,8004\nowl,731",
            "  90 cat\n  41 dog\n   7 owl",
            "3\n\tFree to use, copy and change\ncat/12,7\ndog/aB po:noun\nowl\tpo:noun",
            "cat/SM\ndog/SMZ\nowl/MS",
        ],
    );
}

#[test]
fn what_only_looks_like_markup_stays_whole() {
    for words in [
        "C#|Apollo 11|and/or|cat|__init__",
        "Apollo 11|Area 51|cat",
        "x-ray|T-shirt|well-known",
        "English|French|German",
        "salt & pepper|fish & chips",
        "ice cream|hot dog|cat|swimming pool",
        "ten=10|nine=9|eight=8",
        "Waterloo=1815|Hastings=1066|Trafalgar=1805",
        "Spanish=español|French=français",
    ] {
        assert_sure(words, &[&words.replace('|', "\n").replace('=', ",")]);
    }
}

#[test]
fn any_separator_that_the_lines_share_splits_them() {
    for sign in [
        "=", " == ", " -> ", " => ", " → ", "::", ":", " / ", "~", " * ", "     ", " -- ", "—",
        "-", " @ ",
    ] {
        assert_sure(HINTED, &[&HINTED.replace('=', "\0").replace('|', "\n").replace('\0', sign)]);
    }
    assert_sure(HINTED, &["cat (It purrs)\ndog (It barks)\nowl (It hoots)"]);
    assert_sure(
        "cat=It purrs, softly|dog=It barks, loudly",
        &["cat = It purrs, softly\ndog = It barks, loudly"],
    );
}

#[test]
fn a_header_can_name_languages_or_sentences() {
    assert_sure(
        "gato=cat|perro=dog",
        &[
            "No.;Español;Inglés\n1;gato;cat\n2;perro;dog",
            "es,en\ngato,cat\nperro,dog",
            "English,Word\ncat,gato\ndog,perro",
            "Example sentence\tSpelling word\ncat\tgato\ndog\tperro",
        ],
    );
    assert_sure("cat=It purrs|dog=It barks", &["Values\ncat\tIt purrs\ndog\tIt barks"]);
}

#[test]
fn json_comes_by_category_or_from_word_to_hint() {
    assert_sure(
        "swan=Birds|plum=Fruit|fig=Sweet",
        &[
            r#"{"Birds": ["swan"], "Fruit": ["plum", ["fig", "Sweet"]]}"#,
            r#"{"categories": {"Birds": ["swan"], "Fruit": ["plum", ["fig", "Sweet"]]}}"#,
            r#"[{"category": "Birds", "words": ["swan"]}, {"name": "Fruit", "items": ["plum", ["fig", "Sweet"]]}]"#,
            r#"{"swan": {"clue": "Birds"}, "plum": "Fruit", "3": {"word": "fig", "hint": "Sweet"}}"#,
            r#"{"title": "Mixed", "words": {"swan": "Birds", "plum": "Fruit", "fig": "Sweet"}}"#,
            r#"{"tags": ["easy"], "cards": [{"word": "swan", "hint": "Birds"}, ["plum", "Fruit"], ["fig", "Sweet"]]}"#,
        ],
    );
    assert_sure(PETS, &[r#"{"cat": 1, "dog": 1, "owl": 1}"#]);
}

#[test]
fn one_category_can_be_chosen() {
    for text in [
        r#"{"Birds": [["owl", "x"]], "Pets": [["cat", "y"]]}"#,
        r#"[{"word": "owl", "hint": "x", "category": "Birds"}, {"word": "cat", "hint": "y", "category": "Pets"}]"#,
        "Topic,Word,Hint\nBirds,owl,x\nPets,cat,y",
        "#deck column:1\nBirds\towl\tx\nPets\tcat\ty",
        "<kvtml><lesson><desc no=\"1\">Birds</desc><desc no=\"2\">Pets</desc></lesson><e m=\"1\"><o>owl</o><t>x</t></e><e m=\"2\"><o>cat</o><t>y</t></e></kvtml>",
    ] {
        assert_sure("owl=x|cat=y", &[text]);
        let reading = read_with(only("pets"), text);
        assert_eq!(
            (summary(&reading), reading.choices.parts.join("|")),
            ("cat=y".into(), "Birds|Pets".into())
        );
        let error = crate::read("a", text.as_bytes(), &only("Fish")).unwrap_err().to_string();
        assert_eq!(error, "a: it has no sheet or category \"Fish\", only: Birds, Pets");
    }
}

#[test]
fn kvtml_s_languages_are_its_columns() {
    let text = r#"<kvtml version="2.0"><identifiers>
        <identifier id="0"><name>English</name><locale>en</locale></identifier>
        <identifier id="1"><name>Mine</name><locale>es</locale></identifier></identifiers>
        <entries><entry id="4"><translation id="0"><text>boy</text><comment>Young</comment></translation>
        <translation id="1"><text>niño</text></translation></entry></entries>
        <lessons><container><name>People</name><entry id="4"/></container></lessons></kvtml>"#;
    for spanish in ["2", "mine", "es", "Spanish"] {
        assert_eq!(with_columns(text, Some(spanish), None).unwrap(), "niño=boy");
        assert_eq!(with_columns(text, None, Some(spanish)).unwrap(), "boy=niño");
    }
    let options = ReadOptions { word_column: Some(Column::at(1)), ..only("People") };
    assert_eq!(read_with(options, text).language, Language::named("es"));
    assert!(with_columns(text, Some("3"), None).unwrap_err().contains("no column \"3\""));
}

#[test]
fn anki_s_header_is_read_in_any_case_and_after_a_spreadsheet() {
    assert_sure(
        "cat=It purrs|dog=It barks",
        &[
            "#HTML:False\ncat|It purrs\ndog|It barks",
            "#separator:tab;;\n#html:false;;\ncat;It purrs\ndog;It barks",
            "#separator:,,\n#Tags Column:3,,\ncat,It purrs,a\ndog,It barks,b",
            "#html:true\n[anki:tts lang=en_US]cat[/anki:tts]\t<style>b {}</style>It purrs\ndog\tIt barks[anki:play:a:0]",
        ],
    );
    assert_sure(
        "owl=An ___ hunts mice",
        &["#html:true\nAn {{c1::<b>owl</b>::bird}} hunts {{c2::mice}}\tExtra"],
    );
}

#[test]
fn a_quizlet_definition_can_hold_any_separator() {
    assert_reads(
        "a.txt",
        "cat=a pet which purrs, softly|dog=a pet|owl=a bird",
        &["cat\ta pet\nwhich purrs, softly\ndog\ta pet\nowl\ta bird"],
    );
    assert_reads("a.txt", "cat=a pet that purrs|dog=a pet", &["cat,a pet\nthat purrs\ndog,a pet"]);
    assert_sure("cat=a pet; soft|dog=barks|owl=hoots", &["cat\ta pet; soft;dog\tbarks;owl\thoots"]);
    assert_sure(
        "cat=It purrs|ice cream|owl=It hoots",
        &["cat\tIt purrs\nice cream\nowl\tIt hoots"],
    );
}

#[test]
fn only_a_table_has_a_limit_on_its_width() {
    let words: Vec<String> = (0..2500).map(|number| format!("w{number}")).collect();
    assert_eq!(summary(&read("a.txt", words.join(", ")).unwrap()), words.join("|"));
    let wide = format!("Word,Hint\ncat,{}", words.join(","));
    assert_eq!(refusal("a", wide), "a: line 2 has more than the limit of 1000 columns");
    let padded = format!("Word,Hint{0}\ncat,It purrs{0}\n", ",".repeat(16_382));
    assert_sure("cat=It purrs", &[&padded]);
}
