//! The lists that are compiled into the game.

pub mod catalogue;
pub mod course;
pub mod packs;
