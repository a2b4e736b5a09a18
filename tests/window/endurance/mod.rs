//! Long play, after which the game must be no larger than it was once warm.

mod rounds;
mod screens;
