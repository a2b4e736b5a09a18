//! The speech bubble.

use crate::game::layout::{Bubble, Tail};
use crate::view::{Colour, Picture, Prose, Rect, Scene, Symbol};

const TAIL: f32 = 26.0;
const PICTURED: f32 = 190.0;

impl Bubble {
    /// The bubble is as tall as its words need, and as near to the monkey as it can be.
    pub fn area(&self, speech: &Prose) -> Rect {
        let room = self.room;
        let needed = speech.height(self.inside(room).w) + room.h - self.inside(room).h;
        let least = if speech.is_pictured() { PICTURED } else { 60.0 };
        let h = needed.ceil().max(least).min(room.h);
        match self.tail {
            Tail::Left { y } => {
                Rect { y: (y - h / 2.0).min(room.bottom() - h).max(room.y), h, ..room }
            }
            Tail::Down { .. } => Rect { y: room.bottom() - h, h, ..room },
            Tail::None => room,
        }
    }

    pub fn holds(&self, speech: &Prose) -> bool {
        speech.fits(self.inside(self.room))
    }

    pub fn draw(&self, scene: &mut Scene, speech: &Prose) {
        let area = self.area(speech);
        let radius = if self.tail == Tail::None { 10.0 } else { 18.0 };
        scene.panel(area.inset(-2.0), radius + 2.0, Colour::INK);
        scene.panel(area, radius, Colour::WHITE);
        let tail = Picture::Symbol(Symbol::Tail);
        match self.tail {
            Tail::Left { y } => {
                let y = y
                    .min(area.bottom() - 28.0)
                    .max(area.y + 28.0)
                    .min(area.centre().y.max(area.bottom() - 28.0));
                scene.picture(tail, Rect::new(area.x - TAIL, y - TAIL / 2.0 + 1.0, TAIL, TAIL));
            }
            Tail::Down { x } => {
                let x = x.max(area.x + 32.0) - TAIL / 2.0;
                scene.turned(tail, Rect::new(x, area.bottom() - 1.0, TAIL, TAIL), -0.25);
            }
            Tail::None => {}
        }
        speech.draw(scene, self.inside(area));
    }

    fn inside(&self, area: Rect) -> Rect {
        let margin = match self.room {
            Rect { h: ..90.0, .. } => 3.0,
            Rect { w: ..190.0, .. } => 6.0,
            _ => 12.0,
        };
        area.centred(area.w - 12.0 - margin, area.h - 2.0 * margin)
    }
}
