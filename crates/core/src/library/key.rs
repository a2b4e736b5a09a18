//! Which list some results belong to.

use std::fmt;
use std::str::FromStr;

use crate::id::ListId;
use crate::store::{Source, Task};
use crate::words::{CLASSIC_NAME, WordList};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ListKey {
    Kept(ListId),
    /// A pack, the classic words, or a file that is not kept.
    Named(String),
}

impl ListKey {
    pub fn of_task(task: &Task) -> ListKey {
        task.list_id.map_or_else(|| ListKey::Named(task.list.clone()), ListKey::Kept)
    }

    pub fn of(list: &WordList) -> ListKey {
        match &list.label {
            // A task on a pack has a label only for its title.
            Some(label) if label.id == ListId::default() => ListKey::Named(label.name.clone()),
            Some(label) => ListKey::Kept(label.id),
            None => ListKey::Named(list.recorded_name()),
        }
    }
}

impl From<&ListKey> for Source {
    fn from(key: &ListKey) -> Source {
        match key {
            ListKey::Kept(id) => Source::from(*id),
            ListKey::Named(name) if name == CLASSIC_NAME => Source::Classic,
            ListKey::Named(name) => Source::Pack(name.clone()),
        }
    }
}

/// A key is written as its id, or as its name.
impl fmt::Display for ListKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            ListKey::Kept(id) => id.fmt(f),
            ListKey::Named(name) => name.fmt(f),
        }
    }
}

impl FromStr for ListKey {
    type Err = ();

    fn from_str(text: &str) -> Result<ListKey, ()> {
        let named = || (!text.is_empty()).then(|| ListKey::Named(text.to_owned())).ok_or(());
        text.parse().map(ListKey::Kept).or_else(|_| named())
    }
}
