//! Word lists and their entries.

mod blank;
mod built_in;
mod entry;
mod lesson;
mod lexicon;
mod list;
mod list_settings;
mod naming;
pub mod reading;
mod shuffle;
mod speech;
#[cfg(test)]
mod tests;
mod voice;

pub use built_in::{course, packs};
pub use entry::{Entry, OR, SAY, SkipReason, word_in};
pub use lesson::Lesson;
pub use lexicon::borrowing::{Borrowing, Illustration};
pub use lexicon::sentence::Sentence;
pub use lexicon::{common, guess_language, homophones, sentences, sounds};
pub use list::{BorrowedHints, CLASSIC_NAME, Label, WordList};
pub use list_settings::ListSettings;
pub use naming::recorded_file_name;
pub use reading::choices::Choices;
pub use reading::doubt::{Doubt, Warning};
pub use reading::file::File;
pub use reading::format::Format;
pub use reading::options::{Column, ReadOptions, Slash};
pub use reading::outcome::{Digest, Reading};
pub use reading::problem::{ListError, MAX_FILE_BYTES, Problem};
pub use reading::report::Skipped;
pub use reading::saved::{is_saved, to_file};
pub use shuffle::{Random, Seed, Shuffle, checked_index};
pub use speech::{Speech, Tempo};
pub use voice::{Standing, Voice, VoiceChoices};
