//! A class on a school's server: the real boxes, and every device's courier, with no socket between them.

mod classes;
mod mishaps;
mod passes;
mod school;
mod week;

pub use school::{Device, TestSchool};

use super::*;
