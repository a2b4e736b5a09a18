//! The names of a class on its tablet, or of the children whose cards a home has.

use banana_core::i18n::say;
use banana_core::store::{Player, Store};
use banana_core::sync::{Room, School};

use crate::app::navigation::{Go, Page};
use crate::app::parts::card::{Card, cheerful};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{Colour, Emblem, Look, Sheet, Symbol, View};

pub struct RoomScreen {
    rooms: Vec<Room>,
    showing: usize,
    sheet: Sheet,
}

pub enum Action {
    Open(Page),
    NextRoom,
    Turn(Sheet),
}

impl RoomScreen {
    pub fn new(store: &Store) -> RoomScreen {
        RoomScreen { rooms: School::of(store).rooms(), showing: 0, sheet: Sheet::default() }
    }
}

impl Screen for RoomScreen {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let Some(Room { class, pupils, status }) = self.rooms.get(self.showing) else {
            return card.titled(&say!("who-is-playing"));
        };
        if self.rooms.len() > 1 {
            card.corner(say!("other-class"), Colour::BLUE, Symbol::People, Action::NextRoom);
        }
        card.tell_status(*status);
        if pupils.is_empty() {
            card.explain(Emblem::NameTag, say!("no-names-yet"));
        }
        let button = |(at, pupil): (usize, &Player)| {
            (pupil.title(), Look::Button(cheerful(at)), Action::Open(Page::Homework(pupil.clone())))
        };
        card.buttons(pupils.iter().enumerate().map(button).collect(), self.sheet, Action::Turn);
        let class = class.clone().filter(|_| self.rooms.len() > 1);
        card.titled(&class.unwrap_or_else(|| say!("who-is-playing")))
    }

    fn holds_input(&self) -> bool {
        true
    }

    fn refresh(&mut self, store: &mut Store, _: &mut Ui) {
        self.rooms = School::of(store).rooms();
        self.showing = self.showing.min(self.rooms.len().saturating_sub(1));
    }

    fn act(&mut self, action: Action, _: &mut Store, _: &mut Ui) -> Go {
        match action {
            Action::Open(page) => return Go::To(page),
            Action::NextRoom => {
                (self.showing, self.sheet) =
                    ((self.showing + 1) % self.rooms.len(), Sheet::default())
            }
            Action::Turn(sheet) => self.sheet = sheet,
        }
        Go::Stay
    }
}
