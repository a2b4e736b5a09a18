//! Turns a file's bytes into a word list or a register. `parse.rs` has the steps.
//!
//! It is written for the game alone, and anything in it may change in any release.

mod clutter;
mod column_names;
mod container;
mod correction;
mod decode;
mod digest;
mod entries;
mod files;
mod formats;
mod judge;
mod layout;
mod line_counter;
mod marking;
mod parse;
mod prose;
pub mod register;
mod source;
mod structure;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod titles;
mod wordness;

pub use correction::{Correction, Pen};
pub use digest::{digest, packed_digest, unpack_digest};
pub use files::{read, text_of};
pub use layout::{LaidOutSheet, Layout};
pub use structure::Mark;
