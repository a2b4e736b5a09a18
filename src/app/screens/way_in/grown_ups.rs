//! The one door to all that is not play.

use banana_core::i18n::say;

use crate::app::DeskPage;
use crate::app::navigation::{Go, Page};
use crate::app::parts::card::{Card, DESCRIBED};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::Session;
use crate::view::{Colour, Look, Sheet, Symbol, View};

#[derive(Default)]
pub struct GrownUps(Sheet);

pub enum Action {
    Follow(Go),
    Turn(Sheet),
}

impl Screen for GrownUps {
    type Action = Action;
    type Model = Session;

    fn view(&self, session: &Session, ui: &Ui) -> View<Action> {
        let progress = DeskPage::Progress(session.profile.player.id);
        let rows = [
            (
                say!("desk"),
                say!("teachers-desk-caption"),
                Colour::GREEN,
                Symbol::Chart,
                Go::Desk(DeskPage::ThisWeek),
            ),
            (
                say!("word-lists"),
                say!("word-lists-caption"),
                Colour::BLUE,
                Symbol::Pencil,
                Go::Desk(DeskPage::Lists),
            ),
            (
                say!("progress"),
                say!("progress-caption"),
                Colour::PURPLE,
                Symbol::Up,
                Go::Desk(progress),
            ),
            (
                say!("teams"),
                say!("teams-caption"),
                Colour::ORANGE,
                Symbol::Play,
                Go::To(Page::Teams),
            ),
            (
                say!("settings"),
                say!("settings-caption"),
                Colour::WOOD,
                Symbol::Sliders,
                Go::To(Page::Options),
            ),
        ];
        let rows = rows.map(|(label, caption, colour, symbol, next)| {
            (label, Look::Described(colour, Some(symbol), caption), Action::Follow(next))
        });
        let mut card = Card::new(ui);
        card.fill(rows.into(), DESCRIBED, self.0, Action::Turn);
        card.titled(&say!("grown-ups"))
    }

    fn act(&mut self, action: Action, _: &mut Session, _: &mut Ui) -> Go {
        match action {
            Action::Follow(next) => next,
            Action::Turn(sheet) => {
                self.0 = sheet;
                Go::Stay
            }
        }
    }
}
