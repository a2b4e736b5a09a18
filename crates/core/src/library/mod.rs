//! The lists that can be played: the built-in ones, and those that are kept under My lists.

mod drafts;
mod editing;
mod importing;
mod key;
mod receiving;
mod sent;
mod shelf;
mod shelving;
mod stock;

pub use drafts::{FEW_ROWS, amend_draft, draft_of, drafts, replace_draft};
pub use editing::{
    DeletedList, Edition, SaveError, Saved, bring_back, delete, is_correction, keep, rename,
    restore, save,
};
pub use importing::{Conflict, Imported, import};
pub use key::ListKey;
pub use receiving::{Received, receive};
pub use sent::SentList;
pub use shelf::{Library, Opened};
pub use shelving::{FileNames, file_name_for, keep_original, originals};
pub use stock::Stock;
