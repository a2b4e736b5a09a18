//! Choosing and changing players, and each one's progress.

pub mod erase;
pub mod from_guest;
pub mod joining;
pub mod learning;
pub mod name;
pub mod namesake;
pub mod picker;
pub mod player;
pub mod progress;
pub mod support;
