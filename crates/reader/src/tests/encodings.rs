//! Encodings, and the language that a list states.

use banana_core::words::Doubt;
use encoding_rs::*;

use super::*;

fn lines_in(encoding: &'static Encoding, words: &str) -> Vec<u8> {
    encoding.encode(&words.replace('|', "\r\n")).0.into_owned()
}

fn read_as(encoding: &'static Encoding, bytes: &[u8]) -> Reading {
    read_with(ReadOptions { encoding: Some(encoding), ..ReadOptions::default() }, bytes)
}

#[test]
fn unicode_is_no_guess_and_no_option_garbles_it() {
    let text = "\u{feff}кошка\ncafé\n";
    let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    for (bytes, encoding) in [
        (text.into(), UTF_8),
        (text[3..].into(), UTF_8),
        (utf16(u16::to_be_bytes), UTF_16BE),
        (utf16(u16::to_le_bytes), UTF_16LE),
    ] {
        for reading in [read("a.txt", &bytes).unwrap(), read_as(WINDOWS_1250, &bytes)] {
            assert_eq!(summary(&reading), "кошка|café");
            assert_eq!((reading.encoding, reading.warning()), (encoding, None));
        }
    }
}

#[test]
fn what_excel_saves_on_windows_is_read_rightly_and_said_to_be_a_guess() {
    for (encoding, words) in [
        (WINDOWS_1252, "élève|garçon|hôtel|fenêtre|école|cœur"),
        (WINDOWS_1252, "niño|mañana|árbol"),
        (WINDOWS_1252, "Bär|Fuß|Tür"),
        (WINDOWS_1252, "can’t|won’t"),
        (WINDOWS_1250, "żółw|gęś|łódź|książka|miłość|źdźbło"),
        (WINDOWS_1251, "кошка|собака|молоко"),
        (WINDOWS_1253, "γάτα|ήλιος|νερό"),
        (WINDOWS_1254, "kuş|ağaç|ırmak"),
    ] {
        let reading = read("a.txt", lines_in(encoding, words)).unwrap();
        assert_eq!(summary(&reading), words);
        assert_eq!(reading.report.doubts, [Doubt::Encoding(encoding)]);
    }
}

#[test]
fn any_other_list_needs_one_choice_among_those_that_are_offered() {
    for (encoding, words) in [
        (MACINTOSH, "niño|mañana|árbol"),
        (MACINTOSH, "Bär|Fuß|Tür"),
        (WINDOWS_1252, "œuf|cœur|sœur"),
        (WINDOWS_1252, "ål|sø|æble"),
        (WINDOWS_1250, "čas|čaj"),
        (WINDOWS_1251, "кот|дом|лес"),
        (KOI8_U, "кошка|рыба|молоко"),
    ] {
        let bytes = lines_in(encoding, words);
        let guessed = read("a.txt", &bytes).unwrap();
        assert!(guessed.report.doubts.iter().any(Doubt::is_of_encoding), "{words}");
        let offered = guessed.choices.encodings;
        assert!(offered.contains(&(encoding, words.replace('|', ", "))), "{offered:?}");
        let chosen = read_as(encoding, &bytes);
        assert_eq!((summary(&chosen).as_str(), chosen.warning()), (words, None));
    }
}

#[test]
fn utf_8_with_a_stray_byte_is_a_guess_until_it_is_chosen() {
    let bytes = ["niño\nárbol\n".as_bytes(), b"caf\xe9"].concat();
    assert!(read("a.txt", &bytes).unwrap().report.doubts.iter().any(Doubt::is_of_encoding));
    let chosen = read_as(UTF_8, &bytes);
    assert_eq!((summary(&chosen).as_str(), chosen.report.skipped.count()), ("niño|árbol", 1));
}

#[test]
fn utf_16_with_no_mark_must_be_named_and_utf_32_is_refused() {
    let utf16: Vec<u8> = "cat\ndog\nowl".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let utf32: Vec<u8> =
        "\u{feff}cat\ndog".chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    for bytes in [&utf16, &utf32] {
        assert!(refusal("a.txt", bytes).contains("unusual encoding; save the words in UTF-8"));
    }
    assert_eq!(summary(&read_as(UTF_16LE, &utf16)), PETS);
}

#[test]
fn a_list_states_its_language_at_the_top_or_in_its_own_way() {
    for text in [
        "# language: fi\npöllö",
        "# Birds\n#Language: Finnish\npöllö",
        "# language: fi,,\npöllö,,",
        "// language: fi\n[\"pöllö\"]",
        "<kvtml><e><o l=\"fi\">pöllö</o></e></kvtml>",
    ] {
        let reading = read("a.csv", text).unwrap();
        assert_eq!(
            (summary(&reading).as_str(), reading.language),
            ("pöllö", Language::named("fi")),
            "{text}"
        );
    }
    assert_eq!(
        read("a", "# language: Elvish\ncat").unwrap().report.doubts,
        [Doubt::UnknownLanguage("Elvish".into())]
    );
}

#[test]
fn turkish_words_that_differ_by_a_dot_are_different_words() {
    assert_sure(
        "KIR|kir|Irmak=Bir ___",
        &["# language: tr\nKIR\t\nkir\t\nkır\t\nIrmak\tBir ırmak"],
    );
}
