//! Turns bytes into rows, and rows into entries. `parse.rs` has the steps.

mod choices;
mod clutter;
mod collect;
mod container;
mod decode;
mod format;
mod formats;
mod guessing;
mod meaning;
mod options;
mod parse;
mod reading;
mod structure;
mod tables;
#[cfg(test)]
mod tests;

pub use choices::Choices;
pub use format::Format;
pub use options::{Column, ReadOptions, Slash};
pub use parse::text_of;
pub use reading::Reading;
pub use tables::rows::cells;
