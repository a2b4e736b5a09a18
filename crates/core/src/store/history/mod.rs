//! The finished rounds.

pub mod lines;
pub mod record;
pub mod timeline;
