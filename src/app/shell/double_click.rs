//! Keeps the second half of a double click or tap from pressing what the first half brought up.

use std::time::Duration;

use crate::view::{Point, Rect};

/// This is the longest that systems allow by default. Children are slow, and their hands wander.
const INTERVAL: Duration = Duration::from_millis(500);
/// Nobody sees a new screen and aims at a part of it in less.
const MOMENT: Duration = Duration::from_millis(400);
/// A slow second tap may do no harm, but is not to be scolded either.
const ECHO: Duration = Duration::from_millis(1000);
const REACH: f32 = 12.0;
const REACH_ON_A_NEW_SCREEN: f32 = 48.0;

/// What a click has changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// Its neighbours are as they were, and may be pressed at once.
    Control,
    Screen,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Accepted,
    Complaint,
}

#[derive(Default)]
pub struct DoubleClick {
    /// The last click that changed something, and when that was done.
    first: Option<(Change, Point, Duration)>,
    touched_at: Option<Duration>,
    /// The last press that nothing was wrong with was here, and then.
    accepted: Option<(Rect, Duration)>,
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
        (self.first, self.accepted) = (None, None);
    }

    /// Returns whether a press that brought a complaint only repeats one that did its job.
    pub fn is_echo(&mut self, button: Rect, answer: Answer, time: Duration) -> bool {
        let is_repeat =
            self.accepted.is_some_and(|(last, then)| last == button && time < then + ECHO);
        if answer == Answer::Accepted {
            self.accepted = Some((button, time));
        }
        is_repeat && answer == Answer::Complaint
    }

    pub fn note_touch(&mut self, time: Duration) {
        self.touched_at = Some(time);
    }

    /// A slow device may handle a click long after the touch, and it is the touch that counts.
    pub fn is_completed_by(&mut self, point: Point, handled_at: Duration) -> bool {
        let time = self.touched_at.take().unwrap_or(handled_at);
        self.first = self.first.filter(|&(change, first, then)| {
            let distance = (point.x - first.x).hypot(point.y - first.y);
            let is_near = |reach| time < then + INTERVAL && distance <= reach;
            match change {
                Change::Control => is_near(REACH),
                Change::Screen => time < then + MOMENT || is_near(REACH_ON_A_NEW_SCREEN),
            }
        });
        self.first.is_some()
    }
}
