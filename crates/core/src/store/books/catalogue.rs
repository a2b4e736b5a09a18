//! library.json: what is known of each kept list, besides the words in its file.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::ledger::Ledger;
use super::stamped::{STAMPED, Thing};
use crate::checksum::crc32;
use crate::id::{ListId, PlayerId};
use crate::store::file_names::{extension_of, free_name, list_title};
use crate::store::saving::document::Document;
use crate::text;

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Catalogue {
    pub(crate) version: u32,
    /// Deleted lists are here too, since their results stay.
    lists: Ledger<KeptList>,
    /// A newer version's fields are kept for it.
    #[serde(flatten)]
    unknown: Map<String, Value>,
    /// A list that has an earlier one's title is shown as it is here. This is worked out once between changes.
    #[serde(skip)]
    numbered: OnceCell<HashMap<ListId, KeptList>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptList {
    pub id: ListId,
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub folder: String,
    /// The pupil whose missed words it has. No title holds a name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pupil: Option<PlayerId>,
    /// It is the file's name in this device's lists/.
    pub file: String,
    /// It begins at 0, and grows with every change to the words.
    pub revision: u32,
    pub provenance: Provenance,
    /// The checksum of each version of its file, the latest last. They tell an older copy from a different list.
    pub checksums: Vec<u32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub deleted: bool,
    /// Some results know a list only by a name that it once had.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub former_names: Vec<String>,
    /// The same list has these ids on other devices.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub other_ids: Vec<ListId>,
    /// The oldest is first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub corrections: Vec<Correction>,
    /// What its sender calls it, if it came by a link that had no id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sent_as: Option<String>,
    /// The checksum of its rows that cannot be played, so that a change to those travels too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left_out: Option<u32>,
    /// A newer version's fields are kept for it.
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Provenance {
    #[default]
    Made,
    /// It came by a link and has not been changed since. Only such a list can be replaced by a later link.
    Received,
    /// It came by a link, and was then changed here.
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
    const VERSION: u32 = STAMPED;
}

impl Default for Catalogue {
    fn default() -> Catalogue {
        Catalogue {
            version: STAMPED,
            lists: Ledger::default(),
            unknown: Map::new(),
            numbered: OnceCell::new(),
        }
    }
}

impl Thing for KeptList {
    type Id = ListId;

    fn id(&self) -> ListId {
        self.id
    }

    fn other_ids(&self) -> &[ListId] {
        &self.other_ids
    }

    /// Deleting counts as a version with no words, so whichever version wins comes with its file.
    fn part_of(field: &str) -> Option<&str> {
        match field {
            "file" | "other_ids" => None,
            "title" | "former_names" | "pupil" => Some("title"),
            "revision" | "provenance" | "checksums" | "corrections" | "sent_as" | "left_out"
            | "deleted" => Some("words"),
            _ => Some(field),
        }
    }

    /// An edit outweighs a deletion that did not know of it.
    fn seniority(&self, part: &str) -> (i64, usize) {
        if part == "words" { ((!self.deleted).into(), self.revision as usize) } else { (0, 0) }
    }
}

impl Catalogue {
    /// Its titles are as they are stored, with no numbers added.
    pub fn ledger(&self) -> &Ledger<KeptList> {
        &self.lists
    }

    pub fn ledger_mut(&mut self) -> &mut Ledger<KeptList> {
        self.numbered.take();
        &mut self.lists
    }

    pub fn list(&self, id: ListId) -> Option<&KeptList> {
        self.lists.get(id).map(|list| self.as_shown(list))
    }

    pub fn lists(&self) -> impl Iterator<Item = &KeptList> {
        self.lists.iter().filter(|list| !list.deleted).map(|list| self.as_shown(list))
    }

    pub fn list_in(&self, file: &str) -> Option<&KeptList> {
        self.lists().find(|list| list.file == file)
    }

    /// Makes an entry for a file that the game did not put there. Two devices give the same file one id.
    pub fn entry_for(&self, file: &str, bytes: &[u8]) -> KeptList {
        let mut id = ListId::derived(&[file.as_bytes(), bytes]);
        while self.lists.get(id).is_some() {
            id = ListId::derived(&[id.to_string().as_bytes()]);
        }
        KeptList {
            id,
            title: list_title(file),
            file: file.to_owned(),
            checksums: vec![crc32(bytes)],
            ..KeptList::default()
        }
    }

    /// Two devices can give two lists one title. Neither is renamed, and the later is shown with a number.
    fn as_shown<'a>(&'a self, list: &'a KeptList) -> &'a KeptList {
        let numbered = self.numbered.get_or_init(|| {
            let lists = self.lists.iter().filter(|list| !list.deleted);
            let mut taken = HashSet::<String>::from_iter(lists.clone().map(KeptList::name));
            let mut seen = HashSet::new();
            let with_number = |twin: &KeptList| {
                let name = free_name(&twin.name(), |name| taken.contains(name));
                let title = list_title(&name);
                taken.insert(name);
                (twin.id, KeptList { title, ..twin.clone() })
            };
            lists.filter(|list| !seen.insert(list.name())).map(with_number).collect()
        });
        numbered.get(&list.id).unwrap_or(list)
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
        self.pupil.take_if(|_| title != self.title);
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
