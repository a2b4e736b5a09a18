//! The console, and the games played there.

pub mod banana;
pub mod catch;
mod dialogue;
mod exercises;
pub mod hangman;
pub mod questions;
pub mod spelling;
mod teams;

pub use dialogue::{CLEAR_SCREEN, read_line, standard, warn};
