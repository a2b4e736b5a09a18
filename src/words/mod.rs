//! Word lists: bytes in, playable entries out.

mod blank;
mod catalogue;
mod doubt;
mod entry;
mod glossary;
mod inflection;
mod lexicon;
mod list;
mod naming;
pub mod packs;
mod problem;
mod read;
mod report;
mod speech;
pub mod tongue;
mod write;

pub use doubt::{Doubt, Topic, Warning};
pub use entry::{Entry, SkipReason};
pub use lexicon::{Borrowing, Illustration, Loan};
pub use list::{BorrowedHints, CLASSIC_NAME, WordList};
pub use problem::{ListError, MAX_FILE_BYTES, Problem};
pub use read::{Choices, Column, Format, ReadOptions, Reading, Seen};
pub use report::{Skipped, SkippedLines};
pub use speech::{Speech, Tempo};
pub use write::to_file;
