//! The size and rows of the keys on the screen.

use super::geometry::Rect;
use super::layout::{Arrangement, Layout, TARGET};

const LARGEST: f32 = 72.0;
/// Keys that would have to be smaller than this go on several sheets instead.
const SMALLEST: f32 = 36.0;
/// A keyboard keeps its rows on an upright phone, as the phone's own does.
const NARROWEST: f32 = 22.0;
const NARROW_GAP: f32 = 3.0;
/// This is 69 pixels at 1024×768, and 97 at 1920×1080.
const WANTED_WITH_ROOM: f32 = 54.0;

pub struct KeyRows {
    width: f32,
    height: f32,
    gap: f32,
    /// How many places each row has. They may add up to fewer than the keys.
    lengths: Vec<usize>,
    /// The keys, by their places in the alphabet.
    order: Vec<usize>,
}

impl KeyRows {
    /// Lays out a round's keys. A `keyboard` that cannot keep its rows gives way to the alphabet's order.
    pub fn new(
        count: usize,
        keyboard: Option<Vec<Vec<usize>>>,
        width: f32,
        layout: Layout,
    ) -> KeyRows {
        let (gap, wanted) =
            if layout.is_cramped() { (4.0, TARGET) } else { (6.0, WANTED_WITH_ROOM) };
        let share = if layout.arrangement == Arrangement::Tall { 0.37 } else { 0.26 };
        let usual_height = layout.canvas.h * share;
        let most_height = layout.canvas.h * 0.45;
        // The keys take more than their usual share only to reach the size that is wanted.
        let height_for =
            |rows| side(usual_height, rows, gap).max(side(most_height, rows, gap).min(wanted));
        if let Some(rows) = keyboard
            && let Some(keys) = KeyRows::of_keyboard(&rows, width, height_for(rows.len()), gap)
        {
            return keys;
        }
        let options = (1..=count).rev().map(|rows| {
            let columns = count.div_ceil(rows);
            (side(width, columns, gap).min(height_for(rows)), columns)
        });
        let (size, lengths) = match options.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((size, columns)) if size >= SMALLEST => (
                size,
                (0..count).step_by(columns).map(|start| columns.min(count - start)).collect(),
            ),
            _ => {
                let fitting = |length: f32| ((length + gap) / (TARGET + gap)) as usize;
                (TARGET, vec![fitting(width); fitting(most_height)])
            }
        };
        KeyRows { width: size, height: size, gap, lengths, order: (0..count).collect() }
    }

    /// A keyboard that fills `room`, if that can hold its rows.
    pub fn within(rows: &[Vec<usize>], room: Rect) -> Option<KeyRows> {
        let gap = 5.0;
        KeyRows::of_keyboard(rows, room.w, side(room.h, rows.len(), gap), gap)
    }

    fn of_keyboard(rows: &[Vec<usize>], room: f32, height: f32, gap: f32) -> Option<KeyRows> {
        let lengths = Vec::from_iter(rows.iter().map(Vec::len));
        let columns = lengths.iter().copied().max()?;
        let gap = if side(room, columns, gap) < SMALLEST { NARROW_GAP } else { gap };
        let width = side(room, columns, gap).min(height);
        let height = height.min(width.max(WANTED_WITH_ROOM));
        (width >= NARROWEST && height >= SMALLEST).then(|| KeyRows {
            width,
            height,
            gap,
            lengths,
            order: rows.concat(),
        })
    }

    pub fn height(&self) -> f32 {
        self.lengths.len() as f32 * (self.height + self.gap) - self.gap
    }

    /// The keys on this sheet with their places, and that of a button for more if they do not all fit.
    pub fn showing<K: Copy>(
        &self,
        keys: &[K],
        tray: Rect,
        sheet: usize,
    ) -> (Vec<(K, Rect)>, Option<Rect>) {
        let mut places = self.places(tray);
        let more = if places.len() < keys.len() { places.pop() } else { None };
        let showing = self.order.chunks(places.len()).cycle().nth(sheet).unwrap_or_default();
        (showing.iter().map(|&index| keys[index]).zip(places).collect(), more)
    }

    /// The keys run row by row, each row centred in `tray`.
    fn places(&self, tray: Rect) -> Vec<Rect> {
        let KeyRows { width, height, gap, .. } = *self;
        let top = tray.centred(0.0, self.height()).y;
        let row = |(row, &length): (usize, &usize)| {
            let x = tray.centred(length as f32 * (width + gap) - gap, 0.0).x;
            let y = top + row as f32 * (height + gap);
            let first = Rect::new(x.floor(), y.floor(), width, height);
            (0..length).map(move |index| first.in_grid(index, length, gap))
        };
        self.lengths.iter().enumerate().flat_map(row).collect()
    }
}

/// Returns the size of each of `count` keys along `length`.
fn side(length: f32, count: usize, gap: f32) -> f32 {
    ((length + gap) / count as f32 - gap).min(LARGEST).floor()
}
