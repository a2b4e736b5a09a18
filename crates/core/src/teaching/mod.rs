//! How a word is taught: its tiles, what to say of a try, a week's exercises, and a child's level.

mod decoys;
mod diagnosis;
mod exercise;
mod grouping;
mod join;
mod lesson_plan;
mod met;
mod naming;
mod pieces;
pub mod placement;
mod sentence;
mod sort;
#[cfg(test)]
mod tests;
pub mod tiles;
mod tips;

pub use diagnosis::{Diagnosis, Hearing};
pub use exercise::{Exercise, ExerciseKind, Question};
pub use grouping::groups_of;
pub use lesson_plan::{Slide, lesson_plan};
pub use met::Met;
pub use pieces::{Piece, pieces_of};
pub use sentence::{Dictation, MarkedWord};
pub use tips::Tip;
