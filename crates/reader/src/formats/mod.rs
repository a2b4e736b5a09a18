//! A reader for each format. Each gives a `Structure`, and decides nothing about the words.

mod anki;
pub mod blocks;
mod cutter;
pub mod delimited;
pub mod evident;
mod json;
mod json_parts;
mod kvtml;
pub mod plain;
pub mod quizlet;
mod read;
pub mod suffix;
pub mod symbol;
pub mod xml;

pub use read::read;
