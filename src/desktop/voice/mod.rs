//! Speech, by the system's own programs.

mod engines;
mod narrator;

pub use narrator::Narrator;
