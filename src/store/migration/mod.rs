//! Converts earlier releases' data, in which players and lists went by name and had no ids.

mod difficulty;
mod folder;
mod formats;
mod naming;

pub use folder::upgrade;
pub use formats::{ListChanges, Players};
pub use naming::Migration;
