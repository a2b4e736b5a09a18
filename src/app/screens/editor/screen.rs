//! The editor as a screen: what each action does.

use super::action::Action;
use super::picker::Picker;
use super::state::Editor;
use super::table::Cell;
use crate::app::context::Context;
use crate::app::event::{EditKey, Event};
use crate::app::screen::{Go, Keystroke, Screen};
use crate::store::Row;
use crate::view::View;

impl Screen for Editor {
    type Action = Action;

    fn view(&self, context: &Context) -> View<Action> {
        self.picker.as_ref().map_or_else(|| self.page(context), |picker| picker.view(context))
    }

    fn back(&self) -> Action {
        Action::Escape
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        self.picker.is_none().then_some(Action::Key(key))
    }

    fn takes_text(&self) -> bool {
        self.picker.is_none() && self.open.is_some()
    }

    fn intercept(&mut self, event: &Event, context: &mut Context) -> Option<Go> {
        let is_passing = matches!(event, Event::Pointer(_) | Event::Focus(_));
        if self.picker.is_some() || is_passing {
            return None;
        }
        self.keeping_up(context, |editor, context| editor.receive(event, context))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let asked = self.picker.as_ref().map(|picker| picker.question);
        match self.keeping_up(context, |editor, context| editor.carry_out(action, context)) {
            Go::Stay if asked != self.picker.as_ref().map(|picker| picker.question) => Go::Within,
            next => next,
        }
    }
}

impl Editor {
    fn keeping_up<T>(
        &mut self,
        context: &mut Context,
        act: impl FnOnce(&mut Editor, &mut Context) -> T,
    ) -> T {
        let revision = self.table.revision;
        let outcome = act(self, context);
        if self.table.revision != revision {
            self.keep_draft(context);
        }
        // Following the open cell may have scrolled the table, which is to stay so.
        self.top = self.showing(&self.plan(context)).start as f32 + self.top.fract();
        outcome
    }

    fn carry_out(&mut self, action: Action, context: &mut Context) -> Go {
        let (plan, picker) = (self.plan(context), self.picker.take());
        match action {
            Action::Open(cell) => self.open_cell(cell),
            Action::Key(key) => return self.strike(key, context),
            Action::AddRow => self.add_row(),
            Action::Remove(row) => {
                self.close_cell();
                self.table.edit(row..row + 1, Vec::new());
            }
            Action::TakeIn(at) => {
                let row = self.table.rows()[at].clone();
                let word = row.word.trim_end_matches(':').to_owned();
                self.close_cell();
                self.table.edit(at..at + 1, vec![Row { word, aside: None, ..row }]);
            }
            Action::Swap => self.swap(),
            Action::Undo => self.edit_key(EditKey::Undo, &plan, context),
            Action::PageUp => self.edit_key(EditKey::PageUp, &plan, context),
            Action::PageDown => self.edit_key(EditKey::PageDown, &plan, context),
            Action::FindLeftOut => {
                let showing = self.showing(&plan);
                let mut onward = (showing.end..self.row_count()).chain(0..showing.end);
                if let Some(row) = onward.find(|&row| self.table.fault(row).is_some()) {
                    self.bring_into_view(row, &plan);
                }
            }
            Action::DismissDoubt => self.is_doubt_dismissed = true,
            Action::Offer(question) => self.picker = Some(Picker::new(question, &self.table)),
            Action::Turn(sheet) => self.picker = picker.map(|picker| picker.turned_to(sheet)),
            Action::Read(options) => self.read_again(options, context),
            Action::SetLanguage(language) => self.set_language(language, context),
            Action::SetBorrowing(borrowing) => self.set_borrowing(borrowing),
            Action::Insert(letter) => self.insert(&letter.to_string()),
            Action::Save => return self.save(context),
            Action::Play => return self.play(context),
            Action::Escape if picker.is_some() => {}
            Action::Escape if self.open.is_some() && !self.table.rows().is_empty() => {
                self.close_cell()
            }
            Action::Escape | Action::Leave => return self.leave(context),
        }
        Go::Stay
    }

    /// Under the open row, or else at the end.
    fn add_row(&mut self) {
        let end = self.table.rows().len();
        let at = self.open_row().map_or(end, |row| end.min(row + 1));
        if at < end {
            self.table.edit(at..at, vec![Row::default()]);
        }
        self.open_cell(Cell::Word(at));
    }
}
