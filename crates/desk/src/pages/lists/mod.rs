//! Word lists: finding, reading, editing and sharing them.

pub mod all;
pub mod bin;
pub mod choosing;
pub mod correct;
pub mod course;
pub mod editor;
pub mod link;
pub mod one;
pub mod open;
pub mod spellings;
