//! library.json: what is known of each kept list, besides the words in its file.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::document::Document;
use super::file_names::{extension_of, list_title};
use crate::checksum::crc32;
use crate::id::ListId;
use crate::text;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Catalogue {
    version: u32,
    /// Deleted ones too, since their results stay.
    pub lists: Vec<KeptList>,
    /// A newer version's fields, kept for it.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptList {
    pub id: ListId,
    pub title: String,
    /// In lists/.
    pub file: String,
    /// From 0. It grows with every change to the words.
    pub revision: u32,
    pub provenance: Provenance,
    /// The checksum of each version of its file, the latest last. They tell an older copy from a different list.
    pub checksums: Vec<u32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub deleted: bool,
    /// For results that know it only by a name.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub former_names: Vec<String>,
    /// Those that the same list has on other devices.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub other_ids: Vec<ListId>,
    /// Oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub corrections: Vec<Correction>,
    /// What its sender calls it, if it came by a link that had no id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sent_as: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Provenance {
    #[default]
    Made,
    /// It came by a link and has not been changed since. Only such a list can be replaced by a later link.
    Received,
    /// By a link, and then changed here.
    Edited,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Correction {
    /// The first revision that has the corrected word.
    pub revision: u32,
    pub from: String,
    pub to: String,
}

impl Document for Catalogue {
    const STEM: &str = "library";
}

impl Default for Catalogue {
    fn default() -> Catalogue {
        Catalogue { version: 1, lists: Vec::new(), unknown: Map::new() }
    }
}

impl Catalogue {
    pub fn list(&self, id: ListId) -> Option<&KeptList> {
        self.lists.iter().find(|list| list.has_id(id))
    }

    pub fn ids(&self) -> impl Iterator<Item = ListId> + use<> {
        Vec::from_iter(self.lists.iter().flat_map(KeptList::ids)).into_iter()
    }

    /// In place of the one with its id, if there is one.
    pub fn put(&mut self, list: KeptList) {
        match self.lists.iter_mut().find(|other| other.id == list.id) {
            Some(old) => *old = list,
            None => self.lists.push(list),
        }
    }

    pub fn list_in(&self, file: &str) -> Option<&KeptList> {
        self.lists.iter().find(|list| !list.deleted && list.file == file)
    }

    /// Enters a file that the game did not put there. Two devices give the same file one id.
    pub fn enter(&mut self, file: &str, bytes: &[u8]) -> &mut KeptList {
        let mut id = ListId::derived(&[file.as_bytes(), bytes]);
        while self.list(id).is_some() {
            id = ListId::derived(&[id.to_string().as_bytes()]);
        }
        let place = self.lists.len();
        self.lists.push(KeptList {
            id,
            title: list_title(file),
            file: file.to_owned(),
            checksums: vec![crc32(bytes)],
            ..KeptList::default()
        });
        &mut self.lists[place]
    }
}

impl KeptList {
    pub fn ids(&self) -> impl Iterator<Item = ListId> {
        [self.id].into_iter().chain(self.other_ids.iter().copied())
    }

    pub fn has_id(&self, id: ListId) -> bool {
        self.ids().any(|own| own == id)
    }

    /// What the console calls it: the title, with its file's extension.
    pub fn name(&self) -> String {
        format!("{}{}", self.stem(), extension_of(&self.file))
    }

    /// The title, without any extension that it took from its file.
    pub fn stem(&self) -> &str {
        self.title.strip_suffix(extension_of(&self.file)).unwrap_or(&self.title)
    }

    pub fn is_called(&self, name: &str) -> bool {
        [&self.title, &self.name()].iter().any(|own| text::folded(own) == text::folded(name))
    }

    pub fn was_called(&self, name: &str) -> bool {
        self.former_names.iter().any(|former| text::folded(former) == text::folded(name))
    }

    pub fn retitle(&mut self, title: String) {
        if title != self.title && !self.was_called(&self.name()) {
            self.former_names.push(self.name());
        }
        self.title = title;
    }

    pub fn holds(&self, bytes: &[u8]) -> bool {
        self.checksums.last() == Some(&crc32(bytes))
    }

    pub fn has_held(&self, bytes: &[u8]) -> bool {
        self.checksums.contains(&crc32(bytes))
    }

    /// Notes that its file now holds these bytes.
    pub fn note_file(&mut self, bytes: &[u8]) {
        let checksum = crc32(bytes);
        self.checksums.retain(|&earlier| earlier != checksum);
        self.checksums.push(checksum);
    }

    /// Notes a change that was made on this device.
    pub fn revise(&mut self, bytes: &[u8]) {
        self.note_file(bytes);
        self.revision = self.revision.saturating_add(1);
        if self.provenance == Provenance::Received {
            self.provenance = Provenance::Edited;
        }
    }

    /// What a word of that revision is now.
    pub fn corrected<'a>(&'a self, word: &'a str, revision: u32) -> &'a str {
        let later = self.corrections.iter().filter(|correction| correction.revision > revision);
        later.fold(
            word,
            |word, Correction { from, to, .. }| {
                if from.to_lowercase() == word.to_lowercase() { to } else { word }
            },
        )
    }
}
