//! A postcard of each land, to go straight there.

use std::rc::Rc;

use banana_core::classroom::{Journey, Land};
use banana_core::i18n::say;
use banana_core::rules::Mode;

use super::place_of;
use crate::app::navigation::{Go, MapFocus, Page};
use crate::app::parts::card::{Card, cheerful};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::Session;
use crate::view::{CellSize, Colour, Look, Picture, Sheet, Symbol, Tile, View};

const POSTCARD: CellSize = CellSize { least_width: 136.0, least_height: 104.0, most_height: 240.0 };

pub struct Lands {
    journey: Rc<Journey>,
    sheet: Sheet,
}

pub enum Action {
    Visit(Land),
    FindLevel,
    Turn(Sheet),
}

impl Lands {
    pub fn new(journey: Rc<Journey>) -> Lands {
        Lands { journey, sheet: Sheet::default() }
    }
}

impl Screen for Lands {
    type Action = Action;
    type Model = Session;

    fn view(&self, _: &Session, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let look = Look::Labelled(Colour::BLUE, Symbol::Chart);
        card.footer(vec![(Mode::Placement.to_string(), look, Action::FindLevel)]);
        let monkey_s = self.journey.stops[self.journey.next].land();
        let postcards = self.journey.lands().enumerate().map(|(index, (land, stops))| {
            let done = stops.iter().filter(|stop| stop.is_done).count();
            let tile = Tile {
                colour: cheerful(index),
                picture: Picture::Postcard(place_of(land, ui)),
                caption: Some(say!("sheet", number = done, count = stops.len())),
                badge: (land == monkey_s).then_some(Symbol::Play),
            };
            (land.name(), Look::Tile(tile), Action::Visit(land))
        });
        card.fill(postcards.collect(), POSTCARD, self.sheet, Action::Turn);
        card.titled(&say!("lands"))
    }

    fn act(&mut self, action: Action, session: &mut Session, _: &mut Ui) -> Go {
        match action {
            Action::Visit(land) => Go::To(Page::Map(MapFocus::Land(land))),
            Action::FindLevel => {
                session.find_level();
                Go::NextWord
            }
            Action::Turn(sheet) => {
                self.sheet = sheet;
                Go::Stay
            }
        }
    }
}
