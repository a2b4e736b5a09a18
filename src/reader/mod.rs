//! Everything that is asked about a user's file. A page has it answered in a worker, where no file
//! can freeze the game, and by a program that a child never downloads.

mod import;
mod job;

pub use import::Import;
pub use job::{Answer, Errand, Job, Opening, Origin, Preview, unpack_answer};
