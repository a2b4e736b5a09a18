//! Puts a round under the list and the word that it belongs to now.

use std::collections::HashMap;

use crate::id::TaskId;
use crate::library::ListKey;
use crate::store::{Catalogue, Record, Respelling, TaskFile};
use crate::words::recorded_file_name;

#[derive(Default)]
pub struct Filing {
    pub catalogue: Catalogue,
    respellings: HashMap<TaskId, Vec<Respelling>>,
}

impl Filing {
    pub fn new(catalogue: Catalogue, file: &TaskFile) -> Filing {
        let corrected = file.tasks.iter().filter(|task| !task.respellings.is_empty());
        Filing {
            catalogue,
            respellings: corrected.map(|task| (task.id, task.respellings.clone())).collect(),
        }
    }

    /// Brings the round's word and its list's name up to date. A task's word follows only the
    /// task's own corrections. It also returns the word as it was asked, if that is another.
    pub fn file(&self, record: &mut Record) -> (ListKey, Option<String>) {
        let kept = record.list_id.and_then(|id| self.catalogue.list(id));
        let word = match (record.task.map(|step| self.respellings.get(&step.task)), kept) {
            (Some(Some(respellings)), _) => Respelling::apply(respellings, &record.word),
            (None, Some(list)) => list.corrected(&record.word, record.revision),
            _ => &record.word,
        };
        let word = (word != record.word).then(|| word.to_owned());
        let asked = word.map(|word| std::mem::replace(&mut record.word, word));
        if let Some(list) = kept {
            record.list = recorded_file_name(&list.name());
        }
        let id = kept.map(|list| list.id).or(record.list_id);
        (id.map_or_else(|| ListKey::Named(record.list.clone()), ListKey::Kept), asked)
    }
}

impl PartialEq for Filing {
    fn eq(&self, other: &Filing) -> bool {
        self.catalogue.ledger() == other.catalogue.ledger() && self.respellings == other.respellings
    }
}
