//! The rules, which the window and both console games share.

mod languages;
mod letters;
mod round;
#[cfg(test)]
mod tests;

pub use languages::{Language, lower_case};
pub use letters::{Accents, Alphabet, Key, ListLetters, is_letter};
pub use round::{Budget, Cell, CellState, Move, Outcome, Refusal, Round, Verdict};
