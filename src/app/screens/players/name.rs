//! Asks for a player's name.

use banana_core::classroom::Class;
use banana_core::i18n::say;
use banana_core::store::{Name, Player};
use banana_core::text;

use super::joining;
use crate::app::navigation::{Go, Naming, Page};
use crate::app::parts::question::Question;
use crate::app::parts::text_entry::{TextEntry, Typing, Wording};
use crate::app::ui::Ui;
use crate::play::Session;
use crate::play::sitting::{self, Stage};
use crate::view::{Content, View};

pub struct NameScreen {
    naming: Naming,
    entry: TextEntry,
}

impl NameScreen {
    pub fn new(naming: Naming) -> NameScreen {
        NameScreen { naming, entry: TextEntry::new(Content::Name) }
    }
}

impl Question for NameScreen {
    type Model = Session;

    fn ask(&self, session: &Session, ui: &Ui) -> View<Typing> {
        let title = match self.naming {
            Naming::Joining => say!("new-player"),
            Naming::Sitting => sitting::title(session),
        };
        self.entry.view(Wording { title, request: say!("name-request"), submit: say!("done") }, ui)
    }

    fn entry(&mut self) -> &mut TextEntry {
        &mut self.entry
    }

    fn submit(&self, session: &mut Session, ui: &mut Ui) -> Result<Go, String> {
        let name: Name = self.entry.text().parse()?;
        let built_in = Player::built_in_called(name.as_str());
        let others = Class::new(&session.store).called(&name);
        Ok(match (self.naming, built_in) {
            (Naming::Sitting, None) => sit(&name, &others, session),
            (Naming::Joining, Some(player)) if player.is_guest() => {
                joining::enter(player, &session.store, ui)
            }
            (_, Some(_)) => return Err(say!("name-taken", name = name.as_str())),
            (Naming::Joining, None) if others.is_empty() => joining::add(name, session, ui),
            (Naming::Joining, None) => Go::To(Page::Namesake(name)),
        })
    }
}

/// A name that is known here is confirmed, as if it had been tapped.
fn sit(name: &Name, others: &[Player], session: &Session) -> Go {
    let is_meant = |pupil: &Player| text::folded(&pupil.to_string()) == text::folded(name.as_str());
    let listed = sitting::pupils(session).into_iter().find(|(pupil, _)| is_meant(pupil));
    match listed.or(others.first().map(|other| (other.clone(), Stage::NotBegun))) {
        Some((pupil, stage)) => Go::Instead(Page::ConfirmName(pupil, stage)),
        None => Go::Sit(Class::new(&session.store).add(name)),
    }
}
