//! The pupils, one by one.

pub mod all;
pub mod details;
pub mod one;
