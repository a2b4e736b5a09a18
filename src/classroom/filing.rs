//! Puts a round under the list and the word that it belongs to now.

use std::collections::HashMap;

use crate::id::ListId;
use crate::library::ListKey;
use crate::store::{Catalogue, KeptList, Record};
use crate::words::recorded_file_name;

pub struct Filing<'a> {
    /// By each of their ids.
    lists: HashMap<ListId, &'a KeptList>,
}

impl Filing<'_> {
    pub fn new(catalogue: &Catalogue) -> Filing<'_> {
        let by_id = catalogue.lists.iter().flat_map(|list| list.ids().map(move |id| (id, list)));
        Filing { lists: by_id.collect() }
    }

    /// Brings the round's word and its list's name up to date.
    pub fn file(&self, record: &mut Record) -> ListKey {
        let Some(id) = record.list_id else { return ListKey::Named(record.list.clone()) };
        let Some(list) = self.lists.get(&id) else { return ListKey::Kept(id) };
        record.list = recorded_file_name(&list.name());
        if !list.corrections.is_empty() {
            record.word = list.corrected(&record.word, record.revision).to_owned();
        }
        ListKey::Kept(list.id)
    }
}
