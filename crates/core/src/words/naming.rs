//! What the scene and the history call a list.

use super::built_in::catalogue::BuiltIn;
use super::built_in::course::Week;
use super::built_in::packs;
use super::list::{ListKind, SECRET_NAME, WordList};
use crate::i18n::say;
use crate::text;

impl WordList {
    /// Most people have no use for a file's name, and are shown this.
    pub fn title(&self) -> String {
        match (self.kind, &self.label) {
            (ListKind::File, _) if packs::is_classic(self) => say!("classic-words"),
            (ListKind::File, Some(label)) => text::clean(&label.title),
            (ListKind::File, None) => text::clean(without_extension(self.name_without_folder())),
            _ => self.title_as_filed(),
        }
    }

    /// A week of the course goes by its place on the map, even where a task has another title for it.
    pub fn title_for_child(&self) -> String {
        let name = self.label.as_ref().map_or(self.name(), |label| &label.name);
        Week::named(name).map_or_else(|| self.title(), Week::title_on_map)
    }

    /// The console and the classic scene give this title.
    pub fn title_as_filed(&self) -> String {
        let label = self.label.as_ref();
        match (self.kind, label) {
            (ListKind::Pack { .. }, _) => {
                BuiltIn::named(self.name()).map(BuiltIn::title).unwrap_or_default()
            }
            (ListKind::Saved, Some(label)) => text::clean(&label.title),
            // A file that was copied in goes by its whole name, until it is given another.
            (_, Some(label)) if label.name != self.name_without_folder() => {
                text::clean(&label.title)
            }
            (ListKind::Saved, None) => {
                text::clean(self.name_without_folder().trim_end_matches(".txt"))
            }
            (ListKind::File | ListKind::Secret, _) => text::clean(self.name_without_folder()),
        }
    }

    pub fn recorded_name(&self) -> String {
        let name = self.label.as_ref().map_or(self.name_without_folder(), |label| &label.name);
        match self.kind {
            ListKind::File | ListKind::Saved => recorded_file_name(name),
            ListKind::Pack { .. } | ListKind::Secret => name.to_owned(),
        }
    }
}

/// What follows the dot of "Week 5.1" is no extension.
fn without_extension(name: &str) -> &str {
    let is_extension = |end: &str| end.len() <= 5 && end.chars().all(|c| c.is_ascii_alphabetic());
    match name.trim_end_matches(".gz").rsplit_once('.') {
        Some((stem, end)) if !stem.is_empty() && is_extension(end) => stem,
        _ => name,
    }
}

/// A file that is named like a pack is told from it by `./`, which no file's name can hold.
pub fn recorded_file_name(name: &str) -> String {
    let is_reserved =
        name == SECRET_NAME || BuiltIn::named(name).is_some_and(|own| own.name() == name);
    if is_reserved { format!("./{name}") } else { name.to_owned() }
}
