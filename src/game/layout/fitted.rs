//! Works out a round's plan. A fitted one gives the keys and the word what they need, from the
//! bottom up, and the tree all that is left.

use banana_core::rules::{Cell, Key};
use banana_core::store::KeyOrder;

use super::boxes::BoxLines;
use super::plan::{Bubble, Plan, Surround, Tail, WIDEST};
use super::stage::Stage;
use super::{classic, desk};
use crate::play::{Attempt, Deal};
use crate::view::{Arrangement, KeyRows, Layout, keyboard};

const SIDE_BUTTON_HEIGHT: f32 = 50.0;

/// `sheet` counts the presses of the button for more keys.
pub fn plan(
    Attempt { deal, round }: &Attempt,
    layout: Layout,
    order: KeyOrder,
    sheet: usize,
) -> Plan {
    let cells: Vec<Cell> = round.cells().collect();
    let keys = round.keyboard();
    if round.is_spelling() {
        return desk::plan(deal, keys, order, layout, sheet);
    }
    let letters = Vec::from_iter(keys.iter().map(|key| key.letter()));
    let rows = (order == KeyOrder::Keyboard).then(|| keyboard::rows(&letters, deal.language()));
    if layout.arrangement != Arrangement::Classic {
        return fitted(deal, &cells, keys, rows, layout, sheet);
    }
    let staggered = rows.and_then(|rows| {
        let places = classic::staggered_keys(&Vec::from_iter(rows.iter().map(Vec::len)))?;
        Some(rows.concat().into_iter().map(|index| keys[index]).zip(places).collect())
    });
    let in_a_row = || keys.iter().copied().zip(classic::keys(keys.len())).collect();
    Plan {
        sky: classic::SKY,
        tree: classic::TREE,
        monkey: classic::MONKEY,
        bubble: Bubble {
            room: classic::SPEECH,
            tail: Tail::Left { y: classic::SPEECH.centre().y },
        },
        boxes: classic::boxes(&cells),
        keys: staggered.unwrap_or_else(in_a_row),
        more_keys: None,
        surround: None,
        desk: None,
    }
}

fn fitted(
    deal: &Deal,
    cells: &[Cell],
    keys: &[Key],
    rows: Option<Vec<Vec<usize>>>,
    layout: Layout,
    sheet: usize,
) -> Plan {
    let Layout { canvas, .. } = layout;
    let gap = layout.gap();
    let is_tall = layout.arrangement == Arrangement::Tall;
    let mut column = canvas.inset(gap).at_most(WIDEST, canvas.h);

    let key_rows = KeyRows::new(keys.len(), rows, column.w, layout);
    let tray =
        column.take_bottom(key_rows.height().max(if is_tall { 150.0 } else { 92.0 }), gap + 4.0);

    let side = if is_tall || column.w >= 680.0 { 108.0 } else { SIDE_BUTTON_HEIGHT };
    let beside_word = if is_tall { 0.0 } else { 2.0 * (side + gap) };
    let largest =
        (canvas.h * if is_tall { 0.1 } else { 0.13 }).clamp(SIDE_BUTTON_HEIGHT, 78.0).floor();
    let lines = BoxLines::new(cells, column.w - beside_word, largest);
    let word = column.take_bottom(lines.height().max(largest), gap + 2.0);
    let mut strip = if is_tall {
        column.take_bottom(SIDE_BUTTON_HEIGHT, gap + 2.0)
    } else {
        word.centred(word.w, SIDE_BUTTON_HEIGHT)
    };
    let left = strip.take_left(side, gap);
    let right = strip.take_right(side, gap);

    let Stage { sky, menu, sound, status, board, tree, monkey, bubble } =
        Stage::new(column, Some(strip), deal, layout);
    let (keys, more_keys) = key_rows.showing(keys, tray, sheet);
    Plan {
        sky,
        tree,
        monkey,
        bubble,
        boxes: lines.places(cells, word),
        keys,
        more_keys,
        surround: Some(Surround { menu, sound, status, board, left, right, tray }),
        desk: None,
    }
}
