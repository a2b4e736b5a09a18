//! A banana's life: on the tree, falling, and then dealt with by the monkey.

use std::time::Duration;

/// Each part of a fall ends so many seconds after the banana was dropped.
const LANDED: f32 = 0.5;
const CAUGHT: f32 = 0.9;
const EATEN: f32 = 1.6;
const TOSSED: f32 = 1.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Banana {
    pub number: usize,
    pub dropped_at: Option<Duration>,
}

/// Each phase says how far along it is, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Hanging,
    Falling(f32),
    /// The banana goes from the ground into the monkey's hands.
    Bouncing(f32),
    BeingEaten(f32),
    /// The monkey throws the peel away.
    Tossed(f32),
    Gone,
}

impl Banana {
    pub fn phase(self, time: Duration) -> Phase {
        let Some(dropped_at) = self.dropped_at else { return Phase::Hanging };
        let seconds = time.saturating_sub(dropped_at).as_secs_f32();
        let share = |start: f32, end: f32| (seconds - start) / (end - start);
        match seconds {
            ..LANDED => Phase::Falling(share(0.0, LANDED)),
            LANDED..CAUGHT => Phase::Bouncing(share(LANDED, CAUGHT)),
            CAUGHT..EATEN => Phase::BeingEaten(share(CAUGHT, EATEN)),
            EATEN..TOSSED => Phase::Tossed(share(EATEN, TOSSED)),
            _ => Phase::Gone,
        }
    }

    pub fn has_landed(self, time: Duration) -> bool {
        !matches!(self.phase(time), Phase::Hanging | Phase::Falling(_))
    }
}

/// The share of its way that a banana has fallen. It speeds up as things do, but from a running
/// start, so that the click shows at once.
pub fn fallen(share: f32) -> f32 {
    0.35 * share + 0.65 * share * share
}
