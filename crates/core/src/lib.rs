//! The rules, the words and the record of Falling Banana. It has no window, files or clock.
//!
//! It is written for the game alone, and anything in it may change in any release.

pub mod checksum;
pub mod classroom;
pub mod i18n;
pub mod id;
pub mod library;
pub mod link;
mod now;
pub mod rules;
pub mod store;
pub mod sync;
pub mod teaching;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
pub mod text;
pub mod words;

pub use now::{Now, monday_of};
