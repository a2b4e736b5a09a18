//! A hint that is too long for its place in the round, in full.

use crate::app::context::Context;
use crate::app::parts::card::Card;
use crate::app::screen::{Go, Screen};
use crate::language::say;
use crate::view::{Colour, Prose, View};

pub struct Hint(pub String);

pub struct Back;

impl Screen for Hint {
    type Action = Back;

    fn view(&self, context: &Context) -> View<Back> {
        let mut card = Card::new(context, Back);
        Prose::new(&self.0, 28.0, Colour::INK)
            .pictured(context.game.deal().picture())
            .draw(&mut card.scene, card.body);
        card.titled(&say!("hint"))
    }

    fn back(&self) -> Back {
        Back
    }

    fn act(&mut self, _: Back, _: &mut Context) -> Go {
        Go::BackToRound
    }
}
