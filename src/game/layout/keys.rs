//! The size and rows of the keys in a fitted layout.

use crate::view::{Arrangement, Layout, Rect, TARGET};

const LARGEST: f32 = 72.0;
/// Keys that would have to be smaller than this go on several sheets instead.
const SMALLEST: f32 = 36.0;
/// This is 69 pixels at 1024×768, and 97 at 1920×1080.
const WANTED_WITH_ROOM: f32 = 54.0;

pub struct KeyRows {
    size: f32,
    gap: f32,
    /// How many places each row has. They may add up to fewer than the keys.
    lengths: Vec<usize>,
}

impl KeyRows {
    /// `preferred` rows are kept unless they would make the keys too small to press.
    pub fn new(count: usize, preferred: Option<Vec<usize>>, width: f32, layout: Layout) -> KeyRows {
        let (gap, wanted) =
            if layout.is_cramped() { (4.0, TARGET) } else { (6.0, WANTED_WITH_ROOM) };
        let share = if layout.arrangement == Arrangement::Tall { 0.37 } else { 0.26 };
        let usual_height = layout.canvas.h * share;
        let most_height = layout.canvas.h * 0.45;
        let size_of = |columns: usize, rows: usize, height: f32| {
            let across = |length: f32, count: usize| (length + gap) / count as f32 - gap;
            across(width, columns).min(across(height, rows)).min(LARGEST).floor()
        };
        // The keys take more than their usual share only to reach the size that is wanted.
        let size_for = |columns, rows| {
            size_of(columns, rows, usual_height)
                .max(size_of(columns, rows, most_height).min(wanted))
        };

        if let Some(lengths) = preferred {
            let size = size_for(lengths.iter().copied().max().unwrap_or(1), lengths.len());
            if size >= wanted {
                return KeyRows { size, gap, lengths };
            }
        }
        let options = (1..=count)
            .rev()
            .map(|rows| (size_for(count.div_ceil(rows), rows), count.div_ceil(rows)));
        match options.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((size, columns)) if size >= SMALLEST => {
                let lengths =
                    (0..count).step_by(columns).map(|start| columns.min(count - start)).collect();
                KeyRows { size, gap, lengths }
            }
            _ => {
                let fitting = |length: f32| ((length + gap) / (TARGET + gap)) as usize;
                KeyRows { size: TARGET, gap, lengths: vec![fitting(width); fitting(most_height)] }
            }
        }
    }

    pub fn height(&self) -> f32 {
        self.span(self.lengths.len())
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
        let showing = keys.chunks(places.len()).cycle().nth(sheet).unwrap_or_default();
        (showing.iter().copied().zip(places).collect(), more)
    }

    /// Row by row, each centred in `tray`.
    fn places(&self, tray: Rect) -> Vec<Rect> {
        let top = tray.centred(0.0, self.height()).y;
        let row = |(row, &length): (usize, &usize)| {
            let (x, y) =
                (tray.centred(self.span(length), 0.0).x, top + row as f32 * (self.size + self.gap));
            let first = Rect::new(x.floor(), y.floor(), self.size, self.size);
            (0..length).map(move |index| first.in_grid(index, length, self.gap))
        };
        self.lengths.iter().enumerate().flat_map(row).collect()
    }

    fn span(&self, count: usize) -> f32 {
        count as f32 * (self.size + self.gap) - self.gap
    }
}
