//! A task, while it has the device to itself.

use banana_core::store::{Player, Task};

use super::deal::Rules;
use super::lineup::Lineup;
use super::word_order::deck::Deck;

pub struct TaskInHand {
    pub task: Task,
    pub(super) interrupted: Interrupted,
}

/// The play that goes on when a grown-up leaves the task.
pub struct Interrupted {
    pub deck: Deck,
    pub lineup: Lineup,
    pub player: Player,
    pub rules: Rules,
}
