//! How the bananas fall and the monkey runs. Places are shares of the field, so a resize loses nothing.

use std::time::Duration;

use crate::play::BANANAS_AT_ONCE;

const LANES: f32 = BANANAS_AT_ONCE as f32;
/// A fall takes this long at the first level, and this share as long at each that follows.
const SLOWEST_FALL: f32 = 4.4;
const QUICKENING: f32 = 0.86;
/// The bananas hang for this share of a fall first, to be read.
const HANGING: f32 = 0.3;
const HURRY: f32 = 4.0;
/// His arms reach this share of a lane either way, so it is possible to catch nothing.
const REACH: f32 = 0.44;
/// He is pulled to his goal as if by a spring, and overshoots a little.
const STIFFNESS: f32 = 170.0;
const DAMPING: f32 = 19.0;
const STEP: f32 = 1.0 / 240.0;
/// A longer gap between frames is a hidden tab or a stall, and must not cost a banana.
const LONGEST_FRAME: Duration = Duration::from_millis(50);

pub struct Falling {
    pub monkey: f32,
    /// It counts fields a second, rightward.
    pub speed: f32,
    goal: f32,
    /// It runs from 0 at the branch to 1 at his hands, and is below 0 while the bananas hang.
    pub drop: f32,
    is_hurried: bool,
    /// It counts the falls since the child last did anything.
    pub idle_falls: usize,
    moved_at: Duration,
}

pub fn middle_of(lane: usize) -> f32 {
    (lane as f32 + 0.5) / LANES
}

impl Falling {
    pub fn new(now: Duration) -> Falling {
        let (monkey, goal, drop) = (0.5, 0.5, -HANGING);
        Falling { monkey, speed: 0.0, goal, drop, is_hurried: false, idle_falls: 0, moved_at: now }
    }

    pub fn steer_to(&mut self, place: f32) {
        (self.goal, self.idle_falls) = (place.clamp(middle_of(0), 1.0 - middle_of(0)), 0);
    }

    pub fn step_aside(&mut self, lanes: f32) {
        self.steer_to(((self.goal * LANES).floor() + lanes + 0.5) / LANES);
    }

    /// A child who is already in place need not wait.
    pub fn hurry(&mut self) {
        (self.is_hurried, self.idle_falls) = (true, 0);
    }

    pub fn hang_afresh(&mut self) {
        (self.drop, self.is_hurried) = (-HANGING, false);
    }

    /// Returns how far the hanging bananas have grown, from 0 to 1.
    pub fn ripeness(&self) -> f32 {
        (3.0 * (1.0 + self.drop / HANGING)).min(1.0)
    }

    pub fn lane_in_reach(&self) -> Option<usize> {
        (0..BANANAS_AT_ONCE).find(|&lane| (middle_of(lane) - self.monkey).abs() * LANES <= REACH)
    }

    /// Moves the monkey on, and returns the seconds that have passed.
    pub fn run(&mut self, now: Duration) -> f32 {
        let passed = now.saturating_sub(std::mem::replace(&mut self.moved_at, now));
        let seconds = passed.min(LONGEST_FRAME).as_secs_f32();
        let steps = (seconds / STEP).ceil();
        for _ in 0..steps as u32 {
            let pull = STIFFNESS * (self.goal - self.monkey) - DAMPING * self.speed;
            self.speed += pull * seconds / steps;
            self.monkey += self.speed * seconds / steps;
        }
        seconds
    }

    /// Returns whether the bananas have come down to him.
    pub fn fall(&mut self, seconds: f32, level: u32) -> bool {
        let length = SLOWEST_FALL * QUICKENING.powi(level as i32 - 1);
        self.drop += seconds / length * if self.is_hurried { HURRY } else { 1.0 };
        self.idle_falls += usize::from(self.drop >= 1.0);
        self.drop >= 1.0
    }
}
