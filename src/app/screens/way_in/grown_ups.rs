//! The one door to all that is not play.

use banana_core::i18n::say;

use crate::app::actions::links;
use crate::app::navigation::{Go, Page, Visitor};
use crate::app::parts::card::{Card, DESCRIBED};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::Session;
use crate::view::{Colour, Look, Sheet, Symbol, View};

#[derive(Default)]
pub struct GrownUps(Sheet);

pub enum Action {
    Open(Page),
    Share,
    Turn(Sheet),
}

impl Screen for GrownUps {
    type Action = Action;
    type Model = Session;

    fn view(&self, _: &Session, ui: &Ui) -> View<Action> {
        use Action::Open;
        let course = Page::Course(Visitor::GrownUp);
        let rows = [
            (
                say!("progress"),
                say!("progress-caption"),
                Colour::GREEN,
                Symbol::Up,
                Open(Page::Progress),
            ),
            (
                say!("markbook"),
                say!("markbook-caption"),
                Colour::GREEN,
                Symbol::Chart,
                Open(Page::Markbook),
            ),
            (
                say!("word-lists"),
                say!("word-lists-caption"),
                Colour::BLUE,
                Symbol::Pencil,
                Open(Page::Lists),
            ),
            (say!("course"), say!("course-caption"), Colour::BLUE, Symbol::Printer, Open(course)),
            (say!("class"), say!("class-caption"), Colour::PURPLE, Symbol::Task, Open(Page::Class)),
            (
                say!("players"),
                say!("players-caption"),
                Colour::PURPLE,
                Symbol::People,
                Open(Page::EditPlayers),
            ),
            (say!("share"), say!("share-caption"), Colour::WOOD, Symbol::Share, Action::Share),
            (
                say!("settings"),
                say!("settings-caption"),
                Colour::WOOD,
                Symbol::Sliders,
                Open(Page::Options),
            ),
        ];
        let rows = rows.map(|(label, caption, colour, symbol, action)| {
            (label, Look::Described(colour, Some(symbol), caption), action)
        });
        let mut card = Card::new(ui);
        card.fill(rows.into(), DESCRIBED, self.0, Action::Turn);
        card.titled(&say!("grown-ups"))
    }

    fn act(&mut self, action: Action, session: &mut Session, _: &mut Ui) -> Go {
        match action {
            Action::Open(page) => Go::To(page),
            Action::Share => links::share_list(&session.deck.list().clone(), session),
            Action::Turn(sheet) => {
                self.0 = sheet;
                Go::Stay
            }
        }
    }
}
