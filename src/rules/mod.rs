//! The rules, which the window and both console games share.

mod languages;
mod letters;
mod marking;
mod mode;
mod round;
#[cfg(test)]
mod tests;

pub use languages::{Language, lower_case};
pub use letters::{Accents, Alphabet, Key, ListLetters, is_letter};
pub use marking::{Mark, Marking};
pub use mode::Mode;
pub use round::{Budget, Cell, CellState, Move, Outcome, Refusal, Round, Verdict};
