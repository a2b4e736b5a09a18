//! Opens the data folder for a command.

use banana_core::classroom;
use banana_core::store::Store;

use super::output::Done;
use crate::desktop::{clock, console, folder};

/// Runs a command that is no game, and tells of anything that could not be saved on the way.
pub fn with(command: impl FnOnce(&Store) -> Done) -> Done {
    let store = folder::open_store();
    for unusable in classroom::upgrade(&store, clock::now().time) {
        console::warn(unusable);
    }
    store.settings().apply_english();
    let done = command(&store);
    let mut failures =
        Vec::from_iter(store.take_failures().iter().map(|each| each.message(&store.place())));
    failures.dedup();
    for failure in failures {
        console::warn(failure);
    }
    done
}
