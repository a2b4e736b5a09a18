//! The data folder, and writing files so that no kill or full disk leaves half of one.

mod files;
mod journal;
mod storage;

pub use files::{append_line, write_whole};
pub use storage::open_store;
