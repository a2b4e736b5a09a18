//! How a round is shown. None of it is part of the rules.

use banana_core::store::{Appearance, Case, Looks, Support};

use crate::play::Attempt;
use crate::view::{Arrangement, Layout};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub layout: Layout,
    pub looks: Looks,
    pub appearance: Appearance,
    pub support: Support,
    pub celebration: Celebration,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Celebration {
    #[default]
    Confetti,
    Balloons,
    Fireworks,
    BananaRain,
}

impl Default for Style {
    fn default() -> Style {
        Style {
            layout: Layout::CLASSIC,
            looks: Looks::default(),
            appearance: Appearance::default(),
            support: Support::default(),
            celebration: Celebration::default(),
        }
    }
}

impl Style {
    /// The classic scene has no room for a paper or a scoreboard, and its keys are too small for a beginner.
    pub fn suiting(mut self, Attempt { deal, round }: &Attempt) -> Style {
        if (round.is_spelling() || deal.team().is_some() || deal.rules.beginner)
            && self.layout.arrangement == Arrangement::Classic
        {
            self.layout.arrangement = Arrangement::Wide;
        }
        if deal.rules.beginner && self.looks.case == Case::Mixed {
            self.looks.case = Case::Lower;
        }
        self
    }
}

impl Celebration {
    pub fn next(self) -> Celebration {
        match self {
            Celebration::Confetti => Celebration::Balloons,
            Celebration::Balloons => Celebration::Fireworks,
            Celebration::Fireworks => Celebration::BananaRain,
            Celebration::BananaRain => Celebration::Confetti,
        }
    }
}
