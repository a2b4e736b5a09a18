//! The teacher's desk: a [`Request`] becomes a page, a file or a change to the record.
//!
//! It has no socket, files or clock, so the desktop's server and the site's worker both run it.
//! It is written for the game alone, and anything in it may change in any release.

mod address;
mod desk;
mod dictionary;
mod exchange;
mod html;
mod last_book;
mod pages;
pub mod printing;
mod refresh;
mod scanner;
mod scope;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod visit;
pub mod workbook;

pub use desk::{Desk, Host};
pub use exchange::{Method, Request, Response, Status, Upload};
