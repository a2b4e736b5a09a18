//! The steps of a week that are not rounds, and the lesson that shows them to a class.

mod jungle;
pub mod lesson;
pub mod quiz;
pub mod sentence;
