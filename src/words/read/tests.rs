//! Each kind of list that people save, with its right reading.

use proptest::prelude::*;

use super::*;
use crate::rules::{Accents, Budget, Move, Round, Verdict};
use crate::testing::seeded;
use crate::words::entry::{Entry, SkipReason};
use crate::words::problem::*;

const PETS: &str = "cat|dog|owl";
const HINTED_PETS: &str = "cat=It purrs|dog=It barks, loudly|owl=It hoots";

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Result<Reading, ListError> {
    Reading::of_bytes(name, bytes.as_ref(), &ReadOptions::default())
}

/// The entries as `word=hint|word`.
fn summary(reading: &Reading) -> String {
    let entry = |entry: &Entry| match entry.safe_hint() {
        Some(hint) => format!("{}={hint}", entry.word()),
        None => entry.word().to_owned(),
    };
    reading.entries.iter().map(entry).collect::<Vec<_>>().join("|")
}

#[track_caller]
fn assert_reads(name: &str, expected: &str, texts: &[&str]) {
    for text in texts {
        let reading = read(name, text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(summary(&reading), expected, "{text:?} as {}", reading.format);
    }
}

fn skipped(text: &str) -> Vec<(usize, SkipReason)> {
    read("list.txt", text)
        .unwrap()
        .report
        .skipped
        .iter()
        .map(|skipped| (skipped.line, skipped.reason))
        .collect()
}

fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    read(name, bytes).and_then(Reading::into_list).unwrap_err().to_string()
}

fn with_columns(text: &str, word: Option<&str>, hint: Option<&str>) -> Result<String, String> {
    let column = |name: &str| name.parse().unwrap();
    let options =
        ReadOptions { format: None, word_column: word.map(column), hint_column: hint.map(column) };
    Reading::of_bytes("list.txt", text.as_bytes(), &options)
        .map(|reading| summary(&reading))
        .map_err(|error| error.to_string())
}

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
    assert!(refusal("a.txt", three).contains("--word-column"));
    assert_eq!(with_columns(three, Some("2"), Some("3")).unwrap(), "chat=It purrs|chien=It barks");

    let swapped = "It purrs softly,cat\nIt barks,dog";
    assert!(refusal("a.txt", swapped).contains("hints seem to come before"));
    assert_eq!(with_columns(swapped, Some("2"), None).unwrap(), "cat=It purrs softly|dog=It barks");

    let some_commas = read("a.txt", "Hello, Sam\nBye, Tom\nowl").unwrap();
    assert_eq!(summary(&some_commas), "Hello, Sam|Bye, Tom|owl");
    assert!(some_commas.warning().unwrap().contains("--format csv"));
}

#[test]
fn a_second_way_to_read_a_list_is_never_passed_over_in_silence() {
    for (text, option) in [
        ("cat - It purrs\ndog\nowl", "--format dash"),
        ("How are you, Sam?", "--format lines"),
        ("Week 4: cat, dog, owl", "--format run"),
        ("Word,Spanish\ncat,gato", "--hint-column"),
        ("a,b,c\nd,e,f\ng,h,i\nj,k,l", "--word-column"),
    ] {
        assert!(read("a.txt", text).unwrap().warning().unwrap().contains(option), "{text}");
    }
    let as_run = ReadOptions { format: Some(Format::Run), ..ReadOptions::default() };
    let reading = Reading::of_bytes("a.txt", b"Week 4: cat, dog\nWeek 5: owl", &as_run).unwrap();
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
    assert!(refusal("a.txt", "[\"cat\",\n]").contains("not valid JSON: trailing comma at line 2"));
    assert!(refusal("a.txt", r#"{"a": ["cat"], "b": ["dog"]}"#).contains("several arrays"));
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
fn encodings_are_recognised_and_named() {
    let russian = "кошка\nсобака\nмолоко\n";
    let utf16 =
        |unit: fn(u16) -> [u8; 2]| russian.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let utf32 =
        format!("\u{feff}{russian}").chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    for (bytes, encoding) in [
        (encoding_rs::WINDOWS_1251.encode(russian).0.into_owned(), "windows-1251 (guessed)"),
        ([vec![0xfe, 0xff], utf16(u16::to_be_bytes)].concat(), "UTF-16BE"),
        (utf16(u16::to_le_bytes), "UTF-16LE"),
        (utf32, "UTF-32"),
        ([russian.as_bytes(), b"caf\xe9"].concat(), "UTF-8 (with damaged bytes)"),
    ] {
        let reading = read("a.txt", bytes).unwrap();
        assert_eq!(
            (summary(&reading).as_str(), reading.encoding.as_str()),
            ("кошка|собака|молоко", encoding)
        );
    }
    assert_eq!(summary(&read("a.txt", b"na\xefve\ncat").unwrap()), "naïve|cat");
    let false_claim = b"<?xml version=\"1.0\" encoding=\"UTF-8\"?><kvtml><e><o>bj\xf6rn</o><t>med tjock p\xe4ls</t></e></kvtml>";
    assert_eq!(summary(&read("a", false_claim).unwrap()), "björn=med tjock päls");
}

#[test]
fn other_kinds_of_file_are_named() {
    for (bytes, kind) in [
        (&b"PK\x03\x04..xl/workbook.xml"[..], "workbook"),
        (b"PK\x03\x04..word/document.xml", "Word document"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n", "picture"),
        (b"{\\rtf1 cat}", "RTF"),
        (b"<!DOCTYPE html><p>cat", "web page"),
        (b"\x7fELF\x02\x01\x01\0\0\0\xff", "binary"),
    ] {
        let message = refusal("a.txt", bytes);
        assert!(message.contains(kind) && message.ends_with("as text or CSV"), "{message}");
    }
}

fn assert_every_entry_is_winnable(bytes: &[u8]) {
    let Ok(reading) = read("list", bytes) else { return };
    for (entry, accents) in
        reading.entries.iter().flat_map(|entry| [(entry, Accents::Folded), (entry, Accents::Exact)])
    {
        let keys = reading.letters.keyboard_for(entry.word(), accents.into());
        let mut round = Round::new(entry.word(), keys.clone(), accents.into(), Budget::Misses(1));
        assert_eq!(round.verdict(), None, "{entry:?}");
        for key in keys {
            if round.is_in_word(key) {
                round.play(Move::Letter(key.letter()));
            }
        }
        assert_eq!(round.verdict(), Some(Verdict::Won), "{entry:?}");
        assert!(!entry.word().contains(char::is_control));
        assert!(!entry.safe_hint().unwrap_or_default().contains(char::is_control));
    }
}

#[test]
fn every_character_that_is_accepted_can_be_won() {
    let list: String = (' '..='\u{ffff}')
        .filter(|&c| crate::text::font::can_draw(c))
        .map(|c| format!("x{c}\n"))
        .collect();
    for part in list.split_inclusive('\n').collect::<Vec<_>>().chunks(50) {
        assert!(read("list", part.concat()).is_ok());
        assert_every_entry_is_winnable(part.concat().as_bytes());
    }
}

fn list_like_text() -> impl Strategy<Value = String> {
    let syntax = prop::sample::select(vec![
        "\n",
        "\n",
        "\r",
        ",",
        ";",
        "\t",
        "|",
        "\"",
        " - ",
        ": ",
        " ",
        "#",
        "1. ",
        "7",
        "Word",
        "Hint",
        "[",
        "]",
        "{",
        "}",
        "sep=",
        "#separator:",
        "#deck column:1\n",
        "<kvtml>",
        "</kvtml>",
        "<e><o>",
        "</o></e>",
        "&",
        "\u{301}",
        "\u{1b}[",
        "•",
        "```",
    ]);
    let piece = prop_oneof![3 => syntax.prop_map(str::to_owned), 2 => "[a-zA-ZÀ-ɏΆ-ώЀ-ԧ]{1,6}", 1 => ".{1,2}"];
    prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_bytes_give_a_winnable_list_or_an_error(bytes in prop::collection::vec(any::<u8>(), 0..60)) {
        assert_every_entry_is_winnable(&bytes);
    }

    #[test]
    fn any_text_gives_a_winnable_list_or_an_error(text in list_like_text()) {
        assert_every_entry_is_winnable(text.as_bytes());
    }

    #[test]
    fn any_options_give_a_list_or_a_printable_error(
        text in list_like_text(),
        format in prop::option::of(prop::sample::select(Format::NAMED.map(|named| named.0).to_vec())),
        columns in prop::array::uniform2(prop::option::of("[1-3]|Word|Hint")),
    ) {
        let [word_column, hint_column] = columns.map(|column| column.map(|name| name.parse().unwrap()));
        let options = ReadOptions { format, word_column, hint_column };
        match Reading::of_bytes("a.csv", text.as_bytes(), &options).and_then(Reading::into_list) {
            Ok(list) => prop_assert!(!list.entries().is_empty()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
