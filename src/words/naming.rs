//! What the scene and the history call a list.

use super::catalogue::BuiltIn;
use super::list::{Origin, SECRET_NAME, WordList};
use crate::text;

impl WordList {
    pub fn title(&self) -> String {
        let label = self.label.as_ref();
        match (self.origin, label) {
            (Origin::Pack { .. }, _) => {
                BuiltIn::named(self.name()).map(BuiltIn::title).unwrap_or_default()
            }
            (Origin::Saved, Some(label)) => text::clean(&label.title),
            // A file that was copied in goes by its whole name, until it is given another.
            (_, Some(label)) if label.name != self.name_without_folder() => {
                text::clean(&label.title)
            }
            (Origin::Saved, None) => {
                text::clean(self.name_without_folder().trim_end_matches(".txt"))
            }
            (Origin::File | Origin::Secret, _) => text::clean(self.name_without_folder()),
        }
    }

    pub fn recorded_name(&self) -> String {
        let name = self.label.as_ref().map_or(self.name_without_folder(), |label| &label.name);
        match self.origin {
            Origin::File | Origin::Saved => recorded_file_name(name),
            Origin::Pack { .. } | Origin::Secret => name.to_owned(),
        }
    }
}

/// A file that is named like a pack is told from it by `./`, which no file's name can hold.
pub fn recorded_file_name(name: &str) -> String {
    let is_reserved =
        name == SECRET_NAME || BuiltIn::named(name).is_some_and(|own| own.name() == name);
    if is_reserved { format!("./{name}") } else { name.to_owned() }
}
