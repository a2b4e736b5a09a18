//! Picks a player: to play, to be changed, or to be merged with.

use banana_core::classroom::Class;
use banana_core::i18n::say;
use banana_core::store::{Player, Store};

use super::joining;
use crate::app::actions::register;
use crate::app::event::Event;
use crate::app::navigation::{Go, Naming, Page};
use crate::app::parts::card::{Card, Choice};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{Colour, Emblem, Look, Mood, Picture, Sheet, Symbol, View};

pub struct Players {
    purpose: PickFor,
    /// Each player has a label, and is pictured by the monkey in their outfit.
    players: Vec<(Player, String, Picture)>,
    sheet: Sheet,
}

#[derive(PartialEq)]
pub enum PickFor {
    Play,
    Edit,
    Merge(Player),
}

pub enum Action {
    Choose(Player),
    NewPlayer,
    Turn(Sheet),
}

impl Players {
    pub fn new(purpose: PickFor, class: &Class, playing: &Player) -> Players {
        let roster = class.census().roster;
        let mut players = roster.pupils();
        match &purpose {
            PickFor::Play => players.push(Player::default()),
            PickFor::Merge(merged) => players.retain(|player| player != merged),
            PickFor::Edit => {}
        }
        // A player who is removed or in doubt can still be changed.
        let is_hidden =
            |player: &Player| roster.is_removed(player.id) || roster.is_unconfirmed(player.id);
        players.retain(|player| purpose == PickFor::Edit || !is_hidden(player));
        players.sort_by_cached_key(|player| (roster.is_removed(player.id), player.sort_key()));
        let pictured = |player: Player| {
            let mood = if player == *playing { Mood::Cheering } else { Mood::Waiting };
            let monkey = Picture::Monkey(mood, roster.preferences_of(&player).appearance().outfit);
            let label = if roster.is_removed(player.id) {
                say!("removed-player", name = player.title())
            } else {
                player.title()
            };
            (player, label, monkey)
        };
        let players = players.into_iter().map(pictured).collect();
        Players { purpose, players, sheet: Sheet::default() }
    }
}

impl Screen for Players {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        if !matches!(self.purpose, PickFor::Merge(_)) {
            let look = Look::Labelled(Colour::GREEN, Symbol::Plus);
            card.footer(vec![(say!("new-player"), look, Action::NewPlayer)]);
        }
        if self.players.is_empty() {
            card.explain(Emblem::NameTag, say!("no-players"));
        }
        let choice = |(player, label, picture): &(Player, String, Picture)| Choice {
            label: label.clone(),
            picture: *picture,
            action: Action::Choose(player.clone()),
        };
        card.choices(self.players.iter().map(choice).collect(), self.sheet, Action::Turn);
        card.titled(&match &self.purpose {
            PickFor::Play => say!("who-is-playing"),
            PickFor::Edit => say!("edit-whom"),
            PickFor::Merge(player) => say!("merge-whom", name = player.title()),
        })
    }

    /// A letter turns to the first name that begins with it.
    fn intercept(&mut self, event: &Event, store: &mut Store, ui: &mut Ui) -> Option<Go> {
        match event {
            Event::Pasted(text) if !text.contains("://") => Some(register::offer(text, ui)),
            Event::Typed(letter) => {
                let start = letter.to_lowercase().to_string();
                let first = self
                    .players
                    .iter()
                    .position(|(_, label, _)| label.to_lowercase().starts_with(&start))?;
                Some(self.act(Action::Turn(Sheet::with_cell(first)), store, ui))
            }
            _ => None,
        }
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        match action {
            Action::Choose(player) => match &self.purpose {
                PickFor::Play => joining::enter(player, store, ui),
                PickFor::Edit => Go::To(Page::Player(player)),
                PickFor::Merge(merged) => joining::merge(merged.clone(), player, store, ui),
            },
            Action::NewPlayer => Go::To(Page::Name(Naming::Joining)),
            Action::Turn(sheet) => {
                self.sheet = sheet;
                Go::Stay
            }
        }
    }
}
