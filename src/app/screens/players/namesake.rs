//! Asks whether a name means a player who is here already, or another child.

use banana_core::classroom::Class;
use banana_core::i18n::say;
use banana_core::store::{Name, Player};

use super::joining;
use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::Session;
use crate::view::{Colour, Look, Sheet, Symbol, View};

pub struct Namesake {
    name: Name,

    /// Each player has the number of their rounds.
    others: Vec<(Player, usize)>,
    sheet: Sheet,
}

pub enum Action {
    Same(Player),
    Another,
    Turn(Sheet),
}

impl Namesake {
    pub fn new(name: Name, class: &Class) -> Namesake {
        let census = class.census();
        let others = census.roster.called(name.as_str()).into_iter();
        let others = others.map(|other| (other.clone(), census.rounds_of(other.id))).collect();
        Namesake { name, others, sheet: Sheet::default() }
    }
}

impl Screen for Namesake {
    type Action = Action;
    type Model = Session;

    fn view(&self, _: &Session, ui: &Ui) -> View<Action> {
        let name = self.name.as_str();

        let same = |(other, rounds): &(Player, usize)| {
            let label = say!("player", player = other.title());
            let look = Look::Described(
                Colour::BLUE,
                Some(Symbol::Tick),
                say!("rounds-played", count = rounds),
            );
            (label, look, Action::Same(other.clone()))
        };
        let another =
            Look::Described(Colour::GREEN, Some(Symbol::Plus), say!("another-child-caption"));
        let answers =
            self.others.iter().map(same).chain([(say!("another-child"), another, Action::Another)]);
        let mut card = Card::new(ui);
        card.ask(say!("name-taken", name = name), answers.collect(), self.sheet, Action::Turn);
        card.titled(&say!("same-name"))
    }

    fn act(&mut self, action: Action, session: &mut Session, ui: &mut Ui) -> Go {
        match action {
            Action::Same(other) => joining::enter(other, &session.store, ui),
            Action::Another => joining::add(self.name.clone(), session, ui),
            Action::Turn(sheet) => {
                self.sheet = sheet;
                Go::Stay
            }
        }
    }
}
