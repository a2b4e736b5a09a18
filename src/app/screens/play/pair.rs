//! Two players say who they are.

use banana_core::i18n::say;
use banana_core::store::Name;

use super::scoreboard::colour_of;
use crate::app::navigation::{Go, Page};
use crate::app::parts::card::Card;
use crate::app::parts::question::Question;
use crate::app::parts::text_entry::{TextEntry, Typing, Wording};
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::play::{Seat, Session};
use crate::view::{Colour, Content, Look, Picture, Symbol, Tile, View};

pub struct Pair;

pub enum Action {
    Name(Seat),
    Start,
}

impl Pair {
    pub fn new(session: &mut Session) -> Pair {
        session.begin_duel();
        Pair
    }
}

impl Screen for Pair {
    type Action = Action;
    type Model = Session;

    fn view(&self, session: &Session, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        card.footer(vec![(
            say!("start"),
            Look::Labelled(Colour::GREEN, Symbol::Play),
            Action::Start,
        )]);
        let row = card.body.at_most(720.0, 360.0);
        for (at, seat) in Seat::BOTH.into_iter().enumerate() {
            let tile = Tile {
                colour: colour_of(seat.team()),
                picture: seat.team().mascot().map_or(Picture::Star, Picture::Word),
                caption: Some(say!("pair-name")),
                badge: Some(Symbol::Pencil),
            };
            let name = session.lineup.name_of(seat);
            card.add(
                row.column(at, Seat::BOTH.len(), card.gap),
                name,
                Look::Tile(tile),
                Action::Name(seat),
            );
        }
        card.titled(&say!("two-players"))
    }

    fn back(&mut self, session: &mut Session) -> Go {
        session.lineup.end_duel();
        Go::Back
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        (key == Keystroke::Enter).then_some(Action::Start)
    }

    fn act(&mut self, action: Action, _: &mut Session, _: &mut Ui) -> Go {
        match action {
            Action::Name(seat) => Go::To(Page::SeatName(seat)),
            Action::Start => Go::Instead(Page::Secret),
        }
    }
}

/// The name lasts for this game only, so a visitor does not join the class.
pub struct SeatName {
    seat: Seat,
    entry: TextEntry,
}

impl SeatName {
    pub fn new(seat: Seat) -> SeatName {
        SeatName { seat, entry: TextEntry::new(Content::Name) }
    }
}

impl Question for SeatName {
    type Model = Session;

    fn ask(&self, _: &Session, ui: &Ui) -> View<Typing> {
        let title = self.seat.to_string();
        self.entry.view(Wording { title, request: say!("name-request"), submit: say!("done") }, ui)
    }

    fn entry(&mut self) -> &mut TextEntry {
        &mut self.entry
    }

    fn submit(&self, session: &mut Session, _: &mut Ui) -> Result<Go, String> {
        let name: Name = self.entry.text().parse()?;
        session.lineup.give_name(self.seat, name.to_string());
        Ok(Go::Back)
    }
}
