//! Picks a player: to play, or to be renamed or removed.

use super::new_players;
use crate::app::context::Context;
use crate::app::event::{Effect, Event};
use crate::app::parts::card::{Card, Choice};
use crate::app::screen::{Go, Naming, Page, Screen};
use crate::language::say;
use crate::store::{Player, Roster};
use crate::view::{Colour, Look, Mood, Picture, Sheet, Symbol, View};

pub struct Players {
    purpose: Purpose,
    /// Each is pictured by the monkey in that player's outfit.
    players: Vec<(Player, Picture)>,
    sheet: Sheet,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Edit,
}

pub enum Action {
    Choose(Player),
    Open(Page),
    PasteNames,
    Turn(Sheet),
}

impl Players {
    pub fn new(purpose: Purpose, context: &mut Context) -> Players {
        let mut players = context.session.players();
        // Guest is always there, and cannot be changed.
        players.retain(|player| purpose == Purpose::Play || *player != Player::default());
        let roster: Roster = context.session.home().document().unwrap_or_default();
        let pictured = |player: Player| {
            let mood =
                if player == context.session.player { Mood::Cheering } else { Mood::Waiting };
            let monkey = Picture::Monkey(mood, roster.finery_of(&player).outfit);
            (player, monkey)
        };
        Players {
            purpose,
            players: players.into_iter().map(pictured).collect(),
            sheet: Sheet::default(),
        }
    }
}

impl Screen for Players {
    type Action = Action;

    fn view(&self, context: &Context) -> View<Action> {
        let mut card = Card::new(context, self.back());
        if self.purpose == Purpose::Play {
            let link = |label, page| (label, Look::Button(Colour::WOOD), Action::Open(page));
            let mut buttons = vec![link(say!("new-player"), Page::Name(Naming::NewPlayer))];
            buttons.extend(
                (self.players.len() > 1).then(|| link(say!("edit-players"), Page::EditPlayers)),
            );
            card.footer(buttons);
            card.corner(say!("paste-names"), Colour::WOOD, Symbol::People, Action::PasteNames);
        }
        let action = |player: &Player| match self.purpose {
            Purpose::Play => Action::Choose(player.clone()),
            Purpose::Edit => Action::Open(Page::Player(player.clone())),
        };
        let choice = |(player, picture): &(Player, Picture)| Choice {
            label: player.title(),
            picture: *picture,
            action: action(player),
        };
        card.choices(self.players.iter().map(choice).collect(), self.sheet, Action::Turn);
        card.titled(&if self.purpose == Purpose::Play {
            say!("who-is-playing")
        } else {
            say!("edit-whom")
        })
    }

    fn back(&self) -> Action {
        Action::Open(if self.purpose == Purpose::Play { Page::Menu } else { Page::Players })
    }

    /// A letter turns to the first name that begins with it.
    fn intercept(&mut self, event: &Event, context: &mut Context) -> Option<Go> {
        match event {
            Event::Pasted(text) if !text.contains("://") => Some(new_players::offer(text, context)),
            Event::Typed(letter) => {
                let start = letter.to_lowercase().to_string();
                let first =
                    self.players.iter().position(|(player, _)| player.id().starts_with(&start))?;
                Some(self.act(Action::Turn(Sheet::with_cell(first)), context))
            }
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Choose(player) => {
                context.session.choose_player(player);
                Go::To(Page::Menu)
            }
            Action::Open(page) => Go::To(page),
            Action::PasteNames => {
                context.effects.push(Effect::Paste);
                Go::Stay
            }
            Action::Turn(sheet) => {
                self.sheet = sheet;
                Go::Stay
            }
        }
    }
}
