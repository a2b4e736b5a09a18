//! Which word comes next.

pub mod daily;
pub mod deck;
