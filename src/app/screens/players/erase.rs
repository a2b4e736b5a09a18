//! Asks once more before a player is erased for good.

use banana_core::classroom::Class;
use banana_core::i18n::say;
use banana_core::store::{Player, Purpose, Store};

use crate::app::navigation::{Go, Page};
use crate::app::parts::card::Card;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{Colour, Emblem, Look, Symbol, View};

pub struct Erase {
    player: Player,
    rounds: usize,
}

pub enum Action {
    Erase,
    Back,
}

impl Erase {
    pub fn new(player: Player, class: &Class) -> Erase {
        Erase { rounds: class.census().rounds_of(player.id), player }
    }
}

impl Screen for Erase {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        card.footer(vec![
            (say!("keep-player"), Look::Button(Colour::GREEN), Action::Back),
            (say!("erase-now"), Look::Labelled(Colour::RED, Symbol::Bin), Action::Erase),
        ]);
        card.explain(
            Emblem::NameTag,
            say!("erase-question", name = self.player.title(), count = self.rounds),
        );
        card.titled(&say!("erase-player"))
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        let player = self.player.clone();
        match action {
            Action::Back => Go::Back,
            Action::Erase => {
                let erased = Class::new(store).erase(&player);
                ui.if_saved(erased, Purpose::Players, store, |(), ui| {
                    ui.notice = Some(say!("player-erased", name = player.title()));
                    Go::To(Page::EditPlayers)
                })
            }
        }
    }
}
