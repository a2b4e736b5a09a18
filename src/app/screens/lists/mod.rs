//! Choosing, editing and sharing words.

pub mod address;
pub mod editor;
pub mod my_lists;
pub mod packs;
pub mod rename_list;
pub mod share;
pub mod word_lists;
