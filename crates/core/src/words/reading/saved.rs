//! The format in which the game saves a list: a word and its hint on each line, split by a tab.

use super::preamble::Preamble;
use super::problem::MAX_ENTRIES;
use crate::rules::Language;
use crate::text;
use crate::words::list_settings::ListSettings;

const HEADER: &str = "Word\tHint";

pub fn to_file(
    entries: &[[&str; 2]],
    language: Option<Language>,
    list_settings: &ListSettings,
) -> Vec<u8> {
    let mut file = format!("{}{HEADER}\n", Preamble::written(language, list_settings));
    for entry in entries {
        let [word, hint] = entry.map(|cell| quoted(&text::clean(cell)));
        file += &format!("{word}\t{hint}\n");
    }
    file.into_bytes()
}

/// Returns each row's line number, word and hint. `None` unless [`to_file`] could have written every
/// row, so that a file which someone has changed by hand is read like any other.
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
