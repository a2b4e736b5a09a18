//! Whatever the bytes, the result is a list that can be won or an error: never a panic or a hang.

use std::io::{Cursor, Read};

use banana_core::rules::{Accents, Alphabet, Budget, Move, Round, Verdict};
use banana_core::testing::seeded;
use proptest::prelude::*;

use super::*;

fn assert_every_entry_is_winnable(bytes: &[u8]) {
    let Ok(reading) = read("list", bytes) else { return };
    for (entry, accents) in
        reading.entries.iter().flat_map(|entry| [(entry, Accents::Folded), (entry, Accents::Exact)])
    {
        let alphabet = Alphabet { accents, language: reading.language };
        let keys = reading.letters.keyboard_for(entry.word(), alphabet);
        let mut round = Round::new(entry.word(), keys.clone(), alphabet, Budget::Misses(1));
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
        .filter(|&c| banana_core::text::font::can_draw(c))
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
        "**",
        "_",
        "<!--",
        "-->",
        "|---|",
        "{{c1::",
        "}}",
        " = ",
        "/",
        "___",
        "Name:",
        "# language: tr\n",
        " (",
        ")",
    ]);
    let piece = prop_oneof![3 => syntax.prop_map(str::to_owned), 2 => "[a-zA-ZÀ-ɏΆ-ώЀ-ԧ]{1,6}", 1 => ".{1,2}"];
    prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

/// A place, and the bytes that take the place of so many there.
type Damage = (prop::sample::Index, usize, Vec<u8>);

fn damaged(mut bytes: Vec<u8>, damage: &[Damage]) -> Vec<u8> {
    for (place, lost, new) in damage {
        let start = place.index(bytes.len() + 1);
        bytes.splice(start..bytes.len().min(start + lost), new.iter().copied());
    }
    bytes
}

/// The same zip with its files damaged, which its checksums would otherwise stop at the door.
fn damaged_inside(bytes: &[u8], damage: &[Damage]) -> Option<Vec<u8>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).ok()?;
    let files = (0..archive.len()).filter_map(|index| {
        let mut file = archive.by_index(index).unwrap();
        let name = file.name().unwrap().to_string();
        let mut content = Vec::new();
        let is_read = ["sheet", "Strings", "workbook", "content", "document.xml"]
            .iter()
            .any(|part| name.contains(part));
        (is_read || name.ends_with(".rels")).then(|| file.read_to_end(&mut content).unwrap())?;
        let is_hit = is_read && (damage[0].1 + index).is_multiple_of(3);
        Some((name, if is_hit { damaged(content, damage) } else { content }))
    });
    Some(crate::testing::zip_of(files))
}

fn any_damage() -> impl Strategy<Value = Vec<Damage>> {
    let byte = prop_oneof![any::<u8>(), prop::sample::select(&b"\0\xff9\"<>\n,"[..])];
    let overwritten = prop::collection::vec(byte.clone(), 1..5).prop_map(|new| (new.len(), new));
    let spliced = (prop_oneof![0..9usize, Just(1 << 20)], prop::collection::vec(byte, 0..9));
    let one = (any::<prop::sample::Index>(), prop_oneof![3 => overwritten, 1 => spliced]);
    prop::collection::vec(one.prop_map(|(place, (lost, new))| (place, lost, new)), 1..5)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_sample_when_damaged_gives_a_winnable_list_or_an_error(damage in any_damage()) {
        for (_, bytes) in samples() {
            if let Some(bytes) = damaged_inside(&bytes, &damage) {
                assert_every_entry_is_winnable(&bytes);
            }
            assert_every_entry_is_winnable(&damaged(bytes, &damage));
        }
    }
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
        let options = ReadOptions { format, word_column, hint_column, ..ReadOptions::default() };
        match crate::read("a.csv", text.as_bytes(), &options).and_then(Reading::into_list) {
            Ok(list) => prop_assert!(!list.entries().is_empty()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
