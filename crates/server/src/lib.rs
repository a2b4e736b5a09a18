//! A school's server: the site's files, and sealed messages in numbered boxes.
//!
//! It knows nothing of pupils or words. It is written for the game alone, and anything in it may
//! change in any release.

mod api;
mod bells;
mod boxes;
mod joining_code;
mod program;
mod rate;
mod site;

pub use boxes::{Boxes, Day};
pub use joining_code::JoiningCode;
pub use program::run;
