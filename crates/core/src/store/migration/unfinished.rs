//! Moves sets.json, daily.json and open-task.json into unfinished.json.

use std::io;

use serde::{Deserialize, Serialize};

use crate::store::saving::document::{Document, DocumentError, name_of};
use crate::store::saving::storage::Item;
use crate::store::saving::store::{Store, Transaction};
use crate::store::unfinished::Unfinished;
use crate::store::unfinished::dailies::Dailies;
use crate::store::unfinished::open_task::OpenTask;
use crate::store::unfinished::sets::PausedSets;

#[derive(Default, Serialize, Deserialize)]
struct SetsFile {
    sets: PausedSets,
}

#[derive(Default, Serialize, Deserialize)]
pub struct DailyFile {
    rounds: Dailies,
}

impl Document for SetsFile {
    const STEM: &str = "sets";
}

impl Document for DailyFile {
    const STEM: &str = "daily";
    const VERSION: u32 = 2;
}

#[derive(Default, Serialize, Deserialize)]
struct OpenTaskFile(OpenTask);

impl Document for OpenTaskFile {
    const STEM: &str = "open-task";
}

fn old_names() -> [String; 3] {
    [name_of::<SetsFile>(), name_of::<DailyFile>(), name_of::<OpenTaskFile>()]
}

pub fn is_scattered(store: &Store) -> bool {
    old_names().iter().any(|name| store.has(Item::Document(name)))
}

pub fn faults(store: &Store) -> [Option<DocumentError>; 3] {
    [
        store.document::<SetsFile>().err(),
        store.document::<DailyFile>().err(),
        store.document::<OpenTaskFile>().err(),
    ]
}

/// An old game may have run again since an upgrade, so the new file may hold work already.
pub fn migrate(transaction: &Transaction) -> io::Result<()> {
    let SetsFile { sets } = transaction.to_change()?;
    let DailyFile { rounds } = transaction.to_change()?;
    let OpenTaskFile(OpenTask { task, begun, owed, .. }) = transaction.to_change()?;
    transaction.change(|work: &mut Unfinished| {
        for set in sets.0 {
            work.sets.keep(set);
        }
        for daily in rounds.0 {
            work.dailies.keep(daily);
        }
        let open = &mut work.open_task;
        open.task = task.or(open.task);
        open.begun.extend(begun);
        open.owed.retain(|own| owed.iter().all(|old| old.task != own.task));
        open.owed.extend(owed);
    })?;
    old_names().iter().try_for_each(|name| transaction.remove(Item::Document(name)))
}
