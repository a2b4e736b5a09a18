//! Who is in which class and group.

pub mod cards;
pub mod groups;
pub mod names;
pub mod register;
