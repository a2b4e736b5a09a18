//! A page that asks for one line of text.

use super::text_entry::{TextEntry, Typing};
use crate::app::event::Event;
use crate::app::navigation::Go;
use crate::app::screen::{Keystroke, Screen};
use crate::app::state::Part;
use crate::app::ui::Ui;
use crate::view::View;

pub trait Question {
    type Model: Part;

    fn ask(&self, model: &Self::Model, ui: &Ui) -> View<Typing>;
    fn entry(&mut self) -> &mut TextEntry;
    /// The error says why the answer will not do.
    fn submit(&self, model: &mut Self::Model, ui: &mut Ui) -> Result<Go, String>;
}

impl<Q: Question> Screen for Q {
    type Action = Typing;
    type Model = Q::Model;

    fn view(&self, model: &Q::Model, ui: &Ui) -> View<Typing> {
        self.ask(model, ui)
    }

    fn action_for(&self, key: Keystroke) -> Option<Typing> {
        Typing::of_key(key)
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn holds_input(&self) -> bool {
        true
    }

    fn intercept(&mut self, event: &Event, model: &mut Q::Model, ui: &mut Ui) -> Option<Go> {
        let field = self.ask(model, ui).field?;
        self.entry().receive(event, field.area, ui)
    }

    fn act(&mut self, action: Typing, model: &mut Q::Model, ui: &mut Ui) -> Go {
        match action {
            Typing::Edit(edit) => {
                self.entry().edit(edit);
                self.entry().fault().map_or(Go::Stay, |fault| ui.refuse(fault))
            }
            Typing::Submit => {
                let next = self.entry().fault().map_or_else(|| self.submit(model, ui), Err);
                next.unwrap_or_else(|reason| ui.refuse(reason))
            }
        }
    }
}
