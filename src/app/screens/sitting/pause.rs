//! What Menu opens during a task.

use banana_core::i18n::say;

use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::Session;
use crate::view::{Colour, Emblem, Look, Symbol, View};

pub struct Pause;

impl Screen for Pause {
    type Action = Go;
    type Model = Session;

    fn view(&self, session: &Session, ui: &Ui) -> View<Go> {
        let mut card = Card::new(ui);
        card.footer(vec![
            (say!("task-go-on"), Look::Labelled(Colour::GREEN, Symbol::Play), Go::Back),
            (say!("task-stop"), Look::Button(Colour::WOOD), Go::NextChild),
        ]);
        card.explain(Emblem::Clipboard, say!("task-pause", name = session.profile.player.title()));
        card.titled(&session.deck.list().title_for_child())
    }

    fn act(&mut self, next: Go, _: &mut Session, _: &mut Ui) -> Go {
        next
    }
}
