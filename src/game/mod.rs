//! One round in the window: the public [`Game`].

mod banana;
mod draw;
mod file;
mod layout;
mod state;
mod style;
#[cfg(test)]
mod tests;

pub use draw::{OPENING_PICTURES, draw_open_air, ground_colour};
pub use file::{read_bytes, read_list};
pub use layout::{Bubble, Desk, DeskKey, Plan, Surround, Tail};
pub use state::{Game, Input};
pub use style::{Celebration, Style};
