//! A term, planned once.

pub mod grid;
pub mod saving;
pub mod term;
pub mod week;
