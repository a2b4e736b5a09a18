//! Writes a list as a plain file, which this and every earlier release read back as it was.

use super::lexicon::Borrowing;
use super::read::{Preamble, ReadOptions, Reading};
use crate::rules::Language;

/// Words and hints between tabs, or JSON for the rare text that would not come back from that.
pub fn to_file(entries: &[[&str; 2]], language: Option<Language>, borrowing: Borrowing) -> Vec<u8> {
    let rows = entries.iter().map(|[word, hint]| format!("{}\t{}\n", quoted(word), quoted(hint)));
    let table =
        Preamble::written("#", language, borrowing) + "Word\tHint\n" + &rows.collect::<String>();
    let reading = Reading::of_bytes("", table.as_bytes(), &ReadOptions::default());
    let is_faithful = reading.is_ok_and(|reading| {
        reading.entries.iter().map(|entry| entry.cells()).eq(entries.iter().copied())
    });
    if is_faithful {
        return table.into_bytes();
    }
    let pairs: Vec<String> =
        entries.iter().map(|cells| serde_json::json!(cells).to_string()).collect();
    format!("{}[{}]\n", Preamble::written("//", language, borrowing), pairs.join(",\n "))
        .into_bytes()
}

/// Quotes keep a cell's beginning from being taken for a comment, a number or a bullet.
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

    use super::*;
    use crate::testing::seeded;
    use crate::words::Entry;

    #[test]
    fn a_list_is_a_table_under_its_language() {
        let file =
            to_file(&[["niño", "A boy"], ["#1 fan", ""]], Language::named("es"), Borrowing::On);
        let expected =
            "# Falling Banana word list\n# language: es\nWord\tHint\nniño\tA boy\n\"#1 fan\"\t\n";
        assert_eq!(String::from_utf8(file).unwrap(), expected);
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
            let entries: Vec<Entry> = numbered.flatten().collect();
            let cells: Vec<_> = entries.iter().map(Entry::cells).collect();
            let file = to_file(&cells, Language::named("fi"), Borrowing::Off);
            let reading = Reading::of_bytes("a.txt", &file, &ReadOptions::default()).unwrap();
            prop_assert_eq!((reading.warning(), reading.language), (None, Language::named("fi")));
            prop_assert_eq!((reading.borrowing, reading.entries), (Borrowing::Off, entries));
        }
    }
}
