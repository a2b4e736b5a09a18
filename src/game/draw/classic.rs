//! The classic scene's tree, sign and speech.

use banana_core::i18n::say;
use banana_core::rules::Verdict;
use banana_core::store::Place;

use crate::game::banana::{self, Banana, Phase};
use crate::game::layout::classic;
use crate::game::state::Game;
use crate::view::{Colour, Item, Mood, Picture, Prose, Rect, Scene};

/// The large pictures that the window opens with, whatever its word.
pub const OPENING_PICTURES: [(Picture, Rect); 5] = [
    (Picture::Backdrop(Place::Jungle), classic::SKY),
    (Picture::Soil, classic::SOIL),
    (Picture::Tree, classic::TREE),
    (Picture::Sign, classic::SIGN),
    (Picture::Monkey(Mood::Waiting, None), classic::MONKEY),
];

impl Game {
    pub(super) fn draw_classic_tree(&self, scene: &mut Scene) {
        scene.picture(Picture::Tree, classic::TREE);
        for &banana in &self.bananas {
            self.draw_banana(scene, banana);
        }
        self.draw_count(scene);
        if let Some(picture) = self.shown_verdict().and_then(|_| self.deal().picture()) {
            scene.illustration(picture, classic::PICTURE);
        }
    }

    fn draw_banana(&self, scene: &mut Scene, banana: Banana) {
        let (picture, hanging) = match banana.number % 2 {
            0 => (Picture::Banana, classic::EVEN_BANANA),
            _ => (Picture::Banana1, classic::ODD_BANANA),
        };
        let fallen = if let Phase::Falling(share) = banana.phase(self.time) {
            banana::fallen(share)
        } else {
            0.0
        };
        scene.picture(picture, hanging.moved(0.0, (classic::LANDING_Y - hanging.y) * fallen));
    }

    fn draw_count(&self, scene: &mut Scene) {
        scene.picture(Picture::Sign, classic::SIGN);
        scene.text(
            &say!("bananas-left", count = self.bananas.len()),
            classic::COUNT,
            28.0,
            Colour::INK,
        );
        for (index, area) in classic::tally(self.round().allowance()).into_iter().enumerate() {
            let tint = if index < self.bananas.len() {
                Colour::WHITE
            } else {
                Colour::rgb(40, 20, 10).with_opacity(0.3)
            };
            scene.items.push(Item::Picture { picture: Picture::Banana1, area, tint });
        }
    }

    pub(crate) fn classic_speech(&self) -> Option<Prose> {
        let Some(verdict) = self.shown_verdict() else {
            return self
                .round()
                .shown_hint()
                .map(|hint| Prose::new(hint, 19.0, Colour::INK).pictured(self.deal().picture()));
        };
        let word = self.round().disclosure();
        let meaning = self.deal().meaning();
        Some(match verdict {
            Verdict::Won => Prose::new(verdict.headline(), 34.0, Colour::GREEN)
                .then(word, 18.0, Colour::INK)
                .then(meaning, 17.0, Colour::BLUE),
            Verdict::Lost => Prose::new(word, 23.0, Colour::INK)
                .then(meaning, 17.0, Colour::BLUE)
                .then(verdict.headline(), 16.0, Colour::WOOD),
        })
    }
}
