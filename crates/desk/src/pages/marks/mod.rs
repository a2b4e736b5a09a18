//! The markbook, and all that opens from it.

pub mod book;
pub mod entry;
pub mod files;
pub mod missed;
pub mod progress;
pub mod report;
pub mod reteach;
pub mod slips;
