//! The lists that the game itself writes or has built in.

use banana_core::rules::{Capitals, Language};
use banana_core::testing::seeded;
use banana_core::words::packs::PACKS;
use banana_core::words::reading::rows as saved_rows;
use banana_core::words::{Borrowing, Entry, ListSettings, ReadOptions, to_file};
use proptest::prelude::*;
use smol_str::SmolStr;

#[test]
fn a_pack_s_file_is_read_as_the_pack_with_nothing_in_doubt() {
    for pack in PACKS {
        let path = format!("{}/../core/assets/packs/{}.txt", env!("CARGO_MANIFEST_DIR"), pack.name);
        let reading =
            crate::read(pack.name, &std::fs::read(path).unwrap(), &ReadOptions::default()).unwrap();
        assert_eq!((reading.warning(), &reading.entries[..]), (None, pack.list().entries()));
    }
}

const UNUSUAL: ListSettings = ListSettings {
    borrowing: Borrowing::Off,
    capitals: Some(Capitals::Count),
    rule: SmolStr::new_static("Say: \"i before e\""),
    pattern: SmolStr::new_static("-ie"),
};

#[test]
fn a_list_is_a_table_under_its_language() {
    let file = to_file(
        &[["niño", "A boy"], ["#1 fan", ""]],
        Language::named("es"),
        &ListSettings::default(),
    );
    let expected =
        "# Falling Banana word list\n# language: es\nWord\tHint\nniño\tA boy\n\"#1 fan\"\t\n";
    assert_eq!(String::from_utf8(file).unwrap(), expected);
}

fn read(file: &str) -> Vec<String> {
    let reading = crate::read("a.txt", file.as_bytes(), &ReadOptions::default()).unwrap();
    reading.entries.iter().map(|entry| entry.cells().join("=")).collect()
}

#[test]
fn a_list_that_a_release_saved_as_json_opens() {
    let file = "// Falling Banana word list\n[[\"Word\",\"Hint\"],\n [\"tag\",\"<b>\"]]\n";
    assert_eq!(read(file), ["Word=Hint", "tag=<b>"]);
}

#[test]
fn a_saved_list_that_was_changed_by_hand_is_read_like_any_other() {
    let saved =
        String::from_utf8(to_file(&[["cat", "It purrs"]], None, &ListSettings::default())).unwrap();
    assert_eq!(read(&format!("{saved}\ndog\n")), ["cat=It purrs", "dog="]);
    assert_eq!(read(&format!("{saved}2. dog\tIt barks\n")), ["cat=It purrs", "dog=It barks"]);
    assert_eq!(read(&saved.replace('\t', ",")), ["cat=It purrs"]);
    assert_eq!(saved_rows(&format!("{saved}\t\n")).unwrap().count(), 1);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_entries_come_back_as_they_were_with_nothing_in_doubt(
        cells in prop::collection::vec(
            prop::array::uniform2(r#"(Word|Hint|cat|é|<b>|</b>|&amp;|\{\{c1::|\*\*|___|1\. |a\) |```|[ ,;:|#"=/-]){0,5}"#),
            1..6,
        ),
    ) {
        let numbered = cells.iter().enumerate().map(|(at, [word, hint])| match at {
            0 => Entry::new(word, hint),
            _ => Entry::new(&format!("{word}x{at}{word}"), hint),
        });
        let mut seen = std::collections::HashSet::new();
        let entries = Vec::from_iter(numbered.flatten().filter(|entry| seen.insert(entry.word().to_lowercase())));
        let cells: Vec<_> = entries.iter().map(Entry::cells).collect();
        let file = to_file(&cells, Language::named("fi"), &UNUSUAL);
        let reading = crate::read("a.txt", &file, &ReadOptions::default()).unwrap();
        prop_assert_eq!((reading.warning(), reading.language), (None, Language::named("fi")));
        prop_assert_eq!((reading.list_settings, reading.entries), (UNUSUAL, entries));
    }
}
