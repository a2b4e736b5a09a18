//! Where things stand in the classic layout. Programs click and look at these coordinates, so the tree, ground,
//! bananas, count, boxes and keys never move.

use banana_core::rules::Cell;

use crate::view::{CANVAS, Point, Rect};

pub const GROUND_Y: f32 = 190.0;
pub const SKY: Rect = Rect { h: GROUND_Y, ..CANVAS };
pub const SOIL: Rect = Rect { y: GROUND_Y, h: CANVAS.h - GROUND_Y, ..CANVAS };
pub const MONKEY: Rect = Rect::new(606.0, 30.0, 130.0, 160.0);
pub const SPEECH: Rect = Rect::new(752.0, 10.0, 238.0, 170.0);
/// The word's, once the verdict has filled the bubble.
pub const PICTURE: Rect = Rect::new(284.0, 96.0, 88.0, 88.0);
pub const TREE: Rect = Rect::new(100.0, 0.0, 200.0, GROUND_Y);
pub const EVEN_BANANA: Rect = Rect::new(125.0, 65.0, 36.0, 40.0);
pub const ODD_BANANA: Rect = Rect { x: 132.0, ..EVEN_BANANA };
pub const LANDING_Y: f32 = 175.0;
pub const COUNT: Point = Point { x: 400.0, y: 100.0 };
pub const SIGN: Rect = Rect::new(382.0, 62.0, 220.0, 128.0);
const FIRST_BOX: Rect = Rect::new(100.0, 250.0, 32.0, 32.0);
const FIRST_KEY: Rect = Rect::new(100.0, 300.0, 32.0, 32.0);
const GAP: f32 = 1.0;
const ROW_LENGTH: usize = 26;
const ROW_WIDTH: f32 = ROW_LENGTH as f32 * (FIRST_KEY.w + GAP);

const FURTHER_KEYS: Rect = Rect::new(100.0, 333.0, ROW_WIDTH, 56.0);
const TALLY: Rect = Rect::new(392.0, 112.0, 200.0, 52.0);
/// Beyond this many, two rows of boxes are larger than one.
const LONGEST_SINGLE_ROW: usize = 34;

/// A to Z, or their like, fill the first row. Further keys shrink if they must to fit below.
pub fn keys(count: usize) -> Vec<Rect> {
    let further = count.saturating_sub(ROW_LENGTH);
    let columns = |pitch: f32| (FURTHER_KEYS.w / pitch) as usize;
    let fits = |&pitch: &f32| columns(pitch) * (FURTHER_KEYS.h / pitch) as usize >= further;
    let pitch = (3..=33u8).rev().map(f32::from).find(fits).unwrap_or(3.0);
    let first_further = Rect { w: pitch - GAP, h: pitch - GAP, ..FURTHER_KEYS };
    let place = |index: usize| match index.checked_sub(ROW_LENGTH) {
        None => FIRST_KEY.in_grid(index, ROW_LENGTH, GAP),
        Some(index) => first_further.in_grid(index, columns(pitch), GAP),
    };
    (0..count).map(place).collect()
}

/// A keyboard's rows, three to a block. `None` if they need more room than the usual keys have.
pub fn staggered_keys(rows: &[usize]) -> Option<Vec<Rect>> {
    let first = Rect::new(FIRST_KEY.x, 298.0, 30.0, 30.0);
    let row = |(row, &length): (usize, &usize)| {
        let block = (row / 3) as f32;
        let line = (row % 3) as f32;
        let start = first.moved(block * ROW_WIDTH / 2.0 + line * 12.0, line * (first.h + GAP));
        (0..length).map(move |index| start.in_grid(index, length, GAP))
    };
    (rows.len() <= 6).then(|| rows.iter().enumerate().flat_map(row).collect())
}

/// Returns a place for each cell. A long entry shrinks, and a longer one takes two rows.
pub fn boxes(cells: &[Cell]) -> Vec<Rect> {
    let count = cells.len();
    let (first_row, top, largest) = match count {
        0..=LONGEST_SINGLE_ROW => (count, FIRST_BOX.y, FIRST_BOX.w),
        _ => (line_break(cells), 240.0, 27.0),
    };
    let longest = first_row.max(count - first_row);
    let size = (ROW_WIDTH / longest as f32 - GAP).floor().min(largest);
    let first = Rect::new(FIRST_BOX.x, top, size, size);
    let place = |index: usize| match index.checked_sub(first_row) {
        None => first.in_grid(index, longest, GAP),
        Some(index) => first.in_grid(index, longest, GAP).moved(0.0, size + 2.0),
    };
    (0..count).map(place).collect()
}

/// A line breaks after the space nearest the middle, or at the middle of one enormous word.
fn line_break(cells: &[Cell]) -> usize {
    let middle = cells.len().div_ceil(2);
    let after_spaces = (1..cells.len()).filter(|&index| cells[index - 1].text == " ");
    after_spaces.min_by_key(|index| index.abs_diff(middle)).unwrap_or(middle)
}

/// A place on the sign for each of the round's bananas, in fives so that they count at a glance.
pub fn tally(count: usize) -> Vec<Rect> {
    let columns: usize = match count {
        0..=5 => 5,
        6..=20 => 10,
        21..=45 => 15,
        _ => 25,
    };
    let rows = count.div_ceil(columns).max(1);
    let group_gap = 8.0;
    let pitch = (TALLY.w - group_gap * (columns / 5) as f32) / columns as f32;
    let height = (pitch * 1.6).min(TALLY.h / rows as f32).min(40.0).floor();
    let width = (height * EVEN_BANANA.w / EVEN_BANANA.h).round();
    let top = TALLY.centre().y - height * rows as f32 / 2.0;
    let place = |index: usize| {
        let row = index / columns;
        let column = index % columns;
        let centre = TALLY.x + (column as f32 + 0.5) * pitch + (column / 5) as f32 * group_gap;
        Rect::new(centre - width / 2.0, top + row as f32 * height, width, height)
    };
    (0..count).map(place).collect()
}
