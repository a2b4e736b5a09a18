//! What the game knows of words, whatever list they are in.

pub mod borrowing;
pub mod common;
pub mod glossary;
pub mod guess_language;
pub mod homophones;
pub mod inflection;
pub mod sentence;
pub mod sentences;
pub mod sounds;
