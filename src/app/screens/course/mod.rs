//! The course: its stages, a stage's weeks, and one week.

pub mod stages;
pub mod week;
pub mod weeks;
