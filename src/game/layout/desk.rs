//! The plan of a round of spelling: keys at the bottom, and above them a paper with its buttons.

use super::keys::KeyRows;
use super::plan::{Desk, DeskKey, Plan, Surround, WIDEST};
use super::stage::Stage;
use crate::play::{Deal, tiles};
use crate::rules::Key;
use crate::view::{Arrangement, Layout, Rect, TARGET};

const WIDEST_PAPER: f32 = 600.0;
/// The paper gives way, as far as it can, to leave this much for the bar and the tree.
const LEAST_SKY: f32 = 150.0;
/// Beyond this many keys, a row that took in the signs would be the longest.
const KEYBOARD_ROW: usize = 10;

pub fn plan(
    deal: &Deal,
    letters: &[Key],
    rows: Option<Vec<usize>>,
    layout: Layout,
    sheet: usize,
) -> Plan {
    let Layout { canvas, .. } = layout;
    let gap = layout.gap();
    let tiles = tiles::of(deal);
    let (keys, rows) = match tiles.len() {
        0 => keyboard(deal, letters, rows),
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

/// The letters and then the signs, with the length of each row if those are given.
fn keyboard(
    deal: &Deal,
    letters: &[Key],
    mut rows: Option<Vec<usize>>,
) -> (Vec<DeskKey>, Option<Vec<usize>>) {
    let shift = deal.has_shift_key().then_some(DeskKey::Shift);
    let signs = Vec::from_iter(deal.list.signs().map(DeskKey::Character).chain(shift));
    if let Some(rows) = &mut rows {
        let shared = rows.pop_if(|last| *last + signs.len() <= KEYBOARD_ROW);
        rows.push(shared.unwrap_or(0) + signs.len());
    }
    (letters.iter().map(|key| DeskKey::Character(key.letter())).chain(signs).collect(), rows)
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
