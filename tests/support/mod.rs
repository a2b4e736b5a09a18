//! Shared by the console tests, the window tests and the benchmark, each of which uses a part.
#![allow(dead_code)]

pub mod desk;
#[cfg(target_os = "linux")]
pub mod desktop;
#[cfg(target_os = "linux")]
pub mod pty;
pub mod sandbox;
pub mod school;
pub mod year;
