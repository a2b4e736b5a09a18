//! Jobs that several screens begin, such as following a link or handing in.

pub mod choosing;
pub mod links;
pub mod results;
pub mod school;
