//! Opens the data folder for a command.

use banana_core::classroom;
use banana_core::store::Home;

use super::output::Done;
use crate::desktop::{clock, console, folder};

/// Runs a command that is no game, and tells of anything that could not be saved on the way.
pub fn with(command: impl FnOnce(&Home) -> Done) -> Done {
    let home = folder::home();
    for unusable in classroom::upgrade(&home, clock::now().time) {
        console::warn(unusable);
    }
    home.settings().apply_english();
    let done = command(&home);
    let mut failures =
        Vec::from_iter(home.take_failures().iter().map(|each| each.message(&home.place())));
    failures.dedup();
    for failure in failures {
        console::warn(failure);
    }
    done
}
