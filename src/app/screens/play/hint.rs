//! A hint that is too long for its place in the round, in full.

use std::convert::Infallible;

use banana_core::i18n::say;
use banana_core::words::Illustration;

use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{Colour, Prose, View};

pub struct Hint {
    pub text: String,
    pub picture: Option<Illustration>,
}

impl Screen for Hint {
    type Action = Infallible;
    type Model = ();

    fn view(&self, _: &(), ui: &Ui) -> View<Infallible> {
        let mut card = Card::new(ui);
        Prose::new(&self.text, 28.0, Colour::INK)
            .pictured(self.picture)
            .draw(&mut card.scene, card.body);
        card.titled(&say!("hint"))
    }

    fn act(&mut self, action: Infallible, _: &mut (), _: &mut Ui) -> Go {
        match action {}
    }
}
