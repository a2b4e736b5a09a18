//! Names for the files of kept lists, which must be safe whatever a list is called.

use crate::text;

/// This many characters of any script stay within a file name's 255 bytes.
const LONGEST_NAME: usize = 50;
/// Every list that the game writes has this extension, which is not shown.
pub const EXTENSION: &str = ".txt";
const FORBIDDEN: &str = r#"/\:*?"<>|"#;

/// The title that a list takes from its file.
pub fn list_title(file_name: &str) -> String {
    text::clean(file_name.strip_suffix(EXTENSION).unwrap_or(file_name))
}

/// A plain name on every system, for a file that no program would run or take formulas from.
pub fn list_file_name(title: &str) -> Option<String> {
    let title = text::clean(title).replace(|c| FORBIDDEN.contains(c), "-");
    let stem: String = title.trim_start_matches(['.', ' ']).chars().take(LONGEST_NAME).collect();
    match stem.trim_end_matches(EXTENSION).trim() {
        "" => None,
        stem if is_windows_device(stem) => Some(format!("list-{stem}{EXTENSION}")),
        stem => Some(format!("{stem}{EXTENSION}")),
    }
}

/// A name from outside may lead anywhere, so it is made harmless. A list's own extension is kept.
pub fn safe_list_name(name: &str) -> String {
    let is_plain =
        |end: &str| end.len() <= 8 && end.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let (stem, end) = name
        .rsplit_once('.')
        .filter(|&(_, end)| !end.is_empty() && is_plain(end))
        .unwrap_or((name, "txt"));
    let stem = list_file_name(stem).map_or_else(|| "list".to_owned(), |file| list_title(&file));
    let safe = format!("{stem}.{end}");
    let is_harmless = name.len() <= 200
        && !name.starts_with('.')
        && !name.ends_with(['.', ' '])
        && !is_windows_device(name)
        && !name.contains(|c: char| c.is_control() || FORBIDDEN.contains(c));
    if is_harmless && !name.is_empty() { name.to_owned() } else { safe }
}

fn is_windows_device(stem: &str) -> bool {
    let first = stem.split('.').next().unwrap_or_default().trim().to_uppercase();
    let letters = first.trim_end_matches(char::is_numeric);
    ["CON", "CONIN$", "CONOUT$", "PRN", "AUX", "NUL", "COM", "LPT"].contains(&letters)
}

/// Returns the extension with its dot, or an empty string. "Unit 1.2" and "St. Ives" have none.
pub fn extension_of(name: &str) -> &str {
    let is_extension = |end: &&str| {
        end[1..].starts_with(|first: char| first.is_ascii_alphabetic())
            && end[1..].bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    name.rfind('.').map(|dot| &name[dot..]).filter(is_extension).unwrap_or_default()
}

/// The wanted name, and then the same with each number from 2 before its extension.
pub fn numbered_names(wanted: &str) -> impl Iterator<Item = String> {
    let (stem, extension) = wanted.split_at(wanted.len() - extension_of(wanted).len());
    let numbered = (2..).map(move |number| format!("{stem}-{number}{extension}"));
    [wanted.to_owned()].into_iter().chain(numbered)
}

pub fn free_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    numbered_names(wanted).find(|name| !is_taken(name)).expect("numbers never end")
}
