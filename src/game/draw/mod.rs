//! Turns a round into a scene.

mod bubble;
mod celebration;
mod classic;
mod landscape;
mod letters;
mod monkey;
mod surround;
mod tree;

pub use classic::OPENING_PICTURES;
pub use landscape::{draw_open_air, ground_colour};

use super::state::Game;
use crate::view::Scene;

impl Game {
    /// Lays out the scene as of the last call to [`Game::play`].
    pub fn draw(&self) -> Scene {
        let mut scene = self.landscape();
        if self.is_classic() {
            self.draw_classic_tree(&mut scene);
            self.draw_monkey(&mut scene);
            self.draw_celebration(&mut scene);
            if let Some(speech) = self.classic_speech() {
                self.plan.bubble.draw(&mut scene, &speech);
            }
        } else {
            self.draw_tree(&mut scene);
            self.draw_monkey(&mut scene);
            self.draw_loose_bananas(&mut scene);
            self.draw_celebration(&mut scene);
        }
        self.draw_word(&mut scene);
        self.draw_keys(&mut scene);
        scene
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.is_banana_falling()
            || !self.landed.is_empty()
            || self.hop().or(self.celebration()).is_some()
    }
}
