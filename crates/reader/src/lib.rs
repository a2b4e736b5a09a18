//! Turns a file's bytes into a word list or a register. `parse.rs` has the steps.
//!
//! It is written for the game alone, and anything in it may change in any release.

mod clutter;
mod collect;
mod column_names;
mod container;
mod decide;
mod decode;
mod digest;
mod files;
mod formats;
mod guessing;
mod import;
mod line_counter;
mod parse;
pub mod register;
mod source;
mod structure;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod text;

pub use digest::{digest, packed_digest, unpack_digest};
pub use files::{read, read_sheets, read_to_show, text_of};
pub use import::Import;
pub use source::part_of_sheet;
