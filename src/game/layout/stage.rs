//! What stands in the sky of a fitted layout: the top bar, the tree, the monkey and his words.

use super::plan::{Bubble, Tail};
use crate::play::Deal;
use crate::view::{Arrangement, Layout, Rect, TARGET};

/// It is the tree's width over its height.
const TREE_SHAPE: f32 = 260.0 / 230.0;
const MONKEY_SHAPE: f32 = 130.0 / 160.0;
/// With less height than this, a picture over the tree would leave too little of either.
const ROOM_TO_STACK: f32 = 250.0;
const LOWEST_BOARD: f32 = 48.0;

pub struct Stage {
    pub sky: Rect,
    pub menu: Rect,
    pub sound: Rect,
    pub status: Rect,
    pub board: Option<Rect>,
    pub tree: Rect,
    pub monkey: Rect,
    pub bubble: Bubble,
}

impl Stage {
    /// `column` is what is left above the ground. A tall layout may have a `strip` below it for the
    /// monkey's words, which otherwise share the sky with the tree.
    pub fn new(mut column: Rect, strip: Option<Rect>, deal: &Deal, layout: Layout) -> Stage {
        let gap = layout.gap();
        let is_tall = layout.arrangement == Arrangement::Tall;
        let sky = Rect { h: (column.bottom() - 4.0).floor(), ..layout.canvas };
        let spare = column.h - gap - if is_tall { 130.0 } else { 84.0 };
        // Two players' names stand beside their scores, and a tall figure would leave them no room.
        let tallest =
            if deal.is_secret() { (column.w / 8.0).clamp(LOWEST_BOARD, 72.0) } else { 88.0 };
        let height = (layout.canvas.h * 0.14).clamp(LOWEST_BOARD, tallest).min(spare).floor();
        let has_scores = deal.team().is_some() || deal.is_secret();
        let board = (has_scores && height >= LOWEST_BOARD).then(|| column.take_top(height, gap));
        let mut bar = Rect { h: TARGET, ..column };
        let menu = bar.take_left(if column.w >= 900.0 { 108.0 } else { TARGET + 4.0 }, gap);
        let sound = if is_tall {
            bar.take_right(TARGET + 4.0, gap)
        } else {
            bar.take_left(TARGET + 4.0, gap)
        };
        let status = if is_tall {
            bar.at_most(420.0, TARGET)
        } else {
            bar.take_right(if column.w >= 680.0 { 250.0 } else { 170.0 }, gap)
        };
        let (tree, monkey, bubble) = match strip {
            _ if !is_tall => {
                wide_stage(Rect { x: bar.x, w: column.right() - bar.x, ..sky }, status, gap)
            }
            Some(room) => {
                let (tree, monkey) = tall_stage(sky, bar.bottom());
                (tree, monkey, Bubble { room, tail: Tail::None })
            }
            None => shared_stage(sky, bar.bottom() + gap + 2.0, gap),
        };
        Stage { sky, menu, sound, status, board, tree, monkey, bubble }
    }
}

fn standing(x: f32, ground: f32, height: f32, shape: f32) -> Rect {
    Rect::new(x.round(), ground - height.round(), (height * shape).round(), height.round())
}

/// The tree in the middle, and the monkey under its right side.
fn tall_stage(sky: Rect, below_bar: f32) -> (Rect, Rect) {
    let height = (sky.h - below_bar - 2.0).max(sky.h.min(64.0)).min((sky.w - 8.0) / TREE_SHAPE);
    let tree = standing(sky.centre().x - height * TREE_SHAPE / 2.0, sky.h, height, TREE_SHAPE);
    let size = (height * 0.44).max(sky.h.min(84.0) - 20.0);
    let x = (tree.right() - size * 0.1).min(sky.w - size * MONKEY_SHAPE - 6.0);
    (tree, standing(x, sky.h, size, MONKEY_SHAPE))
}

/// The tree, then the monkey, then his words: beside him if there is room, or else above.
fn wide_stage(room: Rect, status: Rect, gap: f32) -> (Rect, Rect, Bubble) {
    let open = room.h - (status.y - gap);
    let height = (open - 4.0).min((room.w - status.w - gap) / TREE_SHAPE);
    let width = height * TREE_SHAPE;
    let size = (height * 0.56).max(open.min(100.0) - 10.0);
    let spare = room.w - width - size * MONKEY_SHAPE - status.w;
    let tree = standing(room.x + (spare * 0.7).max(0.0), room.h, height, TREE_SHAPE);
    let monkey = standing(tree.right() - size * 0.12, room.h, size, MONKEY_SHAPE);

    // In a very low sky his words take the status's place.
    let top = if room.h - status.bottom() >= 72.0 { status.bottom() + gap } else { status.y };
    let from =
        |x: f32, bottom: f32| Rect::new(x, top, (room.right() - x - 2.0).min(340.0), bottom - top);
    let beside = from(monkey.right() + 16.0, room.h - 8.0);
    let above = from(tree.right() + gap, monkey.y - 8.0);
    let bubble = if beside.w >= 200.0 || above.h < 70.0 {
        Bubble { room: beside, tail: Tail::Left { y: monkey.y + monkey.h * 0.5 } }
    } else {
        Bubble { room: above, tail: Tail::Down { x: monkey.centre().x + 12.0 } }
    };
    (tree, monkey, bubble)
}

/// The monkey's words above the tree, or in a lower sky beside it.
fn shared_stage(sky: Rect, top: f32, gap: f32) -> (Rect, Rect, Bubble) {
    let mut room = Rect::new(gap + 2.0, top, sky.w - 2.0 * gap - 4.0, sky.h - top - 8.0);
    if room.h >= ROOM_TO_STACK {
        let above = Rect { h: (room.h * 0.42).min(190.0), ..room };
        let (tree, monkey) = tall_stage(sky, above.bottom() + gap);
        let tail = Tail::Down { x: monkey.centre().x + 12.0 };
        return (tree, monkey, Bubble { room: above.at_most(480.0, above.h), tail });
    }
    let height = (sky.h - top).min(sky.w * 0.4 / TREE_SHAPE);
    let tree = standing(2.0, sky.h, height, TREE_SHAPE);
    let size = (height * 0.5).max(height.min(56.0));
    let monkey = standing(tree.right() - size * 0.24, sky.h, size, MONKEY_SHAPE);
    room.take_left(monkey.right() - room.x, 16.0);
    (tree, monkey, Bubble { room, tail: Tail::Left { y: monkey.centre().y } })
}
