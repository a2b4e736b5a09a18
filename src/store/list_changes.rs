//! lists.json: the lists that were renamed and the words that were corrected.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::document::Document;
use super::record::Record;

/// The history is never rewritten, so this says what its lists and words are called now.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ListChanges {
    version: u32,
    /// Oldest first.
    pub changes: Vec<ListChange>,
    /// A newer version's fields, kept for it.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct ListChange {
    /// Later rounds under the old name are another list's.
    pub time: Timestamp,
    pub list: String,
    /// The word that was corrected. With none, it was the list that was renamed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
    pub to: String,
}

impl Document for ListChanges {
    const STEM: &str = "lists";
}

impl Default for ListChanges {
    fn default() -> ListChanges {
        ListChanges { version: 1, changes: Vec::new(), unknown: Map::new() }
    }
}

impl ListChanges {
    pub(super) fn merge(&mut self, other: ListChanges) {
        let news =
            Vec::from_iter(other.changes.into_iter().filter(|each| !self.changes.contains(each)));
        self.changes.extend(news);
        self.changes.sort_by_key(|change| change.time);
    }

    pub fn bring_up_to_date(&self, record: &mut Record) {
        for ListChange { time, list, word, to } in &self.changes {
            match word {
                _ if record.time > *time || record.list != *list => {}
                None => record.list = to.clone(),
                Some(word) if word.to_lowercase() == record.word.to_lowercase() => {
                    record.word = to.clone()
                }
                Some(_) => {}
            }
        }
    }
}
