//! Word lists: bytes in, playable entries out.

mod blank;
mod catalogue;
pub mod common;
pub mod course;
mod doubt;
mod entry;
mod file;
mod format;
mod glossary;
pub mod guess_language;
pub mod homophones;
mod inflection;
mod lesson;
mod lexicon;
mod list;
mod naming;
pub mod packs;
mod preamble;
mod problem;
mod read;
mod report;
mod saved;
mod sentence;
mod sentences;
mod speech;
#[cfg(test)]
mod tests;
mod treatment;
mod voice;

pub use doubt::{Doubt, Topic, Warning};
pub use entry::{Entry, OR, SAY, SkipReason, word_in};
pub use file::File;
pub use format::Format;
pub use lesson::Lesson;
pub use lexicon::{Borrowing, Illustration};
pub use list::{BorrowedHints, CLASSIC_NAME, LARGEST_WHOLE_TEST, Label, WordList};
pub use naming::recorded_file_name;
pub use problem::{ListError, MAX_FILE_BYTES, Problem};
pub use read::{
    Choices, Column, Digest, ReadOptions, Reading, Slash, cells, part_of_sheet, text_of,
};
pub use report::Skipped;
pub use saved::{is_saved, to_file};
pub use speech::{Speech, Tempo};
pub use treatment::Treatment;
pub use voice::{Standing, Voice, VoiceChoices};
