//! Jobs that several screens begin, such as following a link or saving an export.

pub mod choosing;
pub mod exports;
pub mod files;
pub mod links;
pub mod register;
pub mod results;
pub mod trash;
