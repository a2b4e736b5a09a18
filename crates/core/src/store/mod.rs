//! What the game keeps, over any [`Storage`]. docs/stored-data.md describes the formats.

mod books;
mod choices;
mod connections;
mod drafts;
mod export;
mod file_names;
mod history;
mod migration;
mod player;
mod saving;
mod unfinished;

pub use books::all::Books;
pub use books::catalogue::{Catalogue, Correction, KeptList, Provenance};
pub use books::cohorts::{Cohort, Membership};
pub use books::roster::{Admission, MOST_PUPILS, Member, Roster};
pub use books::rulings::{Ruling, Rulings};
pub use books::stamped::{Excerpt, Stamped};
pub use books::tasks::{Invitee, Opening, Respelling, Task, TaskFile, TaskOrigin};
pub use books::terms::{SchoolDay, SchoolWeek, Term};
pub use choices::appearance::{Appearance, Outfit, Place};
pub use choices::looks::{Case, KeyOrder, Looks, Motion};
pub use choices::pin::Pin;
pub use choices::preferences::{Preference, Preferences};
pub use choices::settings::{
    Choice, Difficulty, FirstAnswer, Prompt, Settings, SettingsFile, Source, TaskChoices, Venue,
};
pub use choices::support::{Spacing, Support, Tint};
pub use connections::{
    Connection, Connections, JoiningCode, Keyring, Pass, Role, Secret, Staff, Token,
};
pub use drafts::{Aside, Base, Draft, Drafts, Row};
pub use export::{Bytes, Export, ExportError, is_export};
pub use file_names::{
    EXTENSION, extension_of, free_name, list_file_name, list_title, numbered_names, safe_list_name,
};
pub use history::lines::{Fate, Line, Reader};
pub use history::record::{DerivedIds, Record, Spelling, TaskStep};
pub use history::timeline::{When, can_be_true, date_rounds};
pub use migration::{Found, Ids, upgrade};
pub use player::{Name, Player};
pub use saving::document::{Document, DocumentError, damaged_name};
pub use saving::failure::{Failure, Purpose, conflict};
#[cfg(any(test, feature = "testing"))]
pub use saving::memory::Memory;
pub use saving::queue::Saving;
pub use saving::storage::{
    Batch, Commit, Durability, HISTORY, Item, LISTS, ListReader, Lock, NewHistory, Replacement,
    Storage, Ticket, is_missing,
};
pub use saving::store::{Store, Transaction};
pub use unfinished::Unfinished;
pub use unfinished::bookmarks::Bookmark;
pub use unfinished::dailies::{BegunDaily, Dailies};
pub use unfinished::open_task::OpenTask;
pub use unfinished::sets::{PausedSet, PausedSets, SetKey};
