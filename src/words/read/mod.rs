//! Turns bytes into a structure, and that into entries. `parse.rs` has the steps.

mod choices;
mod clutter;
mod collect;
mod column_names;
mod container;
mod decide;
mod decode;
mod findings;
mod formats;
mod guessing;
mod line_counter;
mod options;
mod parse;
mod reading;
mod source;
mod structure;
#[cfg(test)]
mod tests;
mod text;

pub use choices::Choices;
pub use formats::delimited::cells;
pub use options::{Column, ReadOptions, Slash};
pub use reading::{Digest, Reading, text_of};
pub use source::part_of_sheet;
