//! Spelling as a screen: which key does what.

use banana_core::words::Tempo;

use super::state::{Action, SpellScreen};
use crate::app::event::Event;
use crate::app::gameplay::Gameplay;
use crate::app::navigation::{Go, Page};
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::view::View;

impl Screen for SpellScreen {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, play: &Gameplay, ui: &Ui) -> View<Action> {
        self.page(play, ui)
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        match key {
            Keystroke::Character('?') => Some(Action::Listen(Tempo::Usual)),
            Keystroke::Character(character) => Some(Action::Type(character)),
            Keystroke::Backspace => Some(Action::Erase),
            Keystroke::Enter => Some(Action::Onward),
            Keystroke::Escape => Some(Action::Open(Page::Menu)),
            Keystroke::Text(_) => None,
        }
    }

    /// Typing takes the focus off any button, so that Space and Enter then belong to the word.
    fn intercept(&mut self, event: &Event, play: &mut Gameplay, ui: &mut Ui) -> Option<Go> {
        let Event::Typed(character @ '!'..) = *event else { return None };
        Some(self.act(self.action_for(Keystroke::Character(character))?, play, ui))
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        self.carry_out(action, play, ui)
    }
}
