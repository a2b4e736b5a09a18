//! A table of small cells, with a label for each row and an upright heading for each column.

use std::ops::Range;

use banana_core::classroom::markbook::Band;

use super::card::Card;
use crate::app::event::Event;
use crate::view::{Align, Colour, Point, Pose, Rect, SMALLEST_TEXT, Scene};

/// Each pair is the least size and the most.
const ROW: (f32, f32) = (16.0, 34.0);
const HEAD: (f32, f32) = (72.0, 124.0);
const WIDEST_COLUMN: f32 = 40.0;

/// What a table needs.
pub struct Shape {
    pub rows: usize,
    pub columns: usize,
    pub label_width: f32,
    pub least_column: f32,
    /// How much spare width is left beside the cells before they grow.
    pub wanted_beside: f32,
}

/// The part of a table that is showing.
pub struct Matrix {
    pub corner: Rect,
    /// The labels have all the room under the corner, and the field all the room to the right of it.
    pub labels: Rect,
    pub field: Rect,
    /// Each index has the place of its label or its heading.
    pub rows: Vec<(usize, Rect)>,
    pub columns: Vec<(usize, Rect)>,
}

/// Cuts so many into equal parts of at most `fitting`, and returns how many each has.
fn share(count: usize, fitting: f32) -> usize {
    count.div_ceil(count.div_ceil((fitting as usize).max(1)).max(1)).max(1)
}

fn part_of(count: usize, each: usize, number: usize) -> Range<usize> {
    number * each..count.min((number + 1) * each)
}

impl Matrix {
    /// It fills the card's body, and adds arrows if it has other parts.
    pub fn new<A>(card: &mut Card<A>, shape: &Shape, part: usize, turn: fn(usize) -> A) -> Matrix {
        let mut field = card.body;
        let mut labels = field.take_left(shape.label_width, 0.0);
        let across = share(shape.columns, field.w / shape.least_column);
        let down = share(shape.rows, (field.h - HEAD.0) / ROW.0);
        let parts_down = shape.rows.div_ceil(down).max(1);
        let parts = parts_down * shape.columns.div_ceil(across).max(1);
        let part = part.min(parts - 1);
        if parts > 1 {
            card.arrows([parts - 1, 1].map(|step| turn((part + step) % parts)));
        }
        let corner =
            labels.take_top((field.h - down as f32 * ROW.0).clamp(HEAD.0, HEAD.1).floor(), 0.0);
        let width = ((field.w - shape.wanted_beside) / across as f32)
            .clamp(shape.least_column, WIDEST_COLUMN);
        let first_row = Rect { h: (labels.h / down as f32).min(ROW.1), ..labels };
        let first_column = Rect { w: width, h: corner.h, ..field };
        let rows = part_of(shape.rows, down, part % parts_down).enumerate();
        let columns = part_of(shape.columns, across, part / parts_down).enumerate();
        Matrix {
            corner,
            labels,
            field,
            rows: rows.map(|(at, row)| (row, first_row.in_grid(at, 1, 0.0))).collect(),
            columns: columns
                .map(|(at, column)| (column, first_column.in_grid(at, across, 0.0)))
                .collect(),
        }
    }

    /// Returns the room to the right of the last column.
    pub fn beside(&self) -> Rect {
        let x = self.columns.last().map_or(self.field.x, |(_, head)| head.right());
        Rect { x, w: self.field.right() - x, ..self.field }
    }

    pub fn row_at(&self, point: Point) -> Option<usize> {
        self.rows.iter().find(|(_, label)| label.contains(point)).map(|&(row, _)| row)
    }

    pub fn column_at(&self, point: Point) -> Option<usize> {
        let is_there = |(_, head): &&(usize, Rect)| (head.x..head.right()).contains(&point.x);
        self.columns.iter().find(is_there).map(|&(column, _)| column)
    }
}

/// Where the pointer pressed, if it was the pointer. The rows are too low to be controls of their
/// own, so the table's two controls ask this, and otherwise offer a page to choose from.
#[derive(Default)]
pub struct Pressed(pub Option<Point>);

impl Pressed {
    pub fn follow(&mut self, event: &Event) {
        self.0 = if let Event::Click(point) = *event { Some(point) } else { None };
    }
}

pub fn cell(label: Rect, head: Rect) -> Rect {
    Rect { y: label.y, h: label.h, ..head }
}

pub fn text_size(area: Rect) -> f32 {
    (area.h * 0.7).floor().clamp(SMALLEST_TEXT, 21.0)
}

pub fn draw_label(scene: &mut Scene, mut area: Rect, text: &str) {
    area.take_right(6.0, 0.0);
    // Two lines would run into the next row.
    scene.label(text, area.at_most(area.w, 30.0), Align::Right, text_size(area), Colour::INK);
}

/// It reads upward from the foot of its column.
pub fn draw_heading(scene: &mut Scene, column: Rect, text: &str, colour: Colour) {
    let pose = Pose { centre: column.centre(), scale: 1.0, turns: -0.25 };
    let size = (column.w * 0.7).floor().clamp(SMALLEST_TEXT, 19.0);
    scene.posed(pose, |scene| {
        scene.label(text, column.centred(column.h - 6.0, column.w), Align::Left, size, colour)
    });
}

/// Returns the colour to write on it in.
pub fn draw_ground(scene: &mut Scene, area: Rect, band: Band) -> Colour {
    let (ground, ink) = match band {
        Band::Good => {
            (Colour::GREEN.towards(Colour::WHITE, 0.72), Colour::GREEN.towards(Colour::INK, 0.3))
        }
        Band::Middling => (Colour::YELLOW, Colour::INK),
        Band::Poor => (Colour::RED, Colour::WHITE),
        Band::Unmarked => (Colour::rgb(238, 229, 206), Colour::INK),
    };
    scene.panel(area.inset(0.75), 3.0, ground);
    ink
}

pub fn draw_mark(scene: &mut Scene, area: Rect, mark: &str, ink: Colour) {
    scene.label(mark, area.at_most(area.w, 30.0), Align::Centre, text_size(area), ink);
}
