//! What stands around the scene in a fitted layout, whichever way the word is played.

use crate::game::places::{Bubble, Surround};
use crate::view::{Align, Colour, Rect, Scene};

impl Surround {
    pub fn draw_status(&self, scene: &mut Scene, title: &str, detail: &str) {
        scene.panel(self.status, 10.0, Colour::INK.towards(Colour::WOOD, 0.4));
        let mut lines = self.status.centred(self.status.w - 18.0, 38.0);
        scene.label(title, lines.take_top(20.0, 0.0), Align::Centre, 17.0, Colour::WHITE);
        scene.label(detail, lines, Align::Centre, 14.0, Colour::SAND);
    }

    /// In a very low sky the monkey's words take its place.
    pub fn has_status_beside(&self, bubble: Bubble) -> bool {
        bubble.room.y >= self.status.bottom()
    }

    /// A card in the keys' place. Returns the room for its words, and that for its button.
    pub fn draw_card(&self, scene: &mut Scene) -> (Rect, Rect) {
        let card = self.tray.at_most(880.0, 260.0);
        scene.panel(card, 16.0, Colour::CREAM);
        let mut inside = card.inset(10.0);
        let button = match card.w > 2.6 * card.h {
            true => inside.take_right((card.w * 0.3).min(220.0), 10.0).at_most(220.0, 76.0),
            false => {
                inside.take_bottom((card.h * 0.28).clamp(48.0, 64.0), 6.0).at_most(340.0, 64.0)
            }
        };
        (inside, button)
    }

    /// The whole bar in a tall layout, and otherwise what its buttons leave.
    pub fn notice(&self) -> Rect {
        let (left, right) = match self.sound.x > self.status.x {
            true => (self.menu.x, self.sound.right()),
            false => (self.sound.right() + 6.0, self.status.right()),
        };
        Rect { x: left, w: right - left, ..self.status }
    }
}
