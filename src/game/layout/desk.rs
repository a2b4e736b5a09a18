//! The plan of a round of spelling: keys at the bottom, and above them a paper with its buttons.

use banana_core::rules::Key;
use banana_core::store::KeyOrder;

use super::plan::{Desk, DeskKey, Plan, Surround, WIDEST};
use super::stage::Stage;
use crate::play::Deal;
use crate::view::{Arrangement, KeyRows, Layout, Rect, TARGET, keyboard};

const WIDEST_PAPER: f32 = 600.0;
/// The paper gives way, as far as it can, to leave this much for the bar and the tree.
const LEAST_SKY: f32 = 150.0;

pub fn plan(deal: &Deal, letters: &[Key], order: KeyOrder, layout: Layout, sheet: usize) -> Plan {
    let Layout { canvas, .. } = layout;
    let gap = layout.gap();
    let tiles = deal.tiles.clone();
    let (keys, rows) = match tiles.len() {
        0 => keys(deal, letters, order),
        count => ((0..count).map(DeskKey::Tile).collect(), None),
    };
    let mut column = canvas.inset(gap).at_most(WIDEST, canvas.h);
    let key_rows = KeyRows::new(keys.len(), rows, column.w, layout);
    let tray = column.take_bottom(key_rows.height().max(92.0), gap + 4.0);

    let is_narrow = layout.arrangement == Arrangement::Tall && column.w < 480.0;
    let arrange = if is_narrow { buttons_below } else { buttons_beside };
    let (paper, [left, slowly, erase, right]) = arrange(&mut column, layout);
    let Stage { sky, menu, sound, status, board, tree, monkey, bubble } =
        Stage::new(column, None, deal, layout);
    let (keys, more_keys) = key_rows.showing(&keys, tray, sheet);
    Plan {
        sky,
        tree,
        monkey,
        bubble,
        boxes: Vec::new(),
        keys: Vec::new(),
        more_keys,
        surround: Some(Surround { menu, sound, status, board, left, right, tray }),
        desk: Some(Desk { paper, slowly, erase, keys, tiles }),
    }
}

/// The letters and then the signs, with a keyboard's rows if those are wanted.
fn keys(deal: &Deal, letters: &[Key], order: KeyOrder) -> (Vec<DeskKey>, Option<Vec<Vec<usize>>>) {
    let mut characters =
        Vec::from_iter(letters.iter().map(|key| key.letter()).chain(deal.list.signs()));
    let mut keys = Vec::from_iter(characters.iter().copied().map(DeskKey::Character));
    if deal.has_shift_key() {
        keys.push(DeskKey::Shift);
        characters.push('⇧');
    }
    (keys, (order == KeyOrder::Keyboard).then(|| keyboard::rows(&characters, deal.language())))
}

fn buttons_below(column: &mut Rect, layout: Layout) -> (Rect, [Rect; 4]) {
    let gap = layout.gap();
    let height = layout.canvas.h;
    let mut row = column.take_bottom(if height > 700.0 { 54.0 } else { TARGET }, gap);
    let paper = column.take_bottom(
        (height * 0.175).min(column.h - LEAST_SKY).clamp(70.0, 168.0).floor(),
        gap + 2.0,
    );
    row = row.at_most(WIDEST_PAPER, row.h);
    let unit = (row.w - 3.0 * gap) / 6.0;
    let buttons = [2.0, 1.0, 1.0, 2.0].map(|units| row.take_left((unit * units).max(TARGET), gap));
    (paper.at_most(WIDEST_PAPER, paper.h), buttons)
}

fn buttons_beside(column: &mut Rect, layout: Layout) -> (Rect, [Rect; 4]) {
    let gap = layout.gap();
    let side = if column.w >= 640.0 { 128.0 } else { 52.0 };
    let height =
        (layout.canvas.h * 0.26).min(column.h - LEAST_SKY).clamp(2.0 * TARGET + 6.0, 156.0).floor();
    let row = column.take_bottom(height, gap + 2.0);
    let mut paper = row.at_most(WIDEST_PAPER + 2.0 * (side + gap), height);
    let [mut left, mut right] = [paper.take_left(side, gap), paper.take_right(side, gap)];
    let half = (height - 6.0) / 2.0;
    (paper, [left.take_top(half, 6.0), left, right.take_top(half, 6.0), right])
}
