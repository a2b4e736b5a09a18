//! Where the parts of Catch stand.

use super::falling::middle_of;
use crate::play::BANANAS_AT_ONCE;
use crate::view::{Mood, Picture, Rect, TARGET};

const WIDEST: f32 = 720.0;

pub struct Field {
    /// It reaches from the branches to the monkey's feet.
    pub area: Rect,
    pub monkey: Rect,
    banana: Rect,
}

impl Field {
    pub fn new(room: Rect) -> Field {
        let area = room.at_most(WIDEST, room.h);
        let lane = area.w / BANANAS_AT_ONCE as f32;
        let height = (area.h * 0.32).clamp(72.0, 170.0).min(lane * 1.2).round();
        let monkey = Picture::Monkey(Mood::Waiting, None).fitted_in(area.at_most(area.w, height));
        let size = area.centred(lane - 6.0, (area.h * 0.2).clamp(TARGET + 8.0, 100.0));
        let top = area.y + area.h * 0.1;
        Field {
            area,
            monkey: Rect { y: area.bottom() - monkey.h, ..monkey },
            banana: Rect { y: top, ..Picture::FatBanana.fitted_in(size) },
        }
    }

    pub fn x_of(&self, place: f32) -> f32 {
        self.area.x + self.area.w * place
    }

    pub fn place_of(&self, x: f32) -> f32 {
        (x - self.area.x) / self.area.w
    }

    pub fn monkey_at(&self, place: f32) -> Rect {
        Rect { x: self.x_of(place) - self.monkey.w / 2.0, ..self.monkey }
    }

    /// `drop` runs from 0 at the branch to 1 at his hands. A banana speeds up as things do.
    pub fn banana_at(&self, lane: usize, drop: f32) -> Rect {
        let hands = self.monkey.y + self.monkey.h * 0.38 - self.banana.h * 0.8;
        let share = 0.3 * drop + 0.7 * drop * drop;
        let y = self.banana.y + (hands - self.banana.y).max(0.0) * share;
        Rect { x: self.x_of(middle_of(lane)) - self.banana.w / 2.0, y, ..self.banana }
    }
}
