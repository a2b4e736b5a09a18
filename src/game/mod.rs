//! One round in the window: the public [`Game`].

mod banana;
mod draw;
mod file;
mod layout;
mod state;
mod style;
#[cfg(test)]
mod tests;

pub use draw::OPENING_PICTURES;
pub use file::{read_bytes, read_list};
pub use layout::{Bubble, Desk, DeskKey, Surround, Tail};
pub use state::{Game, Input};
pub use style::Style;
