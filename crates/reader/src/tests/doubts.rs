//! A reading that may be wrong says so, whatever the format.

use banana_core::words::Doubt;
use banana_core::words::reading::Flaw;

use super::*;

#[test]
fn words_that_share_a_flaw_are_in_doubt() {
    for (text, expected) in [
        ("cat [n]\ndog [n]\nrun [v]\nowl", Flaw::Markup),
        (r#"["{cat}", "{dog}"]"#, Flaw::Markup),
        ("he\\she\nhis\\her\nhim\\her", Flaw::Markup),
        (
            "Dear parents\nWe go to the zoo on Monday.\nPlease pack a lunch.\nBring a coat too.",
            Flaw::Sentence,
        ),
        (
            "<kvtml><e><o>The cat sat down.</o></e><e><o>The dog ran off.</o></e></kvtml>",
            Flaw::Sentence,
        ),
        ("cat\nIt purrs\ndog\nIt barks", Flaw::Flattened),
        ("Word\nMeaning\ngato\ncat\nperro\ndog", Flaw::Flattened),
        ("cat It purrs\ndog It barks\nowl It hoots at night", Flaw::Flattened),
        ("cat    dog\nowl\nhen    fox    pig\nbat\ncow", Flaw::Flattened),
        ("cat n 12\ndog n 40\nrun v 7", Flaw::Flattened),
        ("cafÃ©\ncat\ndog", Flaw::Garbled),
    ] {
        let doubts = read("a.txt", text).unwrap().report.doubts;
        assert!(
            matches!(doubts[..], [Doubt::Words(flaw, _)] if flaw == expected),
            "{text:?}: {doubts:?}"
        );
    }
}

#[test]
fn a_header_that_is_not_known_is_in_doubt() {
    let doubts = read("a.txt", "Sana,Vihje\nkissa,kehrää\nkoira,haukkuu").unwrap().report.doubts;
    assert_eq!(doubts, [Doubt::FirstRow("Sana".to_owned())]);
}

#[test]
fn only_the_console_is_told_of_options_and_commands() {
    let warning = read("a.txt", "cat - It purrs\ndog\nowl\n12").unwrap().warning().unwrap();
    let expected = "Each line was read as one phrase; if they hold hints, use --format dash. \
        1 line of the list skipped. For details, run: falling-banana check \"a.txt\"";
    assert_eq!(warning.for_console, expected);
    let grid = read("a.txt", "a\tb\tc\nd\te\tf").unwrap().warning().unwrap();
    let of_samples =
        samples().into_iter().filter_map(|(name, bytes)| read(&name, bytes).ok()?.warning());
    for shown in of_samples.chain([warning, grid]).map(|warning| warning.for_window) {
        assert!(!shown.contains("--") && !shown.contains("falling-banana"), "{shown}");
    }
}

#[test]
fn columns_that_no_header_names_are_guessed_with_a_doubt() {
    let text = b"cat\tchat\tIt purrs softly\ndog\tchien\tIt barks";
    let reading = crate::read("a.txt", text, &ReadOptions::default()).unwrap();
    assert_eq!(summary(&reading), "cat=It purrs softly|dog=It barks");
    assert_eq!(reading.report.doubts, [Doubt::Columns(3)]);
}

#[test]
fn a_header_with_nothing_under_it_is_not_played() {
    for text in ["Word,Hint\n", "Word\tSentence\r\n\t\r\n", "\"Mot\";\"Indice\"\n;\n"] {
        let refusal = read("a.csv", text).unwrap_err().to_string();
        assert!(refusal.contains("no words under them"), "{text:?}: {refusal}");
    }
    for text in ["front, back", "word, bird"] {
        assert_eq!(read("a.txt", text).unwrap().entries.len(), 2, "{text}");
    }
}
