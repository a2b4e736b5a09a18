//! The rules, which the window and both console games share.

mod answer;
mod language;
mod letters;
mod marking;
mod mode;
mod round;
#[cfg(test)]
mod tests;

pub use answer::Answer;
pub use language::{Language, lower_case};
pub use letters::{Accents, Alphabet, Key, ListLetters, is_letter};
pub use marking::{Capitals, Mark, Marking};
pub use mode::Mode;
pub use round::{Budget, Cell, CellState, Move, Outcome, Refusal, Round, Verdict};
