//! Keeps the second half of a double click or tap from pressing what the first half brought up.

use std::time::Duration;

use crate::view::Point;

/// This is the longest that systems allow by default. Children are slow, and their hands wander.
const INTERVAL: Duration = Duration::from_millis(500);
/// Nobody sees a new screen and aims at a part of it in less.
const MOMENT: Duration = Duration::from_millis(400);
const REACH: f32 = 12.0;
const REACH_ON_A_NEW_SCREEN: f32 = 48.0;

/// What a click has changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// Its neighbours are as they were, and may be pressed at once.
    Control,
    Screen,
}

#[derive(Default)]
pub struct DoubleClick {
    /// The last click that changed something, and when that was done.
    first: Option<(Change, Point, Duration)>,
    touched_at: Option<Duration>,
}

impl DoubleClick {
    pub fn begin(&mut self, change: Change, point: Point, time: Duration) {
        self.first = Some((change, point, time));
    }

    /// A screen that comes only once storage has answered begins its wait then.
    pub fn renew(&mut self, time: Duration) {
        if let Some((Change::Screen, _, then)) = &mut self.first {
            *then = time;
        }
    }

    /// Whoever has used the keyboard since has seen the screen.
    pub fn forget(&mut self) {
        self.first = None;
    }

    pub fn note_touch(&mut self, time: Duration) {
        self.touched_at = Some(time);
    }

    /// A slow device may handle a click long after the touch, and it is the touch that counts.
    pub fn is_completed_by(&mut self, point: Point, handled_at: Duration) -> bool {
        let time = self.touched_at.take().unwrap_or(handled_at);
        self.first.is_some_and(|(change, first, then)| {
            let distance = (point.x - first.x).hypot(point.y - first.y);
            let is_near = |reach| time < then + INTERVAL && distance <= reach;
            match change {
                Change::Control => is_near(REACH),
                Change::Screen => time < then + MOMENT || is_near(REACH_ON_A_NEW_SCREEN),
            }
        })
    }
}
