//! Falling Banana: uncover the word before the bananas fall.
//!
//! This is the library behind the `falling-banana` program. [`Game`] plays a round without a
//! window; everything else is private. docs/architecture.md is the map.

mod app;
mod cli;
mod commands;
mod console;
mod daily;
mod deal;
mod dealer;
mod font;
mod game;
mod geometry;
mod letters;
mod packs;
mod round;
mod scene;
mod session;
mod shelf;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod window;
mod words;

pub use commands::run;
pub use game::{Game, Input};
pub use scene::Scene;
pub use words::ListError;
