//! The editor: a list as a table of words and hints, to look over, correct and play.

mod action;
mod answers;
mod input;
mod opening;
mod page;
mod picker;
mod plan;
mod readings;
mod rows;
mod saving;
mod screen;
mod state;
mod table;
mod term;

pub use opening::open;
