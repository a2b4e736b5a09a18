//! The round: its scene, with the list's name, the score and the buttons around it.

mod classic;
mod coach;
mod fitted;
mod news;
mod parts;
mod spoken;
mod state;

pub use parts::Action;
pub use state::RoundScreen;
