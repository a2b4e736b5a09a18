//! Links, which carry words or results to the game's site in their fragment. docs/links.md has the format.

mod code;
mod delivery;
mod error;
mod finding;
mod fragment;
pub mod packing;
mod results;
mod site;
#[cfg(test)]
mod tests;
mod words;

pub use delivery::Delivery;
pub use error::LinkError;
pub use finding::Found;
pub use fragment::{LONGEST_ATTACHED, Link};
pub use results::{EASILY_SCANNED, results_links, take_in};
pub use site::Site;
pub use words::Words;
