//! The editor as a screen: what each action does.

use banana_core::store::Row;
use banana_core::words::Topic;

use super::action::{Action, Question};
use super::picker::Picker;
use super::state::Editor;
use super::table::Cell;
use crate::app::event::{EditKey, Event};
use crate::app::navigation::Go;
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::view::View;

impl Screen for Editor {
    type Action = Action;
    type Model = ();

    fn view(&self, _: &(), ui: &Ui) -> View<Action> {
        self.picker.as_ref().map_or_else(|| self.page(ui), |picker| picker.view(ui))
    }

    fn back(&mut self, _: &mut ()) -> Go {
        if self.picker.take().is_some() { Go::Within } else { self.leave() }
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        let is_in_cell = self.open.is_some() && !self.table.rows().is_empty();
        match key {
            _ if self.picker.is_some() => None,
            Keystroke::Escape => is_in_cell.then_some(Action::CloseCell),
            key => Some(Action::Key(key)),
        }
    }

    fn takes_text(&self) -> bool {
        self.picker.is_none() && self.open.is_some()
    }

    fn intercept(&mut self, event: &Event, _: &mut (), ui: &mut Ui) -> Option<Go> {
        if let Event::Read(answer) = event {
            let answer = answer.as_ref().as_ref().ok()?;
            return self.keeping_up(ui, |editor, ui| editor.take_answer(answer, ui));
        }
        let is_passing = matches!(event, Event::Pointer(_) | Event::Focus(_));
        if self.picker.is_some() || is_passing {
            return None;
        }
        self.keeping_up(ui, |editor, ui| editor.receive(event, ui))
    }

    fn is_on_inner_page(&self) -> bool {
        self.picker.is_some()
    }

    fn holds_input(&self) -> bool {
        true
    }

    fn act(&mut self, action: Action, _: &mut (), ui: &mut Ui) -> Go {
        let asked = self.picker.as_ref().map(|picker| picker.question);
        match self.keeping_up(ui, |editor, ui| editor.carry_out(action, ui)) {
            Go::Stay if asked != self.picker.as_ref().map(|picker| picker.question) => Go::Within,
            next => next,
        }
    }
}

impl Editor {
    fn keeping_up<T>(&mut self, ui: &mut Ui, act: impl FnOnce(&mut Editor, &mut Ui) -> T) -> T {
        let revision = self.table.revision;
        let outcome = act(self, ui);
        if self.table.revision != revision {
            self.keep_draft();
        }
        // Following the open cell may have scrolled the table, which is to stay so.
        self.top = self.showing(&self.plan(ui)).start as f32 + self.top.fract();
        outcome
    }

    fn carry_out(&mut self, action: Action, ui: &mut Ui) -> Go {
        let plan = self.plan(ui);
        let picker = self.picker.take();
        match action {
            Action::Open(cell) => self.open_cell(cell),
            Action::Key(key) => return self.press_key(key, ui),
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
            Action::Undo => self.edit_key(EditKey::Undo, &plan, ui),
            Action::PageUp => self.edit_key(EditKey::PageUp, &plan, ui),
            Action::PageDown => self.edit_key(EditKey::PageDown, &plan, ui),
            Action::FindLeftOut => {
                let showing = self.showing(&plan);
                let mut onward = (showing.end..self.row_count()).chain(0..showing.end);
                if let Some(row) = onward.find(|&row| self.table.fault(row).is_some()) {
                    self.bring_into_view(row, &plan);
                }
            }
            Action::DismissDoubt => self.is_doubt_dismissed = true,
            // The picker stays until the reader has answered.
            Action::Offer(Question::About(Topic::Format)) => {
                self.picker = picker;
                return self.try_formats();
            }
            Action::Read(options) => {
                self.picker = picker;
                return self.read_again(options);
            }
            Action::Offer(question) => self.picker = Some(Picker::new(question, &self.table)),
            Action::Turn(sheet) => self.picker = picker.map(|picker| picker.turned_to(sheet)),
            Action::KeepReading => {}
            Action::SetLanguage(language) => return self.set_language(language),
            Action::SetListSettings(list_settings) => self.set_list_settings(list_settings),
            Action::Insert(letter) => self.insert(&letter.to_string()),
            Action::Extend(addition) => self.extend_word(addition, ui),
            Action::SaveParts => return self.save_parts(ui),
            Action::Save => return self.save(ui),
            Action::Play => return self.play(ui),
            Action::CloseCell => self.close_cell(),
        }
        Go::Stay
    }

    /// The row goes under the open one, or else at the end.
    fn add_row(&mut self) {
        let end = self.table.rows().len();
        let at = self.open_row().map_or(end, |row| end.min(row + 1));
        if at < end {
            self.table.edit(at..at, vec![Row::default()]);
        }
        self.open_cell(Cell::Word(at));
    }
}
