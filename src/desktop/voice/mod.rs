//! Speech, by the system's own voices.

mod narrator;
#[cfg(not(windows))]
mod programs;

#[cfg(windows)]
use super::platform::speech as system;
pub use narrator::Narrator;
#[cfg(not(windows))]
use programs as system;
