//! Where the parts of a round stand. Drawing and hit-testing both ask the one [`Plan`].

mod boxes;
pub mod classic;
mod desk;
mod fitted;
mod plan;
mod stage;

pub use fitted::plan;
pub use plan::{Bubble, Desk, DeskKey, Plan, Surround, Tail};
