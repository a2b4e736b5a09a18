//! The class report on the screen.

mod grid;
mod pages;
mod screen;
mod state;

pub use state::ReportScreen;
