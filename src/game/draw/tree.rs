//! The tree of the fitted layouts, where every banana hangs in a place of its own.

use std::f32::consts::PI;

use crate::game::banana::{self, Banana, Phase};
use crate::game::state::Game;
use crate::view::{Align, Colour, Parity, Picture, Point, Rect, SMALLEST_TEXT, Scene};

/// The tree's drawing is this wide. The rest are in its units.
const TREE_WIDTH: f32 = 260.0;
/// The bunches hang under the left stalk and the right one.
const BUNCHES: [Rect; 2] =
    [Rect::new(10.0, 75.0, 104.0, 84.0), Rect::new(146.0, 75.0, 104.0, 84.0)];
const COUNT: Rect = Rect::new(110.0, 176.0, 40.0, 30.0);
const VINE: Colour = Colour::rgb(180, 201, 90);
const MOST_PEELS: usize = 14;

impl Game {
    /// A place in the tree's drawing, on the canvas.
    fn on_tree(&self, area: Rect) -> Rect {
        let tree = self.plan.tree;
        let scale = self.plan.tree.w / TREE_WIDTH;
        Rect::new(tree.x + area.x * scale, tree.y + area.y * scale, area.w * scale, area.h * scale)
    }

    /// How many hang side by side in a bunch: fives, where there are enough, to count at a glance.
    fn bunch_width(&self) -> usize {
        match self.round().allowance() {
            count @ 0..=12 => count.div_ceil(2),
            13..=40 => 5,
            _ => 10,
        }
    }

    fn hanging_place(&self, number: usize) -> Rect {
        let width = self.bunch_width();
        let rows = self.round().allowance().div_ceil(2 * width);
        let bunch = BUNCHES[number / width % 2];
        let pitch = (bunch.w / width as f32).min(30.0);
        let height = (bunch.h / rows as f32).min(pitch * 2.15).min(54.0);
        let first = Rect { h: height, ..bunch }.centred(pitch * width as f32, height);
        let cell = Rect { w: pitch, ..first }
            .moved(pitch * (number % width) as f32, height * (number / width / 2) as f32);
        self.on_tree(cell.centred(height * 24.0 / 46.0, height))
    }

    fn peel_place(&self, number: usize) -> Rect {
        let x = 20.0 + 190.0 * (0.75 + number as f32 * 0.618_034).fract();
        self.on_tree(Rect::new(x, 213.0, 30.0, 18.0))
    }

    pub(super) fn draw_tree(&self, scene: &mut Scene) {
        scene.picture(Picture::WideTree, self.plan.tree);
        self.draw_vines(scene);
        let hanging = self.bananas.iter().filter(|banana| banana.dropped_at.is_none());
        for &banana in hanging {
            scene.picture(picture(banana), self.hanging_place(banana.number));
        }

        let eaten = (self.bananas.len()..self.round().allowance()).rev().take(MOST_PEELS);
        for number in
            eaten.filter(|&number| self.landed.iter().all(|banana| banana.number != number))
        {
            scene.picture(Picture::Peel, self.peel_place(number));
        }
        let sign = self.on_tree(COUNT);
        let sign = sign.centred(sign.w.max(28.0), sign.h.max(20.0));
        scene.panel(sign.inset(-2.0), sign.h / 4.0 + 2.0, Colour::INK);
        scene.panel(sign, sign.h / 4.0, Colour::SAND);
        scene.label(
            &self.bananas.len().to_string(),
            sign,
            Align::Centre,
            (sign.h * 0.8).floor().max(SMALLEST_TEXT),
            Colour::INK,
        );
    }

    /// Nothing may stand above this height, or it would hide a banana.
    pub(crate) fn below_bananas(&self) -> f32 {
        self.hanging_place(self.round().allowance() - 1).bottom()
    }

    /// Each banana below the first row hangs on a vine of its own, behind those above it.
    fn draw_vines(&self, scene: &mut Scene) {
        let width = self.bunch_width();
        let thickness = (self.plan.tree.w / 130.0).max(1.0);
        let stalk = self.on_tree(BUNCHES[0]).y;
        let hanging = self.bananas.iter().filter(|banana| banana.dropped_at.is_none());
        for banana in hanging.filter(|banana| banana.number >= 2 * width) {
            let Rect { x, y, w, .. } = self.hanging_place(banana.number);
            scene.panel(Rect::new(x + w * 0.33, stalk, thickness, y - stalk + 2.0), 0.0, VINE);
        }
    }

    /// Draws the bananas that are between the tree and the monkey, and the peels that he throws.
    pub(super) fn draw_loose_bananas(&self, scene: &mut Scene) {
        let monkey = self.plan.monkey;
        let hands = Point { x: monkey.x + monkey.w * 0.42, y: monkey.y + monkey.h * 0.72 };
        for &banana in self.bananas.iter().chain(&self.landed) {
            let hanging = self.hanging_place(banana.number);
            let ground = Point { x: hanging.centre().x, y: self.plan.sky.h - hanging.w / 2.0 };
            let arc = self.plan.tree.h * 0.22;
            let (picture, size, centre, turns) = match banana.phase(self.time) {
                Phase::Falling(share) => (
                    picture(banana),
                    hanging,
                    thrown(hanging.centre(), ground, 0.0, banana::fallen(share)),
                    1.25 * share,
                ),
                Phase::Bouncing(share) => (
                    picture(banana),
                    hanging,
                    thrown(ground, hands, arc, share),
                    0.25 + 0.75 * share,
                ),
                Phase::Tossed(share) => {
                    let peel = self.peel_place(banana.number);
                    (Picture::Peel, peel, thrown(hands, peel.centre(), arc, share), -share)
                }
                Phase::Hanging | Phase::BeingEaten(_) | Phase::Gone => continue,
            };
            scene.turned(
                picture,
                Rect::new(centre.x, centre.y, 0.0, 0.0).centred(size.w, size.h),
                turns,
            );
        }
    }
}

fn picture(banana: Banana) -> Picture {
    Picture::HangingBanana(if banana.number.is_multiple_of(2) { Parity::Even } else { Parity::Odd })
}

/// Returns where something is on its way, along an arc of this height.
fn thrown(from: Point, to: Point, height: f32, share: f32) -> Point {
    Point {
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share - height * (share * PI).sin(),
    }
}
