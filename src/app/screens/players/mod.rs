//! Choosing who plays, and the help that they get.

pub mod from_guest;
pub mod joining;
pub mod name;
pub mod namesake;
pub mod picker;
pub mod support;
