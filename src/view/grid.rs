//! Equal cells in rows and columns, on several sheets if they do not fit on one.

use std::ops::Range;

use super::geometry::Rect;

/// What size a cell may be.
#[derive(Clone, Copy)]
pub struct CellSize {
    pub least_width: f32,
    pub least_height: f32,
    pub most_height: f32,
}

pub struct Grid {
    first: Rect,
    columns: usize,
    rows: usize,
    gap: f32,
    count: usize,
}

/// Which sheet shows. It is known by a cell on it, so that resizing keeps one's place.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sheet(usize);

impl Sheet {
    pub fn with_cell(index: usize) -> Sheet {
        Sheet(index)
    }
}

impl Grid {
    /// The cells are as large as they can be with all of them showing, or else as many as fit.
    pub fn new(room: Rect, count: usize, size: CellSize, gap: f32) -> Grid {
        let fitting = |length: f32, least: f32| (((length + gap) / (least + gap)) as usize).max(1);
        let most_columns = fitting(room.w, size.least_width);
        let most_rows = fitting(room.h, size.least_height);
        let with = |columns: usize| {
            let rows = count.div_ceil(columns).clamp(1, most_rows);
            // Six go three and three, not four and two.
            let columns = if rows > 1 { columns.min(count.div_ceil(rows)) } else { columns };
            let h = ((room.h + gap) / rows as f32 - gap).min(size.most_height);
            let first = room.column(0, columns, gap);
            // Too few to fill a row stand in its middle.
            let x = first.x + columns.saturating_sub(count) as f32 * (first.w + gap) / 2.0;
            Grid { first: Rect { x, h, ..first }, columns, rows, gap, count }
        };
        let roominess =
            |grid: &Grid| (grid.first.w / size.least_width).min(grid.first.h / size.least_height);
        let whole = (1..=most_columns).map(with).filter(|grid| grid.sheets() == 1);
        whole
            .max_by(|a, b| roominess(a).total_cmp(&roominess(b)))
            .unwrap_or_else(|| with(most_columns))
    }

    pub fn sheets(&self) -> usize {
        self.count.div_ceil(self.per_sheet()).max(1)
    }

    /// Sheets count from 0.
    pub fn number_of(&self, sheet: Sheet) -> usize {
        (sheet.0 / self.per_sheet()).min(self.sheets() - 1)
    }

    /// The sheets before and after, the first following the last.
    pub fn neighbours(&self, sheet: Sheet) -> [Sheet; 2] {
        [self.sheets() - 1, 1]
            .map(|step| Sheet((self.number_of(sheet) + step) % self.sheets() * self.per_sheet()))
    }

    /// Returns each cell of the sheet, with its index among them all.
    pub fn cells(&self, sheet: Sheet) -> Vec<(usize, Rect)> {
        let place = |(at, index)| (index, self.first.in_grid(at, self.columns, self.gap));
        self.range(sheet).enumerate().map(place).collect()
    }

    fn range(&self, sheet: Sheet) -> Range<usize> {
        let start = self.number_of(sheet) * self.per_sheet();
        start..self.count.min(start + self.per_sheet())
    }

    fn per_sheet(&self) -> usize {
        self.columns * self.rows
    }
}
