//! Decides what the words of a `Structure` are, in the same way for every format.

pub mod across;
mod columns;
mod entries;
pub mod header;
pub mod headings;
pub mod meaning;
pub mod parts;
mod table;
pub mod words;

pub use entries::entries;
