//! Text as such: making it safe to print, and the typeface that says what can be drawn.

pub mod font;
pub mod sheet;
mod tidy;

pub use tidy::{
    clean, clusters, decoded, decomposed, excerpt, folded, is_combining_mark, printable,
    replace_phrase, unaccented,
};
