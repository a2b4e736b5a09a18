//! What reading a file gives, and the game's own format. The reader crate reads every other format.

pub mod choices;
pub(super) mod collector;
pub(super) mod doubt;
pub(super) mod file;
pub(super) mod findings;
pub(super) mod format;
pub(super) mod options;
pub(super) mod outcome;
pub(super) mod preamble;
mod printed;
pub(super) mod problem;
pub(super) mod report;
pub(super) mod saved;

pub use choices::MOST_OFFERED;
pub use collector::Collector;
pub use doubt::Flaw;
pub use findings::Findings;
pub use format::{Extra, Separator};
pub use outcome::{Kind, language_of};
pub use preamble::Preamble;
pub use printed::{PRINTED, PrintedRow};
pub use problem::{
    MAX_CELLS, MAX_COLUMNS, MAX_ENTRIES, MAX_NESTING, MAX_SHEETS, MAX_UNPACKED_BYTES, Mistake,
};
pub use saved::rows;
