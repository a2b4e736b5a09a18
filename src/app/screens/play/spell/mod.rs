//! A round of Learn, Spell or Test: the word is heard or seen, written, and handed in.

mod keys;
mod page;
mod paper;
mod screen;
mod spoken;
mod state;

pub use state::{Action, SpellScreen};
