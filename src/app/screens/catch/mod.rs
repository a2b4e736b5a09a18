//! Catch: the monkey catches a word's letter groups in order, as they fall or turn by turn.

mod drawing;
mod falling;
mod field;
mod screen;

pub use screen::CatchScreen;
