//! Which list some results belong to.

use crate::id::ListId;
use crate::store::Task;
use crate::words::WordList;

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
