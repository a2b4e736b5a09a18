//! Encodings, and the language that settles them.

use encoding_rs::*;

use super::*;
use crate::words::Doubt;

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
fn a_short_list_in_an_old_encoding_is_read_as_the_words_that_it_could_be() {
    for (encoding, words) in [
        (WINDOWS_1252, "œuf|cœur|sœur"),
        (WINDOWS_1252, "niño|mañana|árbol"),
        (WINDOWS_1252, "Bär|Fuß|Tür"),
        (WINDOWS_1252, "can’t|won’t"),
        (WINDOWS_1252, "ål|sø|æble"),
        (MACINTOSH, "can’t|café"),
        (MACINTOSH, "niño|mañana|árbol"),
        (MACINTOSH, "Bär|Fuß|Tür"),
        (MACINTOSH, "élève|garçon|hôtel"),
        (WINDOWS_1250, "żółw|gęś|łódź"),
        (WINDOWS_1250, "kočka|řeka|město"),
        (WINDOWS_1251, "кот|дом|лес"),
        (WINDOWS_1251, "мама|рыба"),
        (KOI8_R, "кошка|рыба|молоко"),
        (WINDOWS_1253, "γάτα|ήλιος|νερό"),
        (WINDOWS_1254, "kuş|ağaç|ırmak"),
    ] {
        let reading = read("a.txt", encoding.encode(&words.replace('|', "\n")).0).unwrap();
        assert_eq!(summary(&reading), words, "{}", encoding.name());
    }
}

#[test]
fn the_language_or_the_person_settles_a_doubtful_encoding() {
    let bytes = WINDOWS_1250.encode("čas\nčaj").0;
    let stated = [b"# language: cs\n", &*bytes].concat();
    let by_option = ReadOptions { language: Language::named("cs"), ..ReadOptions::default() };
    let by_name = ReadOptions { encoding: Some(WINDOWS_1250), ..ReadOptions::default() };
    for reading in
        [read("a.txt", stated).unwrap(), read_with(by_option, &bytes), read_with(by_name, &bytes)]
    {
        assert_eq!((summary(&reading).as_str(), reading.warning()), ("čas|čaj", None));
    }
    let offered = read("a.txt", &bytes).unwrap().choices.encodings;
    assert!(offered.contains(&(WINDOWS_1250, "čas, čaj".to_owned())), "{offered:?}");
}

#[test]
fn accents_that_fit_no_encoding_are_in_doubt() {
    let doubts = read("a.txt", b"a\xa4b\xb1c\nd\xb0\xb6e").unwrap().report.doubts;
    assert!(matches!(doubts[..], [Doubt::Encoding(_)]), "{doubts:?}");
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
