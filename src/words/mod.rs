//! Word lists: bytes in, playable entries out.

mod blank;
mod doubt;
mod entry;
mod glossary;
mod inflection;
mod list;
mod naming;
pub mod packs;
mod problem;
mod read;
mod report;
mod write;

pub use doubt::{Doubt, Topic, Warning};
pub use entry::{Entry, SkipReason};
pub use list::{CLASSIC_NAME, WordList};
pub use problem::{ListError, MAX_FILE_BYTES, Problem};
pub use read::{Choices, Column, Format, ReadOptions, Reading, Seen};
pub use report::{Skipped, SkippedLines};
pub use write::to_file;
