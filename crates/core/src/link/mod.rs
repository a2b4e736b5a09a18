//! Links, which carry words or results to the game's site in their fragment. docs/links.md has the format.

mod code;
mod delivery;
mod error;
mod finding;
mod fragment;
mod local;
pub mod packing;
mod qr;
mod results;
mod site;
mod tasks;
#[cfg(test)]
mod tests;
mod words;

pub use delivery::Delivery;
pub use error::LinkError;
pub use finding::Found;
pub use fragment::{LONGEST_ATTACHED, Link};
pub use local::Local;
pub use qr::QrCode;
pub use results::{EASILY_SCANNED, results_links, take_in};
pub use site::Site;
pub use tasks::{as_task, homework, task_of_link};
pub use words::Words;
