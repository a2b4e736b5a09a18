//! The lists that can be played: the built-in ones, and those that are kept under My lists.

mod bin;
mod drafts;
mod editing;
mod importing;
mod key;
mod receiving;
mod sent;
mod shelf;
mod shelving;
mod stock;

pub use bin::{binned, delete, empty_bin, restore};
pub use drafts::{draft_of, drafts, replace_draft};
pub use editing::{Edition, SaveError, Saved, is_correction, keep, move_to_folder, rename, save};
pub use importing::{Conflict, Imported, import};
pub use key::ListKey;
pub use receiving::{Received, receive};
pub use sent::SentList;
pub use shelf::{Library, Opened};
pub use shelving::{FileNames, file_name_for, keep_original, originals};
pub use stock::Stock;
