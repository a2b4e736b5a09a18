//! Someone's own list, as a link holds it.

use serde::{Deserialize, Serialize};

use super::shelving::LONGEST_TITLE;
use crate::id::ListId;
use crate::rules::Language;
use crate::store::extension_of;
use crate::text;
use crate::words::{self, ListSettings, Reading, WordList};

/// Nothing in it has been checked yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SentList {
    /// It is the list's title, with a file's extension.
    pub name: String,
    /// Words and hints, with an empty hint for none.
    pub entries: Vec<(String, String)>,
    /// It is the language's code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    #[serde(flatten)]
    pub list_settings: ListSettings,
    /// A file that its sender does not keep has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<ListId>,
    /// A plain file has its date here, in seconds, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revision: Option<u32>,
}

impl SentList {
    pub fn of(list: &WordList) -> SentList {
        let label = list.label.as_ref();
        SentList {
            name: text::clean(label.map_or(list.name_without_folder(), |label| &label.name)),
            entries: list
                .entries()
                .iter()
                .map(|entry| entry.cells().map(str::to_owned).into())
                .collect(),
            language: list.language.map(|language| language.code().to_owned()),
            list_settings: list.list_settings.clone(),
            id: label.map(|label| label.id),
            revision: label.map(|label| label.revision),
        }
    }

    pub fn title(&self) -> String {
        let name = text::clean(&self.name);
        let stem = name.strip_suffix(extension_of(&name)).unwrap_or(&name).trim();
        if stem.is_empty() { "list".to_owned() } else { stem.chars().take(LONGEST_TITLE).collect() }
    }

    pub fn read(&self, name: &str) -> Reading {
        Reading::of_entries(name, &self.cells(), self.language(), self.list_settings.clone())
    }

    pub(super) fn has_words_of(&self, list: &WordList) -> bool {
        let other = SentList::of(list);
        (self.language(), &self.list_settings, &self.entries)
            == (list.language, &other.list_settings, &other.entries)
    }

    pub(super) fn file(&self) -> Vec<u8> {
        words::to_file(&self.cells(), self.language(), &self.list_settings)
    }

    fn cells(&self) -> Vec<[&str; 2]> {
        self.entries.iter().map(|(word, hint)| [word.as_str(), hint]).collect()
    }

    fn language(&self) -> Option<Language> {
        Language::named(self.language.as_ref()?)
    }
}
