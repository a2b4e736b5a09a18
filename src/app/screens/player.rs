//! Renames or removes one player.

use crate::app::context::Context;
use crate::app::parts::card::Card;
use crate::app::screen::{Go, Naming, Page, Screen};
use crate::language::say;
use crate::store::Player;
use crate::view::{Colour, Emblem, Look, View};

pub struct EditPlayer(pub Player);

pub enum Action {
    Rename,
    Remove,
    Back,
}

impl Screen for EditPlayer {
    type Action = Action;

    fn view(&self, context: &Context) -> View<Action> {
        let mut card = Card::new(context, Action::Back);
        card.footer(vec![
            (say!("rename"), Look::Button(Colour::BLUE), Action::Rename),
            (say!("remove"), Look::Button(Colour::RED), Action::Remove),
        ]);
        card.explain(Emblem::NameTag, say!("edit-player-advice"));
        card.titled(&self.0.to_string())
    }

    fn back(&self) -> Action {
        Action::Back
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Rename => Go::To(Page::Name(Naming::Renaming(self.0.clone()))),
            Action::Remove => {
                context.session.remove_player(&self.0, context.now.time);
                context.notice = Some(say!("player-removed", name = self.0.title()));
                Go::To(Page::Players)
            }
            Action::Back => Go::To(Page::EditPlayers),
        }
    }
}
