//! Picks who is to play.

use banana_core::classroom::Class;
use banana_core::i18n::say;
use banana_core::store::{Player, Store};

use super::joining;
use crate::app::event::Event;
use crate::app::navigation::{Go, Naming, Page};
use crate::app::parts::card::{Card, Choice};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{Colour, Look, Mood, Picture, Sheet, Symbol, View};

pub struct Players {
    /// Each player is pictured by the monkey in their outfit.
    players: Vec<(Player, Picture)>,
    sheet: Sheet,
}

pub enum Action {
    Choose(Player),
    NewPlayer,
    Turn(Sheet),
}

impl Players {
    pub fn new(class: &Class, playing: &Player) -> Players {
        let roster = class.census().roster;
        let mut players = roster.pupils();
        players.retain(|player| !roster.is_removed(player.id) && !roster.is_unconfirmed(player.id));
        players.push(Player::default());
        Player::sort(&mut players);
        let pictured = |player: Player| {
            let mood = if player == *playing { Mood::Cheering } else { Mood::Waiting };
            let monkey = Picture::Monkey(mood, roster.preferences_of(&player).appearance().outfit);
            (player, monkey)
        };
        Players { players: players.into_iter().map(pictured).collect(), sheet: Sheet::default() }
    }
}

impl Screen for Players {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let look = Look::Labelled(Colour::GREEN, Symbol::Plus);
        card.footer(vec![(say!("new-player"), look, Action::NewPlayer)]);
        let choice = |(player, picture): &(Player, Picture)| Choice {
            label: player.title(),
            picture: *picture,
            action: Action::Choose(player.clone()),
        };
        card.choices(self.players.iter().map(choice).collect(), self.sheet, Action::Turn);
        card.titled(&say!("who-is-playing"))
    }

    /// A letter turns to the first name that begins with it.
    fn intercept(&mut self, event: &Event, store: &mut Store, ui: &mut Ui) -> Option<Go> {
        let Event::Typed(letter) = event else { return None };
        let start = letter.to_lowercase().to_string();
        let first = self
            .players
            .iter()
            .position(|(player, _)| player.title().to_lowercase().starts_with(&start))?;
        Some(self.act(Action::Turn(Sheet::with_cell(first)), store, ui))
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        match action {
            Action::Choose(player) => joining::enter(player, store, ui),
            Action::NewPlayer => Go::To(Page::Name(Naming::Joining)),
            Action::Turn(sheet) => {
                self.sheet = sheet;
                Go::Stay
            }
        }
    }
}
