//! Links, which carry words or results to the game's site in their fragment. docs/links.md has the format.

mod error;
mod fragment;
pub(super) mod packing;
mod results;
mod site;
#[cfg(test)]
mod tests;
mod words;

pub use error::LinkError;
pub use fragment::Link;
pub use results::{Found, HandIn};
pub use site::Site;
pub use words::{Carried, Words};
