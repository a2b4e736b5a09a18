//! The format in which the game saves a list: a word and its hint on each line, split by a tab.

use super::preamble::Preamble;
use super::problem::MAX_ENTRIES;
use super::treatment::Treatment;
use crate::rules::Language;
use crate::text;

const HEADER: &str = "Word\tHint";

pub fn to_file(
    entries: &[[&str; 2]],
    language: Option<Language>,
    treatment: &Treatment,
) -> Vec<u8> {
    let mut file = format!("{}{HEADER}\n", Preamble::written(language, treatment));
    for entry in entries {
        let [word, hint] = entry.map(|cell| quoted(&text::clean(cell)));
        file += &format!("{word}\t{hint}\n");
    }
    file.into_bytes()
}

/// Each row's line number, word and hint. `None` unless [`to_file`] could have written every row,
/// so that a file which someone has changed by hand is read like any other.
pub fn rows(text: &str) -> Option<impl Iterator<Item = (usize, [String; 2])>> {
    if !Preamble::of(text).is_saved || text.lines().nth(MAX_ENTRIES).is_some() {
        return None;
    }
    let mut lines = (1..).zip(text.lines()).skip_while(|(_, line)| line.starts_with('#'));
    lines.next().filter(|&(_, line)| line == HEADER)?;
    let row = |(number, line): (usize, &str)| {
        let (word, hint) = line.split_once('\t')?;
        Some((number, [unquoted(word)?, unquoted(hint)?]))
    };
    // A spreadsheet writes an empty row as a tab.
    let lines = lines.filter(|(_, line)| !line.trim().is_empty());
    lines.clone().all(|line| row(line).is_some()).then(|| lines.filter_map(row))
}

/// Whether [`to_file`] could have written it.
pub fn is_saved(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok_and(|text| rows(text).is_some())
}

fn unquoted(cell: &str) -> Option<String> {
    let inside = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let text = inside.map_or_else(|| cell.to_owned(), |inside| inside.replace("\"\"", "\""));
    (quoted(&text) == cell && !text.contains('\t')).then_some(text)
}

/// Quotes tell a cell's first sign from a comment, a number or a bullet that someone has typed.
fn quoted(cell: &str) -> String {
    let is_plain = cell.starts_with(char::is_alphabetic)
        && !cell.get(1..).is_some_and(|rest| rest.starts_with(')'));
    if is_plain || cell.is_empty() {
        cell.to_owned()
    } else {
        format!("\"{}\"", cell.replace('"', "\"\""))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use smol_str::SmolStr;

    use super::*;
    use crate::rules::Capitals;
    use crate::testing::seeded;
    use crate::words::{Borrowing, Entry, ReadOptions, Reading};

    const UNUSUAL: Treatment = Treatment {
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
            &Treatment::default(),
        );
        let expected =
            "# Falling Banana word list\n# language: es\nWord\tHint\nniño\tA boy\n\"#1 fan\"\t\n";
        assert_eq!(String::from_utf8(file).unwrap(), expected);
    }

    fn read(file: &str) -> Vec<String> {
        let reading = Reading::of_bytes("a.txt", file.as_bytes(), &ReadOptions::default()).unwrap();
        reading.entries.iter().map(|entry| entry.cells().join("=")).collect()
    }

    #[test]
    fn a_list_that_a_release_saved_as_json_opens() {
        let file = "// Falling Banana word list\n[[\"Word\",\"Hint\"],\n [\"tag\",\"<b>\"]]\n";
        assert_eq!(read(file), ["Word=Hint", "tag=<b>"]);
    }

    #[test]
    fn a_saved_list_that_was_changed_by_hand_is_read_like_any_other() {
        let saved = String::from_utf8(to_file(&[["cat", "It purrs"]], None, &Treatment::default()))
            .unwrap();
        assert_eq!(read(&format!("{saved}\ndog\n")), ["cat=It purrs", "dog="]);
        assert_eq!(read(&format!("{saved}2. dog\tIt barks\n")), ["cat=It purrs", "dog=It barks"]);
        assert_eq!(read(&saved.replace('\t', ",")), ["cat=It purrs"]);
        assert_eq!(rows(&format!("{saved}\t\n")).unwrap().count(), 1);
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
            let reading = Reading::of_bytes("a.txt", &file, &ReadOptions::default()).unwrap();
            prop_assert_eq!((reading.warning(), reading.language), (None, Language::named("fi")));
            prop_assert_eq!((reading.treatment, reading.entries), (UNUSUAL, entries));
        }
    }
}
