//! Which parts of the window differ from one frame to the next.

use std::ops::Range;

use crate::view::Rect;

/// The side of a cell, in pixels. Smaller cells save pixels, and cost more areas.
const CELL: usize = 16;

/// What is in only one of two frames. The rest is in both, and in the same order.
pub fn differences<'a, T: PartialEq>(mut before: &'a [T], after: &'a [T]) -> Vec<&'a T> {
    let mut found = Vec::new();
    for sprite in after {
        match before.iter().position(|old| old == sprite) {
            Some(index) => {
                found.extend(&before[..index]);
                before = &before[index + 1..];
            }
            None => found.push(sprite),
        }
    }
    found.extend(before);
    found
}

/// The cells of a window that must be painted again.
pub struct Damage {
    window: Rect,
    rows: Vec<Vec<bool>>,
}

impl Damage {
    pub fn none(window: Rect) -> Damage {
        let columns = cells(0.0, window.w).len();
        let rows = cells(0.0, window.h).len();
        Damage { window, rows: vec![vec![false; columns]; rows] }
    }

    pub fn add(&mut self, area: Rect) {
        let (columns, rows) = self.cells_under(area);
        for row in &mut self.rows[rows] {
            row[columns.clone()].fill(true);
        }
    }

    /// Takes in the whole of each of these that it touches, or comes to touch.
    pub fn spread_to(&mut self, mut wholes: Vec<Rect>) {
        while let Some(touched) = wholes.iter().position(|&area| self.touches(area)) {
            self.add(wholes.swap_remove(touched));
        }
    }

    /// No area overlaps another.
    pub fn areas(&self) -> Vec<Rect> {
        let pixels = |cells: usize| (cells * CELL) as f32;
        let mut areas = Vec::new();
        let mut y = 0.0;
        for like_rows in self.rows.chunk_by(|a, b| a == b) {
            let mut x = 0.0;
            let h = pixels(like_rows.len());
            for run in like_rows[0].chunk_by(|a, b| a == b) {
                let area = Rect::new(x, y, pixels(run.len()), h);
                areas.extend(area.shared_with(self.window).filter(|_| run[0]));
                x = area.right();
            }
            y += h;
        }
        areas
    }

    fn touches(&self, area: Rect) -> bool {
        let (columns, rows) = self.cells_under(area);
        self.rows[rows].iter().any(|row| row[columns.clone()].contains(&true))
    }

    fn cells_under(&self, area: Rect) -> (Range<usize>, Range<usize>) {
        let Some(area) = area.shared_with(self.window) else { return (0..0, 0..0) };
        (
            cells(area.x, area.right().min(self.window.w)),
            cells(area.y, area.bottom().min(self.window.h)),
        )
    }
}

fn cells(from: f32, to: f32) -> Range<usize> {
    from as usize / CELL..(to.ceil() as usize).div_ceil(CELL)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const WINDOW: Rect = Rect::new(0.0, 0.0, 1000.0, 450.0);

    fn differing(before: &str, after: &str) -> String {
        differences(before.as_bytes(), after.as_bytes()).into_iter().map(|&b| b as char).collect()
    }

    #[test]
    fn what_comes_goes_or_changes_places_differs() {
        assert_eq!(differing("abc", "abc"), "");
        assert_eq!(differing("abc", "aXc"), "Xb");
        assert_eq!(differing("abc", "ab"), "c");
        assert_eq!(differing("", "ab"), "ab");
        assert_eq!(differing("ab", "ba"), "aa");
        assert_eq!(differing("a", "aa"), "a", "a clear colour darkens when it is painted twice");
    }

    #[test]
    fn damage_spreads_along_a_chain_and_no_further() {
        let tile = |x| Rect::new(x, 16.0, 32.0, 32.0);
        let mut damage = Damage::none(WINDOW);
        damage.add(tile(0.0));
        damage.spread_to(vec![tile(32.0), tile(16.0), tile(64.0)]);
        assert_eq!(damage.areas(), [Rect::new(0.0, 16.0, 64.0, 32.0)]);
    }

    #[test]
    fn damage_beyond_every_edge_is_the_window() {
        let mut damage = Damage::none(WINDOW);
        assert_eq!(damage.areas(), []);
        damage.add(WINDOW.inset(-50.0));
        assert_eq!(damage.areas(), [WINDOW]);
    }

    proptest! {
        #[test]
        fn every_changed_pixel_is_in_exactly_one_area(
            changes in prop::collection::vec((-50.0..1050f32, -50.0..500f32, 0.5..99f32, 0.5..99f32), 0..60)
        ) {
            let changes = changes.into_iter().map(|(x, y, w, h)| Rect::new(x, y, w, h));
            let mut damage = Damage::none(WINDOW);
            for change in changes.clone() { damage.add(change); }
            let areas = damage.areas();
            for change in changes.filter_map(|change| change.shared_with(WINDOW)) {
                let parts = areas.iter().filter_map(|area| area.shared_with(change));
                let covered: f32 = parts.map(|part| part.w * part.h).sum();
                prop_assert!((covered - change.w * change.h).abs() < 0.1);
            }
        }
    }
}
