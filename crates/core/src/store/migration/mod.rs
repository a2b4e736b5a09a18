//! Converts earlier releases' data, which had no stamps, and before that no ids.

mod amendments;
mod difficulty;
mod folder;
mod formats;
mod groups;
mod naming;
mod stamps;
mod unfinished;

pub use folder::{Ids, upgrade};
pub use formats::{ListChanges, Players};
pub use naming::Migration;
pub use stamps::Found;
