//! Choosing words.

pub mod my_lists;
pub mod packs;
