//! Spelling as a screen: which key does what.

use super::state::{Action, SpellScreen};
use crate::app::context::Context;
use crate::app::event::Event;
use crate::app::screen::{Go, Keystroke, Page, Screen};
use crate::view::View;
use crate::words::Tempo;

impl Screen for SpellScreen {
    type Action = Action;

    fn view(&self, context: &Context) -> View<Action> {
        self.page(context)
    }

    fn back(&self) -> Action {
        Action::Open(Page::Menu)
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        match key {
            Keystroke::Character('?') => Some(Action::Listen(Tempo::Usual)),
            Keystroke::Character(character) => Some(Action::Type(character)),
            Keystroke::Backspace => Some(Action::Erase),
            Keystroke::Enter => Some(Action::Onward),
            Keystroke::Escape | Keystroke::Text(_) => None,
        }
    }

    /// Typing takes the focus off any button, so that Space and Enter then belong to the word.
    fn intercept(&mut self, event: &Event, context: &mut Context) -> Option<Go> {
        let Event::Typed(character @ '!'..) = *event else { return None };
        Some(self.act(self.action_for(Keystroke::Character(character))?, context))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        self.carry_out(action, context)
    }
}
