//! Speech, by the system's own voices.

mod narrator;
#[cfg(not(windows))]
mod programs;

pub use narrator::Narrator;
