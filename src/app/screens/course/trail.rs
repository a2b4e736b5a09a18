//! Where the lands and the stops lie on a map of one width. The top of the map is at 0.

use std::f32::consts::PI;
use std::ops::Range;

use banana_core::classroom::{Journey, Land};

use crate::view::{Point, Rect};

/// The path runs along one row, and back along the next.
pub const ROW: f32 = 136.0;
const NARROWEST_COLUMN: f32 = 104.0;
const WIDEST_COLUMN: f32 = 150.0;
const MOST_COLUMNS: usize = 6;
/// The path swings out by this share of a column where it turns.
const BEND: f32 = 0.42;
const WOBBLE: f32 = 11.0;

pub struct Trail {
    pub stretches: Vec<Stretch>,
    pub stops: Vec<Point>,
    pub column: f32,
}

/// One land's part of the map.
pub struct Stretch {
    pub land: Land,
    pub area: Rect,
    /// The land's scenery stands on this line.
    pub horizon: f32,
    pub stops: Range<usize>,
}

impl Trail {
    pub fn new(journey: &Journey, width: f32) -> Trail {
        let columns = ((width / NARROWEST_COLUMN) as usize).clamp(2, MOST_COLUMNS);
        let column = ((width - 16.0) / columns as f32).min(WIDEST_COLUMN);
        let mut trail = Trail { stretches: Vec::new(), stops: Vec::new(), column };
        for (land, stops) in journey.lands() {
            let (top, first) = (trail.height(), trail.stops.len());
            let horizon = top + (width * 0.19).clamp(120.0, 190.0).round();
            let place = |index: usize| {
                let (row, along) = (index / columns, index % columns);
                let along = if row % 2 == 0 { along } else { columns - 1 - along };
                Point {
                    x: width / 2.0 + column * (along as f32 + 0.5 - columns as f32 / 2.0),
                    y: horizon + ROW * (row as f32 + 0.5) + WOBBLE * (index as f32 * 2.1).sin(),
                }
            };
            trail.stops.extend((0..stops.len()).map(place));
            let bottom = horizon + ROW * stops.len().div_ceil(columns) as f32 + 24.0;
            let area = Rect::new(0.0, top, width, bottom - top);
            trail.stretches.push(Stretch { land, area, horizon, stops: first..trail.stops.len() });
        }
        trail
    }

    pub fn height(&self) -> f32 {
        self.stretches.last().map_or(0.0, |last| last.area.bottom())
    }

    /// Returns the point that is this share of the way from one stop to another.
    pub fn between(&self, from: usize, to: usize, share: f32) -> Point {
        let (start, end) = (self.stops[from], self.stops[to]);
        let eased = (1.0 - (share * PI).cos()) / 2.0;
        let y = start.y + (end.y - start.y) * eased;
        if start.x != end.x {
            return Point { x: start.x + (end.x - start.x) * share, y };
        }
        let outward = (start.x - self.stretches[0].area.centre().x).signum();
        Point { x: start.x + outward * self.column * BEND * (share * PI).sin(), y }
    }
}
