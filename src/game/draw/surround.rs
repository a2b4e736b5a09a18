//! What stands around the scene in a fitted layout, whichever way the word is played.

use crate::game::layout::{Bubble, Surround};
use crate::view::{Align, Colour, Rect, Scene, fits_in_a_line};

impl Surround {
    /// The status grows to fit its text. In a very low sky it is left out, to make room for the monkey's words.
    pub fn draw_status(
        &self,
        scene: &mut Scene,
        title: &str,
        detail: &str,
        speaking: Option<Bubble>,
    ) {
        let width = self.status.w - 18.0;
        let [for_title, for_detail] = [(title, 20.0), (detail, 18.0)]
            .map(|(text, line)| if fits_in_a_line(text, width) { line } else { 32.0 });
        let plate = Rect { h: self.status.h.max(for_title + for_detail + 6.0), ..self.status };
        if speaking.is_some_and(|bubble| bubble.room.y < plate.bottom()) {
            // A title's last part is the one that matters least.
            if let Some((shorter, _)) = title.rsplit_once([':', '·']) {
                self.draw_status(scene, shorter.trim_end(), detail, speaking);
            }
            return;
        }
        scene.panel(plate, 10.0, Colour::INK.towards(Colour::WOOD, 0.4));
        let mut lines = plate.centred(width, for_title + for_detail);
        scene.label(title, lines.take_top(for_title, 0.0), Align::Centre, 17.0, Colour::WHITE);
        scene.label(detail, lines, Align::Centre, 14.0, Colour::SAND);
    }

    /// A card in the keys' place. Returns the room for its words, and that for its button.
    pub fn draw_card(&self, scene: &mut Scene) -> (Rect, Rect) {
        let card = self.tray.at_most(880.0, 260.0);
        scene.panel(card, 16.0, Colour::CREAM);
        let mut inside = card.inset(10.0);
        let button = if card.w > 2.6 * card.h {
            inside.take_right((card.w * 0.3).min(220.0), 10.0).at_most(220.0, 76.0)
        } else {
            inside.take_bottom((card.h * 0.28).clamp(48.0, 64.0), 6.0).at_most(340.0, 64.0)
        };
        (inside, button)
    }

    /// What the bar's buttons leave.
    pub fn notice(&self) -> Rect {
        let (left, right) = if self.sound.x > self.status.x {
            (self.menu.right() + 4.0, self.sound.x - 4.0)
        } else {
            (self.sound.right() + 6.0, self.status.right())
        };
        Rect { x: left, w: right - left, ..self.status }
    }
}
