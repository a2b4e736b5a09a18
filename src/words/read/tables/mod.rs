//! Cuts text into rows and cells, and finds the header and the columns.

pub mod across;
pub mod columns;
pub mod cutter;
pub mod header;
pub mod rows;
pub mod symbol;
