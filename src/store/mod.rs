//! What the game keeps, over any [`Storage`]. docs/stored-data.md describes the formats.

mod document;
mod drafts;
mod export;
mod finery;
mod history;
mod list_changes;
mod lists;
mod looks;
#[cfg(test)]
mod memory;
mod merging;
mod player;
mod progress;
mod record;
mod roster;
mod schedule;
mod settings;
mod stats;
mod storage;
mod unfinished;

pub use document::Document;
pub use drafts::{Aside, Draft, Drafts, Row};
pub use export::is_export;
pub use finery::{Finery, Outfit, Place};
pub use history::History;
pub use list_changes::{ListChange, ListChanges};
pub use lists::{list_file_name, list_title};
pub use looks::{Case, KeyOrder, Looks, Motion};
#[cfg(test)]
pub use memory::Memory;
pub use player::Player;
pub use progress::Progress;
pub use record::Record;
pub use roster::Roster;
pub use schedule::{Knowledge, Schedule};
pub use settings::{Choice, Difficulty, Prompt, Settings, SettingsFile, Source};
pub use stats::Stats;
pub use storage::{Home, Item, Storage};
pub use unfinished::{Unfinished, UnfinishedDailies};
