//! The markbook, and all that opens from it.

pub mod markbook;
pub mod marking;
pub mod pupil;
mod reading;
pub mod report;
mod report_grid;
pub mod reteach;
pub mod save;
