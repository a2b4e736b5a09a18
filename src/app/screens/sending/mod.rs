//! What a child sends from the game: results, or a secret word.

pub mod address;
pub mod code;
