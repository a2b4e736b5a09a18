//! Turns bytes into rows, and rows into entries. There is a file for each format.

mod anki;
mod blocks;
mod choices;
mod collect;
mod columns;
mod cutter;
mod decode;
mod detect;
mod format;
mod header;
mod json;
mod json_parts;
mod judge;
mod kvtml;
mod legacy;
mod markdown;
mod marker;
mod markup;
mod options;
mod packed;
mod parse;
mod plain;
mod preamble;
mod prose;
mod quizlet;
mod reading;
mod rows;
mod split;
mod suffix;
mod symbol;
mod table;
#[cfg(test)]
mod tests;
mod worksheet;
mod xml;

pub use choices::Choices;
pub use collect::Seen;
pub use format::Format;
pub use options::{Column, ReadOptions};
pub use preamble::Preamble;
pub use reading::Reading;
