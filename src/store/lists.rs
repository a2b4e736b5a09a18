//! lists/: the word lists that are kept under My lists.

use std::io;
use std::io::ErrorKind::IsADirectory;
use std::path::Path;

use super::storage::{Home, Item};
use crate::text;

/// In characters, which leaves any script within a file name's 255 bytes.
const LONGEST_NAME: usize = 50;
/// That of every list that the game writes. It is not shown.
const EXTENSION: &str = ".txt";
const FORBIDDEN: &str = r#"/\:*?"<>|"#;

/// What a kept list is called on the screen.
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

/// For a name that comes from outside, and may lead anywhere. A list's own extension is kept.
pub(super) fn safe_list_name(name: &str) -> String {
    let is_plain =
        |end: &str| end.len() <= 8 && end.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let (stem, end) = name
        .rsplit_once('.')
        .filter(|&(_, end)| !end.is_empty() && is_plain(end))
        .unwrap_or((name, "txt"));
    let stem = list_file_name(stem).map_or_else(|| "list".to_owned(), |file| list_title(&file));
    let safe = format!("{stem}.{end}");
    // Tidying would part a list from its results, so a name that can do no harm stays as it is.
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

impl Home {
    pub fn list_names(&self) -> Vec<String> {
        let mut names = self.lists();
        names.sort_by_key(|name| name.to_lowercase());
        names
    }

    /// The kept list that has this name in any letter case, since some disks tell none apart.
    pub fn list_like(&self, name: &str) -> Option<String> {
        self.lists().into_iter().find(|kept| kept.to_lowercase() == name.to_lowercase())
    }

    /// Keeps a list and returns its name, which gets a number if another list has it already.
    pub fn keep_list(&self, wanted_name: &str, bytes: &[u8]) -> io::Result<String> {
        let name = self.name_for_list(wanted_name, bytes)?;
        self.replace(Item::List(&name), bytes).map(|()| name)
    }

    pub fn keep_original(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.replace(
            Item::Original(&self.name_for(|name| Item::Original(name), name, bytes)?),
            bytes,
        )
    }

    pub fn name_for_list(&self, wanted_name: &str, bytes: &[u8]) -> io::Result<String> {
        self.name_for(|name| Item::List(name), wanted_name, bytes)
    }

    /// The wanted name, or the first with a number, that is free or holds these bytes already.
    fn name_for(
        &self,
        item: fn(&str) -> Item,
        wanted_name: &str,
        bytes: &[u8],
    ) -> io::Result<String> {
        let wanted = Path::new(wanted_name.trim_start_matches('.'));
        let stem = wanted.file_stem().unwrap_or("list".as_ref()).to_string_lossy();
        let extension = wanted.extension().unwrap_or("txt".as_ref()).to_string_lossy();
        let mut name = format!("{stem}.{extension}");
        for number in 2.. {
            match self.read(item(&name)) {
                Ok(None) if self.list_like(&name).is_none_or(|like| !self.has(item(&like))) => {
                    break;
                }
                Ok(Some(kept)) if kept == bytes => break,
                Ok(_) => {}
                // The name is taken, by a folder or by a list that cannot be read.
                Err(error) if error.kind() == IsADirectory || self.lists().contains(&name) => {}
                Err(error) => return Err(error),
            }
            name = format!("{stem}-{number}.{extension}");
        }
        Ok(name)
    }
}
