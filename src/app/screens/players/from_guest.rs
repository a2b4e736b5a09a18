//! Asks a new player whether Guest's rounds and treasures are theirs.

use banana_core::classroom::{Class, Progress};
use banana_core::i18n::say;
use banana_core::store::{Name, Player, Purpose, Store};

use super::joining;
use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{Colour, Look, Sheet, Symbol, View};

pub struct FromGuest {
    name: Name,
    question: String,
    sheet: Sheet,
}

pub enum Action {
    Take,
    Leave,
    Turn(Sheet),
}

impl FromGuest {
    pub fn new(name: Name, progress: &mut Progress) -> FromGuest {
        let guest = progress.stats(&Player::default());
        let question =
            say!("guest-question", rounds = guest.rounds, bananas = guest.savings().bananas);
        FromGuest { name, question, sheet: Sheet::default() }
    }
}

impl Screen for FromGuest {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        let look = |colour, symbol, caption| Look::Described(colour, Some(symbol), caption);
        // The keyboard lands on the first answer, so that is the one which takes nothing from Guest.
        let answers = vec![
            (
                say!("guest-leave"),
                look(Colour::BLUE, Symbol::Plus, say!("guest-leave-caption")),
                Action::Leave,
            ),
            (
                say!("guest-take"),
                look(Colour::GREEN, Symbol::Gift, say!("guest-take-caption")),
                Action::Take,
            ),
        ];
        let mut card = Card::new(ui);
        card.ask(self.question.clone(), answers, self.sheet, Action::Turn);
        card.titled(self.name.as_str())
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        match action {
            Action::Take => {
                let added = Class::new(store).add_from_guest(&self.name);
                ui.if_saved(added, Purpose::Players, store, |player, _| Go::ContinueAs(player))
            }
            Action::Leave => joining::enter(Class::new(store).add(&self.name), store, ui),
            Action::Turn(sheet) => {
                self.sheet = sheet;
                Go::Stay
            }
        }
    }
}
