//! players.json 1 and lists.json 1, which said what each name in the history had become.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::store::history::record::Record;
use crate::store::saving::document::Document;
use crate::text;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Players {
    pub(super) players: Vec<Listed>,
    /// The oldest is first.
    pub(super) renamed: Vec<Renaming>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Listed {
    pub name: String,
    /// A player who has played since then is back.
    pub removed: Option<Timestamp>,
    #[serde(flatten)]
    pub choices: Map<String, Value>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Renaming {
    pub from: String,
    pub to: String,
    /// Later rounds under the old name are someone else's.
    pub time: Timestamp,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ListChanges {
    /// The oldest is first.
    pub(super) changes: Vec<ListChange>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ListChange {
    /// Later rounds under the old name are another list's.
    pub time: Timestamp,
    pub list: String,
    /// The word that was corrected. With none, it was the list that was renamed.
    pub word: Option<String>,
    pub to: String,
}

impl Document for Players {
    const STEM: &str = "players";
}

impl Document for ListChanges {
    const STEM: &str = "lists";
}

impl Players {
    pub(super) fn bring_up_to_date(&self, record: &mut Record) {
        for Renaming { from, to, time } in &self.renamed {
            if record.time <= *time && text::folded(from) == text::folded(&record.player) {
                record.player.clone_from(to);
            }
        }
    }

    pub(super) fn former_names(&self, name: &str) -> Vec<String> {
        let mut names = Vec::new();
        let mut then = name;
        for Renaming { from, to, .. } in self.renamed.iter().rev() {
            if text::folded(to) == text::folded(then) {
                names.insert(0, text::clean(from));
                then = from;
            }
        }
        names
    }
}

impl ListChanges {
    pub(super) fn bring_up_to_date(&self, record: &mut Record) {
        for ListChange { time, list, word, to } in &self.changes {
            match word {
                _ if record.time > *time || record.list != *list => {}
                None => record.list.clone_from(to),
                Some(word) if word.to_lowercase() == record.word.to_lowercase() => {
                    record.word.clone_from(to)
                }
                Some(_) => {}
            }
        }
    }

    /// Returns the changes to the list that now has this name, oldest first.
    pub(super) fn of_list(&self, name: &str) -> Vec<&ListChange> {
        let mut own = Vec::new();
        let mut then = name;
        for change in self.changes.iter().rev() {
            match change.word {
                None if change.to == then => then = &change.list,
                // Before this, the name was another list's.
                None if change.list == then => break,
                Some(_) if change.list == then => {}
                _ => continue,
            }
            own.insert(0, change);
        }
        own
    }
}
