//! A reader for each format. Each hands its entries to the `Collector`.

pub mod anki;
pub mod blocks;
pub mod json;
pub mod json_parts;
pub mod kvtml;
pub mod plain;
pub mod quizlet;
pub mod suffix;
pub mod table;
pub mod xml;
