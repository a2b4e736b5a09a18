//! The monkey as a coach: asking him, and what he says.

use banana_core::i18n::say;
use banana_core::rules::{Advice, Certainty, Move};

use super::parts::Action;
use crate::game::Game;
use crate::play::coaching;
use crate::view::{Align, Colour, Control, Look, Rect, Scene, TARGET};

/// He offers his help once so many bananas have fallen.
const MISSES_BEFORE_AN_OFFER: usize = 2;

pub fn words(advice: &Advice, game: &Game) -> String {
    let (letter, why) = (game.key_label(advice.key), advice.why());
    match advice.certainty() {
        Certainty::Sure => say!("coach-try", letter = letter, why = why),
        Certainty::Guessing => say!("coach-guess", letter = letter, why = why),
    }
}

pub fn offer(game: &Game) -> Option<String> {
    let is_stuck = game.round().misses() >= MISSES_BEFORE_AN_OFFER;
    (is_stuck && coaching::can_be_asked(&game.attempt)).then(|| say!("coach-offer"))
}

/// While he has advice to give he wears a question mark, and is a button.
pub fn button(scene: &mut Scene, game: &Game) -> Option<Control<Action>> {
    if !coaching::can_be_asked(&game.attempt) {
        return None;
    }
    let mut area = game.plan.monkey;
    area = area.take_bottom((area.h * 0.75).max(TARGET), 0.0);
    area = area.centred(area.w.max(TARGET), area.h);
    let side = (area.w * 0.36).clamp(24.0, 44.0).round();
    let badge = Rect::new(area.right() - side, area.bottom() - side - 2.0, side, side);
    scene.panel(badge, side / 2.0, Colour::WHITE);
    scene.panel(badge.inset(2.0), side / 2.0, Colour::BLUE);
    scene.label("?", badge, Align::Centre, (side * 0.7).floor(), Colour::WHITE);
    Some(Control::new(area, say!("coach"), Look::Region, Action::Make(Move::Advice)))
}
