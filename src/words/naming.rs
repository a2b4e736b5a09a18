//! What the scene and the history call a list.

use super::catalogue::{PACKS, Pack};
use super::list::{Origin, SECRET_NAME, WordList};
use crate::text;

impl WordList {
    pub fn title(&self) -> String {
        match self.origin {
            Origin::Pack { .. } => Pack::named(self.name()).map(Pack::title).unwrap_or_default(),
            Origin::Saved => text::clean(self.name_without_folder().trim_end_matches(".txt")),
            Origin::File | Origin::Secret => text::clean(self.name_without_folder()),
        }
    }

    /// A file that is named like a pack is told from it by `./`, which no other name can hold.
    pub fn recorded_name(&self) -> String {
        let name = self.name_without_folder();
        let is_reserved = name == SECRET_NAME || PACKS.iter().any(|pack| pack.name == name);
        if matches!(self.origin, Origin::File | Origin::Saved) && is_reserved {
            format!("./{name}")
        } else {
            name.to_owned()
        }
    }
}
