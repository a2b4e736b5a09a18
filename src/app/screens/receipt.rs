//! Tells what was taken in, and names each link that could not be.

use crate::app::context::Context;
use crate::app::parts::card::Card;
use crate::app::screen::{Go, Page, Screen};
use crate::language::say;
use crate::view::{CellSize, Colour, Look, Prose, Sheet, Symbol, View};

const FAULT: CellSize = CellSize { least_width: 400.0, least_height: 54.0, most_height: 64.0 };

pub struct Receipt {
    pub summary: String,
    pub faults: Vec<String>,
    pub sheet: Sheet,
}

pub enum Action {
    Open(Page),
    Turn(Sheet),
}

impl Screen for Receipt {
    type Action = Action;

    fn view(&self, context: &Context) -> View<Action> {
        let mut card = Card::new(context, self.back());
        card.footer(vec![(
            say!("report"),
            Look::Labelled(Colour::GREEN, Symbol::Chart),
            Action::Open(Page::Report),
        )]);
        let share = if self.faults.is_empty() { 1.0 } else { 0.45 };
        let room = card.body.take_top(card.body.h * share, 4.0);
        Prose::new(&self.summary, 26.0, Colour::INK).draw(&mut card.scene, room);
        for (area, fault) in card.arrange(&self.faults, FAULT, self.sheet, Action::Turn) {
            card.scene.panel(area, 10.0, Colour::RED.towards(Colour::WHITE, 0.85));
            Prose::new(fault, 18.0, Colour::INK)
                .draw(&mut card.scene, area.centred(area.w - 16.0, area.h));
        }
        card.titled(&say!("taken-in"))
    }

    fn back(&self) -> Action {
        Action::Open(Page::Class)
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Go {
        match action {
            Action::Open(page) => return Go::To(page),
            Action::Turn(sheet) => self.sheet = sheet,
        }
        Go::Stay
    }
}
