//! Asks for a player's name.

use crate::app::context::Context;
use crate::app::exchange;
use crate::app::parts::question::Question;
use crate::app::parts::text_entry::{TextEntry, Typing, Wording};
use crate::app::screen::{Go, Naming, Page};
use crate::language::say;
use crate::session::link::HandIn;
use crate::store::{Difficulty, Player};
use crate::view::{Content, View};

pub struct Name {
    naming: Naming,
    entry: TextEntry,
}

impl Name {
    pub fn new(naming: Naming, Context { session, .. }: &Context) -> Name {
        let known = match &naming {
            Naming::Renaming(old) => Some(old),
            Naming::Arrival => Some(&session.player).filter(|&player| *player != Player::default()),
            Naming::NewPlayer | Naming::Signing(_) => None,
        };
        let mut entry = TextEntry::new(Content::Name);
        entry.text = known.map(Player::to_string).unwrap_or_default();
        Name { naming, entry }
    }
}

impl Question for Name {
    fn ask(&self, context: &Context) -> View<Typing> {
        let (title, request) = match &self.naming {
            Naming::NewPlayer => (say!("new-player"), say!("name-request")),
            Naming::Arrival => (context.session.list().title(), say!("name-request")),
            Naming::Signing(_) => (say!("hand-in"), say!("name-request")),
            Naming::Renaming(old) => {
                (say!("rename"), say!("rename-request", name = old.to_string()))
            }
        };
        self.entry.view(Wording { title, request, submit: say!("done") }, context)
    }

    fn entry(&mut self) -> &mut TextEntry {
        &mut self.entry
    }

    fn cancel(&self) -> Go {
        match &self.naming {
            Naming::NewPlayer => Go::To(Page::Players),
            Naming::Renaming(old) => Go::To(Page::Player(old.clone())),
            Naming::Arrival => Go::BackToRound,
            Naming::Signing(_) => Go::To(Page::SetEnd),
        }
    }

    fn submit(&self, Context { session, game, now, .. }: &mut Context) -> Result<Go, String> {
        let name: Player = self.entry.text.parse()?;
        Ok(match &self.naming {
            Naming::NewPlayer => {
                session.choose_player(name);
                Go::To(Page::Menu)
            }
            Naming::Arrival => {
                session.choose_player(name);
                // The whole class plays at the link's difficulty, not at a newcomer's Gentle.
                session.apply_difficulty(Difficulty::default());
                Go::BackToRound
            }
            Naming::Signing(results) => exchange::hand_in(HandIn { name, ..results.clone() }),
            Naming::Renaming(old) => {
                session.rename_player(old, &name, now.time)?;
                if game.deal().player == *old {
                    game.attempt.deal.player = name;
                }
                Go::To(Page::Players)
            }
        })
    }
}
