//! Stands in for the crate that cfb takes its clock from. Reading a workbook never asks the time,
//! yet that crate puts bindings for all of JavaScript into the page. Elsewhere it is this same line.

pub use std::time::*;
