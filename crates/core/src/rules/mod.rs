//! The rules, which the window and both console games share.

mod activity;
mod answer_key;
mod coach;
pub mod groups;
mod language;
mod letters;
mod marking;
pub mod pattern;
mod round;
mod slip;
pub mod slips;
mod stars;
mod step;
#[cfg(test)]
mod tests;

pub use activity::{LARGEST_WHOLE_TEST, Mode, Picking, Returns, Skill};
pub use answer_key::AnswerKey;
pub use coach::{Advice, Certainty, Clues};
pub use language::{Language, lower_case};
pub use letters::{Accents, Alphabet, Key, ListLetters, is_letter};
pub use marking::{Capitals, Mark, Marking, to_be_written};
pub use round::{Budget, Cell, CellState, Move, Outcome, Refusal, Round, Verdict};
pub use slip::{Ending, Slip};
pub use stars::{MOST_STARS, stars};
pub use step::{MOST_CLIMBS, Step};
