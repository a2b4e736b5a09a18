//! The rules, which the window and both console games share.

mod answer;
mod coach;
pub mod groups;
mod language;
mod letters;
mod marking;
mod mode;
pub mod pattern;
mod round;
mod slip;
pub mod slips;
#[cfg(test)]
mod tests;

pub use answer::Answer;
pub use coach::{Advice, Clues};
pub use language::{Language, lower_case};
pub use letters::{Accents, Alphabet, Key, ListLetters, is_letter};
pub use marking::{Capitals, Mark, Marking, to_be_written};
pub use mode::{MOST_CLIMBS, Mode, Step};
pub use round::{Budget, Cell, CellState, Move, Outcome, Refusal, Round, Verdict};
pub use slip::Slip;
