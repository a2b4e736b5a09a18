//! The monkey: his mood, and how he moves.

use std::f32::consts::{PI, TAU};

use banana_core::rules::Verdict;

use crate::game::banana::Phase;
use crate::game::state::Game;
use crate::game::style::Celebration;
use crate::view::{Mood, Picture, Point, Pose, Scene};

/// A letter pops into its box in the same time.
const HOP_SECONDS: f32 = 0.3;

impl Game {
    fn mood(&self) -> Mood {
        match (self.shown_verdict(), self.was_last_guess_right()) {
            (Some(Verdict::Won), _) => Mood::Cheering,
            _ if self.meal().is_some() => Mood::Munching,
            (Some(Verdict::Lost), _) => Mood::Kind,
            (None, Some(true)) => Mood::Pleased,
            (None, Some(false)) if self.is_classic() || self.is_banana_falling() => Mood::Startled,
            (None, _) => Mood::Waiting,
        }
    }

    pub(crate) fn monkey(&self, mood: Mood) -> Picture {
        Picture::Monkey(mood, self.style.appearance.outfit)
    }

    fn meal(&self) -> Option<f32> {
        self.landed.iter().find_map(|banana| match banana.phase(self.time) {
            Phase::BeingEaten(share) => Some(share),
            _ => None,
        })
    }

    /// How far along the hop for a right guess is.
    pub(super) fn hop(&self) -> Option<f32> {
        self.since_guess(HOP_SECONDS).filter(|_| self.was_last_guess_right() == Some(true))
    }

    pub(super) fn draw_monkey(&self, scene: &mut Scene) {
        let bounce = |share: f32, times: f32| (share * times * PI).sin().abs();
        // The lift is a share of his height.
        let (lift, turns) = match (self.celebration(), self.style.celebration, self.meal()) {
            (Some(share), Celebration::Confetti, _) => (0.075 * bounce(share, 6.0), 0.0),
            (Some(share), Celebration::Balloons, _) => {
                (0.16 * bounce(share, 1.0), 0.03 * (share * 2.0 * TAU).sin())
            }
            (Some(share), Celebration::Fireworks, _) => {
                (0.2 * bounce(share, 2.0), (share * 2.0).min(1.0).fract())
            }
            (Some(share), Celebration::BananaRain, _) => {
                (0.03 * bounce(share, 8.0), 0.04 * (share * 4.0 * TAU).sin())
            }
            (None, _, Some(share)) => (0.015 * bounce(share, 4.0), 0.0),
            (None, _, None) => (0.075 * self.hop().map_or(0.0, |share| bounce(share, 1.0)), 0.0),
        };
        let area = self.plan.monkey.moved(0.0, -lift * self.plan.monkey.h);
        let centre = Point { y: area.y + area.h * 0.62, ..area.centre() };
        scene.posed(Pose { turns, ..Pose::at_rest(centre) }, |scene| {
            scene.picture(self.monkey(self.mood()), area)
        });
    }
}
