//! All that a child sees of a task, besides its rounds.

pub mod confirm;
pub mod leave;
pub mod names;
pub mod pause;
pub mod which_words;
