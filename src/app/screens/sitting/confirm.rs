//! Asks a child whether the name that was tapped is their own.

use banana_core::i18n::say;
use banana_core::store::Player;

use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::Session;
use crate::play::sitting::{self, Stage};
use crate::view::{Colour, Look, Mood, Picture, Prose, Symbol, View};

pub struct Confirm {
    pub pupil: Player,
    pub stage: Stage,
}

impl Screen for Confirm {
    type Action = Go;
    type Model = Session;

    fn view(&self, session: &Session, ui: &Ui) -> View<Go> {
        let mut card = Card::new(ui);
        card.footer(vec![
            (say!("task-not-me"), Look::Labelled(Colour::WOOD, Symbol::Cross), Go::Back),
            (
                say!("task-is-me"),
                Look::Labelled(Colour::GREEN, Symbol::Tick),
                Go::Sit(self.pupil.clone()),
            ),
        ]);
        let is_test = session.task.as_ref().is_some_and(|held| held.task.mode.is_test());
        let remark = match self.stage {
            Stage::Partway(Some(number)) => Some(say!("task-goes-on", number = number)),
            Stage::Partway(None) => Some(say!("task-goes-on-learning")),
            Stage::Finished if is_test => Some(say!("task-resit")),
            Stage::Finished | Stage::NotBegun => None,
        };
        let monkey = Picture::Monkey(Mood::Waiting, None);
        card.body = card.body.at_most(680.0, 380.0);
        card.scene.picture(monkey, monkey.fitted_in(card.body.take_top(card.body.h * 0.45, 0.0)));
        Prose::new(say!("task-are-you", name = self.pupil.title()), 52.0, Colour::GREEN)
            .then(remark, 24.0, Colour::INK)
            .draw(&mut card.scene, card.body);
        card.titled(&sitting::title(session))
    }

    fn act(&mut self, next: Go, _: &mut Session, _: &mut Ui) -> Go {
        next
    }
}
