//! What a screen is.

use super::event::Event;
use super::navigation::Go;
use super::state::{Part, State};
use super::ui::Ui;
use crate::view::View;

/// A screen owns its state, says what its controls are, and acts on them.
pub trait Screen {
    type Action;
    /// The one part of the app's state that it works on.
    type Model: Part;

    fn view(&self, model: &Self::Model, ui: &Ui) -> View<Self::Action>;

    /// What the Back button does, and the browser's.
    fn back(&mut self, _model: &mut Self::Model) -> Go {
        Go::Back
    }

    /// What a key does, when it is not pressing a control. Otherwise Esc goes back.
    fn action_for(&self, _key: Keystroke) -> Option<Self::Action> {
        None
    }

    fn act(&mut self, action: Self::Action, model: &mut Self::Model, ui: &mut Ui) -> Go;

    fn take_key(&mut self, key: Keystroke, model: &mut Self::Model, ui: &mut Ui) -> Go {
        match self.action_for(key.clone()) {
            Some(action) => self.act(action, model, ui),
            None if key == Keystroke::Escape => self.back(model),
            None => Go::Stay,
        }
    }

    /// A screen may take an event before its controls and keystrokes do. With `None`, the event goes on.
    fn intercept(&mut self, _event: &Event, _model: &mut Self::Model, _ui: &mut Ui) -> Option<Go> {
        None
    }

    /// It is called as time passes, for as long as the screen is in front.
    fn advance(&mut self, _model: &mut Self::Model, _ui: &mut Ui) {}

    /// Whether the next frame will differ even if nothing is pressed.
    fn is_moving(&self, _ui: &Ui) -> bool {
        false
    }

    /// Whether Space and pasted text belong to a text field.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether it holds something that was typed or chosen. Any other screen is opened afresh when
    /// it is uncovered, since what it shows may have changed.
    fn holds_input(&self) -> bool {
        false
    }

    /// It is called when the screen is uncovered, so that it can catch up and keep what was typed.
    fn refresh(&mut self, _model: &mut Self::Model, _ui: &mut Ui) {}

    /// Whether Back leads to another page of the same screen.
    fn is_on_inner_page(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Keystroke {
    Character(char),
    /// A real field has changed, and this is all that it now holds.
    Text(String),
    Enter,
    Escape,
    Backspace,
}

/// A screen of any kind, with its actions and its model hidden.
pub trait AnyScreen {
    fn shown(&self, state: &State, ui: &Ui) -> View;
    fn press(&mut self, index: usize, state: &mut State, ui: &mut Ui) -> Go;
    fn press_key(&mut self, key: Keystroke, state: &mut State, ui: &mut Ui) -> Go;
    fn offer(&mut self, event: &Event, state: &mut State, ui: &mut Ui) -> Option<Go>;
    fn go_back(&mut self, state: &mut State) -> Go;
    fn uncover(&mut self, state: &mut State, ui: &mut Ui);
    fn move_on(&mut self, state: &mut State, ui: &mut Ui);
    fn is_animated(&self, ui: &Ui) -> bool;
    fn has_text_field(&self) -> bool;
    fn has_input(&self) -> bool;
    fn has_inner_page_open(&self) -> bool;
}

impl<S: Screen> AnyScreen for S {
    fn shown(&self, state: &State, ui: &Ui) -> View {
        let mut view = self.view(S::Model::of(state), ui).map(drop);
        view.controls.extend(view.back.take());
        view
    }

    fn press(&mut self, index: usize, state: &mut State, ui: &mut Ui) -> Go {
        let model = S::Model::of_mut(state);
        let control = self.view(model, ui).controls.into_iter().nth(index);
        match control {
            Some(control) => self.act(control.action, model, ui),
            // Only the Back button comes after the screen's own controls.
            None => self.back(model),
        }
    }

    fn go_back(&mut self, state: &mut State) -> Go {
        self.back(S::Model::of_mut(state))
    }

    fn press_key(&mut self, key: Keystroke, state: &mut State, ui: &mut Ui) -> Go {
        self.take_key(key, S::Model::of_mut(state), ui)
    }

    fn offer(&mut self, event: &Event, state: &mut State, ui: &mut Ui) -> Option<Go> {
        self.intercept(event, S::Model::of_mut(state), ui)
    }

    fn uncover(&mut self, state: &mut State, ui: &mut Ui) {
        self.refresh(S::Model::of_mut(state), ui);
    }

    fn move_on(&mut self, state: &mut State, ui: &mut Ui) {
        self.advance(S::Model::of_mut(state), ui);
    }

    fn is_animated(&self, ui: &Ui) -> bool {
        self.is_moving(ui)
    }

    fn has_text_field(&self) -> bool {
        self.takes_text()
    }

    fn has_input(&self) -> bool {
        self.holds_input()
    }

    fn has_inner_page_open(&self) -> bool {
        self.is_on_inner_page()
    }
}
