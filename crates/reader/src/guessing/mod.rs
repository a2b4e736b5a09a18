//! Tells which format a text is in, and whether what was read looks like a list of words.

pub mod detect;
pub mod judge;
pub mod prose;
pub mod sections;
pub mod split;
