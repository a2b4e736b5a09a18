//! What a teacher does with a whole class.

use crate::app::context::Context;
use crate::app::parts::card::Card;
use crate::app::screen::{Go, Page, Screen};
use crate::language::say;
use crate::view::{CellSize, Colour, Look, Sheet, Symbol, View};

const ROW: CellSize = CellSize { least_width: 260.0, least_height: 56.0, most_height: 110.0 };

#[derive(Default)]
pub struct Class(Sheet);

pub enum Action {
    Open(Page),
    Turn(Sheet),
}

impl Screen for Class {
    type Action = Action;

    fn view(&self, context: &Context) -> View<Action> {
        let look = |colour, symbol, caption| Look::Described(colour, Some(symbol), caption);
        let rows = [(
            say!("teams"),
            look(Colour::ORANGE, Symbol::People, say!("teams-caption")),
            Action::Open(Page::Teams),
        )];
        let mut card = Card::new(context, self.back());
        for (area, (label, look, action)) in card.arrange(rows, ROW, self.0, Action::Turn) {
            card.add(area, label, look, action);
        }
        card.titled(&say!("class"))
    }

    fn back(&self) -> Action {
        Action::Open(Page::Menu)
    }

    fn act(&mut self, action: Action, _context: &mut Context) -> Go {
        match action {
            Action::Open(page) => return Go::To(page),
            Action::Turn(sheet) => self.0 = sheet,
        }
        Go::Stay
    }
}
