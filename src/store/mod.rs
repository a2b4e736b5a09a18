//! What the game keeps, over any [`Storage`]. docs/stored-data.md describes the formats.

mod appearance;
mod books;
mod catalogue;
mod digests;
mod document;
mod drafts;
mod export;
mod failure;
mod file_names;
mod history;
mod home;
mod ledger;
mod looks;
#[cfg(test)]
mod memory;
mod merge;
mod migration;
mod open_task;
mod parting;
mod paused_sets;
mod player;
mod queue;
mod record;
mod roster;
mod rulings;
mod settings;
mod stamped;
mod storage;
mod support;
mod tasks;
mod timeline;
mod unfinished;

pub use appearance::{Appearance, Outfit, Place};
pub use books::Books;
pub use catalogue::{Catalogue, Correction, KeptList, Provenance};
pub use document::{DocumentError, damaged_name};
pub use drafts::{Amendment, Amendments, Aside, Base, Draft, Drafts, Row};
pub use export::{Bytes, Export, ExportError, is_export};
pub use failure::{Failure, Purpose, conflict};
pub use file_names::{
    EXTENSION, extension_of, free_name, list_file_name, list_title, numbered_names, safe_list_name,
};
pub use history::{Fate, Line, Reader};
pub use home::{Home, Transaction};
pub use looks::{Case, KeyOrder, Looks, Motion};
#[cfg(test)]
pub use memory::Memory;
pub use migration::{Found, Ids, upgrade};
pub use open_task::OpenTask;
pub use paused_sets::{PausedSet, PausedSets, SetKey};
pub use player::{Name, Player};
pub use queue::Saving;
pub use record::{DerivedIds, Record, Spelling, TaskStep};
pub use roster::{Admission, Member, Roster};
pub use rulings::{Ruling, Rulings};
pub use settings::{
    Choice, Difficulty, FirstAnswer, Prompt, Settings, SettingsFile, Source, TaskChoices, Venue,
};
#[cfg(test)]
pub use storage::NewHistory;
pub use storage::{
    Batch, Commit, Durability, HISTORY, Item, LISTS, ListReader, Lock, Replacement, Storage,
    Ticket, is_missing,
};
pub use support::{Spacing, Support, Tint};
pub use tasks::{Origin, Respelling, Task, TaskFile};
pub use timeline::{When, can_be_true, date_rounds};
pub use unfinished::{Unfinished, UnfinishedDailies};
