//! Plain lines, tables and the exports of flash-card programs.

use super::*;

#[test]
fn numbers_and_bullets_are_dropped() {
    assert_reads(
        "a.txt",
        PETS,
        &[
            "1.cat\n(2) dog\n3.) owl",
            "- cat\n* dog\n•owl",
            "1 cat\n2 dog\n3 owl",
            "a) cat\nb) dog\nc) owl",
            "1\tcat\n2\tdog\n3\towl",
            "1 - cat\n2 - dog\n3 - owl",
            "1: cat\n2: dog\n3: owl",
            "\u{f0b7}\tcat\n\u{f0b7}\tdog\n\u{f0b7}\towl",
            "```text\ncat\u{a0}\ndog\u{2028}owl\n```\n",
            "\tcat\n\tdog\n\towl",
        ],
    );
    assert_reads(
        "a.txt",
        "101 Dalmatians|7 dwarfs|3.14 pie",
        &["101 Dalmatians\n7 dwarfs\n3.14 pie"],
    );
}

#[test]
fn headings_are_skipped_and_reported() {
    assert_eq!(skipped("Pets:\ncat\ndog"), [(1, SkipReason::Heading)]);
    assert_eq!(
        skipped("Week 4\n1. cat\n2. dog\nBonus words\n3. owl"),
        [(1, SkipReason::Heading), (4, SkipReason::Heading)]
    );
    assert_eq!(skipped("Our pets\ncat - It purrs\ndog - It barks"), [(1, SkipReason::Heading)]);
    assert_reads(
        "a.txt",
        PETS,
        &["Week 4: pets\n1. cat\n2. dog\n3. owl", "Pets, week 4\n1. cat\n2. dog\n3. owl"],
    );
}

#[test]
fn skipped_lines_keep_their_numbers_and_reasons() {
    let expected =
        [(3, SkipReason::NoLetter), (4, SkipReason::Undrawable('猫')), (5, SkipReason::Duplicate)];
    assert_eq!(skipped("café\r\n\r\n1234\r猫\nCAFE\u{301}\n"), expected);
    assert_eq!(
        skipped("[\n\"cat\",\n7,\n{\"hint\": \"x\"}\n]"),
        [(3, SkipReason::NoWord), (4, SkipReason::NoWord)]
    );
    assert_eq!(skipped("word,hint\ncat,\"a\nb\"\n,lost\n"), [(4, SkipReason::NoWord)]);
}

#[test]
fn words_in_a_run_are_each_an_entry() {
    assert_reads(
        "a.txt",
        PETS,
        &[
            "cat;dog;owl",
            "cat\tdog\towl",
            "Pets:\ncat dog owl",
            "1. cat 2. dog 3. owl",
            "cat, dog, owl,\n",
        ],
    );
    assert_reads("a.txt", "cat|dog|owl|hen|fox|pig|ant", &["cat, dog, owl,\nhen, fox, pig\nant"]);
    assert_reads("a.txt", "a|b|c|d|e|f", &["Spelling list\na, b, c\nd, e, f"]);
    assert_reads("a.txt", "ice cream|pie|jam", &["ice cream, pie, jam"]);
    assert_reads("a.txt", "word|cat|dog|hen|fox|pig", &["word, cat, dog\nhen, fox, pig"]);
    assert_reads("a.txt", "ice cream", &["ice cream"]);
    assert_reads("a.txt", "ice cream cone", &["1. ice cream cone"]);
}

#[test]
fn tables_are_read_whatever_splits_them() {
    assert_reads(
        "a.txt",
        HINTED_PETS,
        &[
            "cat: It purrs\ndog: It barks, loudly\nowl: It hoots",
            "1. cat – It purrs\n2. dog – It barks, loudly\n3. owl – It hoots",
            "cat,It purrs\ndog,It barks, loudly\nowl,It hoots",
            "cat, It purrs\ndog, \"It barks, loudly\"\nowl, It hoots",
            "cat;It purrs;\ndog;It barks, loudly;\nowl;It hoots;",
            "1,cat,It purrs\n2,dog,\"It barks,\nloudly\"\n3,owl,It hoots",
            "1.\tcat\tIt purrs\n2.\tdog\tIt barks, loudly\n3.\towl\tIt hoots",
            "Pets\n\ncat,It purrs\ndog,\"It barks, loudly\"\nowl,It hoots",
            "sep=;\ncat;It purrs\ndog;It barks, loudly\nowl;It hoots",
            "<b>cat</b>\tIt purrs\ndog\tIt barks,<br>loudly\nowl\tIt hoots",
        ],
    );
    assert_reads(
        "a.txt",
        "cat=It purrs, softly|dog=It barks, loudly",
        &[
            "cat - It purrs, softly\ndog - It barks, loudly",
            "cat,It purrs, softly\ndog,It barks, loudly",
        ],
    );
    assert_reads(
        "a.txt",
        "cat=It purrs|dog|owl",
        &["cat\tIt purrs\ndog\nowl", "cat,It purrs\ndog,\nowl,"],
    );
}

#[test]
fn no_break_spaces_split_like_any_other() {
    assert_reads("a.txt", PETS, &["cat\u{a0}dog\u{202f}owl"]);
    assert_reads(
        "a.txt",
        "cat=It purrs",
        &["cat\u{a0}-\u{a0}It purrs", "cat\u{a0}:\u{a0}It purrs"],
    );
}

#[test]
fn a_header_picks_the_columns() {
    assert_reads(
        "a.txt",
        HINTED_PETS,
        &[
            "#,Meaning,Level,Term\n1,It purrs,easy,cat\n2,\"It barks, loudly\",easy,dog\n3,It hoots,hard,owl",
            "Exported,2026-01-05\nBy,Class 3\n\nAnswer ,Clue \ncat,It purrs\ndog,\"It barks, loudly\"\nAnswer ,Clue \nowl,It hoots",
            "| Word | Hint |\n|---|:--|\n| cat | It purrs |\n| dog | It barks, loudly |\n| owl | It hoots |",
            "English\tDefinition\ncat\tIt purrs\ndog\tIt barks, loudly\nowl\tIt hoots",
            "No.\tWord\tHint\n1.\tcat\tIt purrs\n2.\tdog\tIt barks, loudly\n3.\towl\tIt hoots",
        ],
    );
    assert_reads("a.txt", PETS, &["Word,Level\ncat,easy\ndog,easy\nowl,hard"]);
}

#[test]
fn an_entry_that_is_also_a_column_name_is_kept() {
    assert_reads(
        "a.txt",
        "term=Part of a school year|cat=It purrs",
        &["term\tPart of a school year\ncat\tIt purrs"],
    );
    assert_reads("a.txt", "up=down|front=back|hot=cold", &["up,down\nfront,back\nhot,cold"]);
    assert_reads("a.txt", "Answer=A reply|cat=A pet", &["Answer\tA reply\ncat\tA pet"]);
    assert_reads("a.txt", "question=pregunta|cat=gato", &["question,pregunta\ncat,gato"]);
    assert_reads("a.txt", "word|cat", &["word\ncat"]);
}

#[test]
fn the_extension_breaks_a_tie() {
    assert_reads("a.CSV", "cat|Hello, Sam|owl", &["Word\ncat\n\"Hello, Sam\"\nowl"]);
    assert_reads("a.csv", "cat=It purrs|dog=It barks|owl", &["cat,It purrs\ndog,It barks\nowl"]);
    assert_reads("a.csv", PETS, &["cat,\ndog,\nowl,"]);
    assert_reads("a.json", PETS, &["cat\ndog\nowl"]);
}

#[test]
fn a_stray_quote_swallows_nothing() {
    assert_reads(
        "a.txt",
        "cat=\"It purrs|dog=\"It barks|owl=\"Who\" it says",
        &["cat\t\"It purrs\ndog\t\"It barks\nowl\t\"Who\" it says"],
    );
}

#[test]
fn what_is_unclear_is_said_with_the_option_that_settles_it() {
    let three = "cat\tchat\tIt purrs\ndog\tchien\tIt barks";
    let warning = |text| read("a.txt", text).unwrap().warning().unwrap().for_console;
    assert!(warning(three).contains("--word-column"));
    assert_eq!(with_columns(three, Some("2"), Some("3")).unwrap(), "chat=It purrs|chien=It barks");

    let swapped = "It purrs softly,cat\nIt barks,dog";
    assert!(warning(swapped).starts_with("The second column was read as the words"));
    assert_reads("a.txt", "cat=It purrs softly|dog=It barks", &[swapped]);
    assert_eq!(with_columns(swapped, Some("2"), None).unwrap(), "cat=It purrs softly|dog=It barks");

    let some_commas = read("a.txt", "Hello, Sam\nBye, Tom\nowl").unwrap();
    assert_eq!(summary(&some_commas), "Hello, Sam|Bye, Tom|owl");
    assert!(some_commas.warning().unwrap().for_console.contains("--format csv"));
}

#[test]
fn a_second_way_to_read_a_list_is_never_passed_over_in_silence() {
    for (text, option) in [
        ("cat - It purrs\ndog\nowl", "--format dash"),
        ("How are you, Sam?", "--format lines"),
        ("cat\tdog\nowl\then\nfox\tpig", "--format run"),
        ("Word,Notes\ncat,gato", "--hint-column"),
        ("a,b,c\nd,e,f\ng,h,i\nj,k,l", "--word-column"),
    ] {
        assert!(
            read("a.txt", text).unwrap().warning().unwrap().for_console.contains(option),
            "{text}"
        );
    }
    assert_sure(PETS, &["Week 4: cat, dog, owl"]);
    let as_run = ReadOptions { format: Some(Format::Run), ..ReadOptions::default() };
    let reading = crate::read("a.txt", b"Week 4: cat, dog\nWeek 5: owl", &as_run).unwrap();
    assert_eq!(summary(&reading), PETS);
}

#[test]
fn quizlet_cards_on_one_line_are_rows() {
    assert_reads(
        "a.txt",
        HINTED_PETS,
        &[
            "cat,It purrs;dog,It barks, loudly;owl,It hoots;",
            "cat\tIt purrs;dog\tIt barks, loudly;owl\tIt hoots",
        ],
    );
}

#[test]
fn columns_can_be_chosen_by_name() {
    let table = "English,French,German\ncat,chat,Katze";
    assert_eq!(with_columns(table, Some("german"), Some("French")).unwrap(), "Katze=chat");
    assert!(with_columns(table, Some("Dutch"), None).unwrap_err().contains("no column \"Dutch\""));
    assert!(with_columns(table, Some("4"), None).unwrap_err().contains("no column \"4\""));
    assert_eq!(
        with_columns(r#"[{"en": "cat", "fr": "chat"}]"#, Some("fr"), Some("en")).unwrap(),
        "chat=cat"
    );
}

#[test]
fn an_anki_export_obeys_its_own_header() {
    assert_reads(
        "a.txt",
        "cat=It purrs & naps",
        &[
            "#separator:Semicolon\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n\"#a;b\";Basic;Pets;<div>cat</div>;\"It purrs &amp; naps<img src=\"\"x\"\">\";tag",
            "#separator:tab\n#html:false\n#guid column:1\n1)x\tcat[sound:a.mp3]\tIt purrs & naps",
        ],
    );
}

#[test]
fn json_comes_in_several_shapes() {
    assert_reads(
        "a.txt",
        "cat=It purrs|dog",
        &[
            r#"[{"Term": "cat", "Definition": "It purrs", "level": 1}, "dog"]"#,
            "// pets\n{\"title\": \"Pets\", \"list\": [[\"cat\", \"It purrs\"], {\"word\": \"dog\", \"hint\": null}]}",
        ],
    );
    assert!(
        refusal("a.txt", "[\"cat\",\n]")
            .ends_with("not valid JSON: line 2: a sign is missing, or is one too many")
    );
    assert!(
        refusal("a.txt", r#"{"terms": ["cat"], "hints": ["It purrs"]}"#)
            .contains("separate arrays")
    );
}

#[test]
fn kvtml_prefers_the_comment_and_plays_inactive_entries() {
    let entry = |inside: &str| {
        format!(
            "<kvtml version=\"2.0\"><entries><entry><inactive>true</inactive>{inside}</entry></entries></kvtml>"
        )
    };
    let chat = r#"<translation id="1"><text>chat</text></translation>"#;
    assert_reads(
        "a",
        "cat=chat",
        &[&entry(&format!(
            "{chat}<translation id=\"0\"><text>c&#97;t</text><comment/></translation>"
        ))],
    );
    assert_reads(
        "a",
        "cat=A & B",
        &[&entry(&format!(
            "<translation id=\"0\"><text><![CDATA[cat]]></text><comment>A &amp; B</comment></translation>{chat}"
        ))],
    );
    assert!(refusal("a", "<kvtml><e><o>cat</o></e>").contains("cut short"));
}

#[test]
fn xml_entities_are_not_expanded() {
    let text = "<!DOCTYPE kvtml [<!ENTITY a \"ha\"><!ENTITY b \"&a;&a;\">]>\n<kvtml><e><o>&b;</o></e><e><o>cat</o></e></kvtml>";
    assert_eq!(skipped(text), [(2, SkipReason::XmlEntity)]);
}

#[test]
fn nesting_is_limited_to_64_levels() {
    let json =
        |depth: usize| format!("[\"cat\",{}{}]", "[".repeat(depth - 1), "]".repeat(depth - 1));
    let xml = |depth: usize| {
        format!(
            "<kvtml><e><o>cat</o></e>{}{}</kvtml>",
            "<a>".repeat(depth - 1),
            "</a>".repeat(depth - 1)
        )
    };
    assert_reads("a", "cat", &[&json(64), &xml(64)]);
    for text in [json(65), xml(65), json(100_000)] {
        assert!(refusal("a", text).contains("64 levels"));
    }
}

#[test]
fn other_kinds_of_file_are_named() {
    for (bytes, kind) in [
        (&b"\xfd7zXZ\0"[..], "archive"),
        (b"\x89PNG\r\n", "picture"),
        (b"{\\rtf1 cat}", "RTF"),
        (b"<!DOCTYPE html><p>cat", "web page"),
        (b"\x7fELF\x02\x01\x01\0\0\0\xff", "binary"),
    ] {
        let message = refusal("a.txt", bytes);
        assert!(message.contains(kind) && message.ends_with("as text or CSV"), "{message}");
    }
}
