//! Where everything is in the editor. The tools are beside the table, or below it in a tall window.

use std::ops::Range;

use super::table::Cell;
use crate::app::parts::card::Card;
use crate::app::parts::caret::Slot;
use crate::view::{Arrangement, Layout, Point, Prose, Rect, TARGET};

pub const GAP: f32 = 6.0;
const SCROLLBAR: f32 = 14.0;
/// In a narrower table the rows have no numbers, and a reason goes under its word.
const WIDE_TABLE: f32 = 480.0;

pub struct Plan {
    pub name: Rect,
    pub count: Rect,
    pub doubt: Option<Rect>,
    pub headings: Rect,
    pub rows: Rect,
    pub scrollbar: Rect,
    pub tools: Rect,
    pub row_height: f32,
}

/// The parts of one row.
pub struct RowPlan {
    pub whole: Rect,
    pub number: Option<Rect>,
    pub word: Rect,
    pub hint: Rect,
    pub remove: Rect,
}

impl Plan {
    pub fn new<A>(card: &Card<A>, layout: Layout, doubt: Option<&Prose>) -> Plan {
        let mut body = card.body;
        let mut name = card.title;
        // The opening window is low, and is used with a mouse.
        let height = if layout.arrangement == Arrangement::Classic { 33.0 } else { TARGET };
        let (tools, count) = if layout.arrangement == Arrangement::Tall {
            (
                body.take_bottom(3.0 * TARGET + 2.0 * GAP, GAP),
                name.take_right((name.w * 0.3).min(140.0), GAP),
            )
        } else {
            let width = if body.w < 700.0 {
                3.0 * TARGET + 2.0 * GAP + 10.0
            } else {
                5.0 * TARGET + 4.0 * GAP
            };
            (body.take_right(width, card.gap), name.take_right(width, card.gap))
        };
        let doubt = doubt.map(|prose| {
            let most = (body.h - 3.0 * height - GAP).max(TARGET);
            body.take_top((prose.height(body.w - 16.0) + 10.0).clamp(height, most), GAP)
        });
        let headings = body.take_top(height, 2.0);
        let row_height = (body.h / (body.h / height).floor().max(1.0)).floor().max(height);
        body.h = (body.h / row_height).floor().max(1.0) * row_height;
        let scrollbar = body.take_right(SCROLLBAR, 2.0);
        Plan {
            name,
            count,
            doubt,
            headings: Rect { w: body.w, ..headings },
            rows: body,
            scrollbar,
            tools,
            row_height,
        }
    }

    /// How many rows show at once.
    pub fn page(&self) -> usize {
        (self.rows.h / self.row_height).round() as usize
    }

    pub fn is_wide(&self) -> bool {
        self.rows.w >= WIDE_TABLE
    }

    /// Plans the row that is this far below the first one showing.
    pub fn row(&self, below: usize) -> RowPlan {
        self.divide(
            Rect { h: self.row_height, ..self.rows }.moved(0.0, below as f32 * self.row_height),
        )
    }

    pub fn divide(&self, whole: Rect) -> RowPlan {
        let mut rest = whole;
        let number = self.is_wide().then(|| rest.take_left(48.0, 0.0));
        let remove = rest.take_right(TARGET, 0.0);
        let word = rest.take_left((rest.w * if self.is_wide() { 0.36 } else { 0.48 }).round(), 0.0);
        RowPlan { whole, number, word, hint: rest, remove }
    }

    /// `top` is the first row that shows.
    pub fn area_of(&self, cell: Cell, top: usize) -> Rect {
        match cell {
            Cell::Name | Cell::Rule => self.name,
            Cell::Word(row) => self.row(row.saturating_sub(top)).word,
            Cell::Hint(row) => self.row(row.saturating_sub(top)).hint,
        }
    }

    pub fn slot_of(&self, cell: Cell, top: usize) -> Slot {
        let area = self.area_of(cell, top);
        match cell {
            Cell::Name | Cell::Rule => {
                Slot { area: area.centred(area.w - 24.0, area.h), size: 22.0 }
            }
            _ => Slot {
                area: area.centred(area.w - 16.0, area.h),
                size: if self.is_wide() { 18.0 } else { 16.0 },
            },
        }
    }

    /// The scrollbar's handle, when these rows show out of so many.
    pub fn handle(&self, showing: Range<usize>, count: usize) -> Rect {
        let Rect { y, h, .. } = self.scrollbar;
        let length = (h * showing.len() as f32 / count as f32).max(30.0).min(h);
        let share = showing.start as f32 / (count - showing.len()).max(1) as f32;
        Rect { y: y + (h - length) * share, h: length, ..self.scrollbar }
    }

    /// It is easier to hit than it looks.
    pub fn is_on_scrollbar(&self, point: Point) -> bool {
        Rect { w: self.scrollbar.w + 10.0, ..self.scrollbar }.contains(point)
    }
}
