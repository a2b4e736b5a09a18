//! The screens that lead to all the others.

pub mod grown_ups;
pub mod how;
pub mod menu;
pub mod welcome;
