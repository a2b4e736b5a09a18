//! Asks whether a name means a player who is here already, or another child.

use banana_core::classroom::Class;
use banana_core::i18n::say;
use banana_core::store::{Name, Player};

use super::joining;
use crate::app::navigation::{Go, Naming};
use crate::app::parts::card::Card;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::Session;
use crate::view::{Colour, Look, Sheet, Symbol, View};

pub struct Namesake {
    name: Name,
    naming: Naming,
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
    pub fn new(name: Name, naming: Naming, class: &Class) -> Namesake {
        let census = class.census();
        let others = census.roster.called(name.as_str()).into_iter();
        let others = others.map(|other| (other.clone(), census.rounds_of(other.id))).collect();
        Namesake { name, naming, others, sheet: Sheet::default() }
    }
}

impl Screen for Namesake {
    type Action = Action;
    type Model = Session;

    fn view(&self, _: &Session, ui: &Ui) -> View<Action> {
        let name = self.name.as_str();
        let is_renaming = matches!(self.naming, Naming::Renaming(_));
        let same = |(other, rounds): &(Player, usize)| {
            let label = if is_renaming {
                say!("merge-with", name = other.title())
            } else {
                say!("player", player = other.title())
            };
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
        match (action, &self.naming) {
            (Action::Same(other), Naming::Renaming(old)) => {
                joining::merge(old.clone(), other, &session.store, ui)
            }
            (Action::Same(other), Naming::Joining) => joining::enter(other, &session.store, ui),
            (Action::Another, Naming::Renaming(old)) => {
                joining::rename(old, &self.name, &session.store, ui)
            }
            (Action::Another, Naming::Joining) => joining::add(self.name.clone(), session, ui),
            (Action::Turn(sheet), _) => {
                self.sheet = sheet;
                Go::Stay
            }
            (_, Naming::Sitting) => Go::Back,
        }
    }
}
