//! The keyboard, the pointer and the clipboard in the table.

use std::time::Duration;

use banana_core::i18n::say;
use banana_core::link::Link;
use banana_core::words::{OR, SAY};
use banana_reader::{ListSource, Query};

use super::action::Addition;
use super::plan::Plan;
use super::state::Editor;
use super::table::Cell;
use crate::app::event::{EditKey, Event, Reach};
use crate::app::navigation::Go;
use crate::app::parts::caret::Caret;
use crate::app::screen::Keystroke;
use crate::app::shell::double_click::Change;
use crate::app::ui::Ui;
use crate::view::{Point, Step};

impl Editor {
    /// Returns `None` for an event that is for the controls.
    pub(super) fn receive(&mut self, event: &Event, ui: &mut Ui) -> Option<Go> {
        let plan = self.plan(ui);
        let top = self.showing(&plan).start as f32;
        match *event {
            Event::Scroll(distance) => {
                self.scroll_to(top + self.top.fract() + distance / plan.row_height, &plan)
            }
            Event::Click(point) => self.click(point, &plan, ui.elapsed)?,
            Event::Drag { from, to } => self.drag(from, to, &plan),
            Event::Step(step) => self.step(step)?,
            Event::Selected(ref characters) => {
                self.move_caret(|caret, text| *caret = Caret::over_characters(characters, text))
            }
            Event::Edit(key) => self.edit_key(key, &plan, ui),
            Event::Pasted(ref text) => return self.paste(text),
            // The selection is still there to be seen.
            Event::Copied => {}
            _ => return None,
        }
        Some(Go::Stay)
    }

    pub(super) fn press_key(&mut self, key: Keystroke, ui: &mut Ui) -> Go {
        let end = self.table.rows().len();
        match (key, self.open.map(|(cell, _)| cell)) {
            (Keystroke::Character(character), _) => self.insert(&character.to_string()),
            (Keystroke::Text(new), Some(_)) => self.type_in(|caret, old| caret.replace(&new, old)),
            (Keystroke::Backspace, Some(Cell::Word(row))) if self.is_empty(row) && row > 0 => {
                if row < end {
                    self.table.edit(row..row + 1, Vec::new());
                }
                self.open_cell(Cell::Word(row - 1));
            }
            (Keystroke::Backspace, Some(_)) => {
                self.type_in(|caret, text| caret.erase(Reach::Left, text))
            }
            (Keystroke::Enter, None) => return self.play(ui),
            (Keystroke::Enter, Some(Cell::Name)) if end == 0 => self.open_cell(Cell::Word(0)),
            (Keystroke::Enter, Some(Cell::Name | Cell::Rule)) => self.close_cell(),
            (Keystroke::Enter, Some(Cell::Word(row) | Cell::Hint(row))) if row == end => {
                return self.play(ui);
            }
            (Keystroke::Enter, Some(Cell::Word(row) | Cell::Hint(row))) => {
                self.open_cell(Cell::Word(row + 1))
            }
            _ => {}
        }
        Go::Stay
    }

    pub(super) fn insert(&mut self, new: &str) {
        self.type_in(|caret, text| caret.insert(new, text));
    }

    /// Opens the word's cell with a bar at its end, for the addition to follow.
    pub(super) fn extend_word(&mut self, addition: Addition, ui: &mut Ui) {
        let (start, advice) = match addition {
            Addition::Spelling => ("", say!("other-spelling-how")),
            Addition::Pronunciation => (SAY, say!("say-as-how")),
        };
        match self.open_row().filter(|&row| !self.table.text(Cell::Word(row)).trim().is_empty()) {
            Some(row) => {
                self.open_cell(Cell::Word(row));
                self.insert(&[OR, start].concat());
            }
            None => ui.notice = Some(advice),
        }
    }

    fn is_empty(&self, row: usize) -> bool {
        self.table.text(Cell::Word(row)).is_empty() && self.table.text(Cell::Hint(row)).is_empty()
    }

    /// Tab leads out of the table at either end.
    fn step(&mut self, step: Step) -> Option<()> {
        let cell = self.open?.0;
        let end = self.table.rows().len();
        let next = match (step, cell) {
            (Step::Left | Step::Right, _) => {
                let reach = if step == Step::Left { Reach::Left } else { Reach::Right };
                self.move_caret(|caret, text| caret.go(reach, text));
                return Some(());
            }
            (Step::Up, Cell::Rule) => return Some(()),
            (Step::Up | Step::Previous, Cell::Word(0)) | (Step::Up, Cell::Name | Cell::Hint(0)) => {
                Cell::Name
            }
            (Step::Up, Cell::Word(row)) => Cell::Word(row - 1),
            (Step::Up, Cell::Hint(row)) | (Step::Previous, Cell::Word(row)) => Cell::Hint(row - 1),
            (Step::Down | Step::Next, Cell::Name | Cell::Rule) => Cell::Word(0),
            (Step::Down, Cell::Word(row)) => Cell::Word(end.min(row + 1)),
            (Step::Down, Cell::Hint(row)) => Cell::Hint(end.min(row + 1)),
            (Step::Next, Cell::Word(row)) if row < end => Cell::Hint(row),
            (Step::Next, Cell::Hint(row)) if row < end => Cell::Word(row + 1),
            (Step::Previous, Cell::Hint(row)) => Cell::Word(row),
            (Step::Next | Step::Previous, _) => {
                self.close_cell();
                return None;
            }
        };
        self.open_cell(next);
        Some(())
    }

    fn move_caret(&mut self, change: impl FnOnce(&mut Caret, &str)) {
        if let Some((cell, caret)) = &mut self.open {
            change(caret, self.table.text(*cell));
        }
    }

    pub(super) fn edit_key(&mut self, key: EditKey, plan: &Plan, ui: &mut Ui) {
        let top = self.showing(plan).start as f32;
        let page = plan.page() as f32;
        match key {
            EditKey::Move(Reach::Start) if self.open.is_none() => self.scroll_to(0.0, plan),
            EditKey::Move(Reach::End) if self.open.is_none() => self.scroll_to(f32::MAX, plan),
            EditKey::Undo | EditKey::Redo => {
                let before = self.table.rows().len();
                let Some(row) =
                    (if key == EditKey::Undo { self.table.undo() } else { self.table.redo() })
                else {
                    return;
                };
                let stays = |cell: &Cell| {
                    cell.row().is_none_or(|open| {
                        open == row && before.abs_diff(self.table.rows().len()) <= 1
                    })
                };
                match self.open.map(|(cell, _)| cell).filter(stays) {
                    Some(cell) => self.open_cell(cell),
                    None => self.close_cell(),
                }
                self.bring_into_view(row, plan);
            }
            EditKey::PageUp => self.scroll_to(top - page, plan),
            EditKey::PageDown => self.scroll_to(top + page, plan),
            _ if self.open.is_some() => self.type_in(|caret, text| caret.press(key, text, ui)),
            _ => {}
        }
    }

    fn click(&mut self, point: Point, plan: &Plan, time: Duration) -> Option<()> {
        let showing = self.showing(plan);
        self.drag = None;
        if plan.is_on_scrollbar(point) {
            let handle = plan.handle(showing.clone(), self.row_count());
            if !(handle.y..handle.bottom()).contains(&point.y) {
                self.drag_handle(handle.centre(), point, plan);
            }
            return Some(());
        }
        // A row that is left out shows its reason, which has controls of its own.
        let is_plain =
            |&row: &usize| self.table.fault(row).is_none() || self.open_row() == Some(row);
        let cells =
            showing.clone().filter(is_plain).flat_map(|row| [Cell::Word(row), Cell::Hint(row)]);
        let cell = cells
            .chain([self.top_cell()])
            .find(|&cell| plan.area_of(cell, showing.start).contains(point))?;
        let is_double = self.double_click.is_completed_by(point, time);
        self.double_click.begin(Change::Control, point, time);
        if self.open.is_none_or(|(open, _)| open != cell) {
            self.open_cell(cell);
            self.move_caret(|caret, _| *caret = Caret::default());
        }
        self.move_caret(|caret, text| {
            caret.click(point.x, text, plan.slot_of(cell, showing.start));
            if is_double {
                caret.select_word(text);
            }
        });
        Some(())
    }

    fn drag(&mut self, from: Point, to: Point, plan: &Plan) {
        let top = self.showing(plan).start;
        let cell =
            self.open.map(|(cell, _)| cell).filter(|&cell| plan.area_of(cell, top).contains(from));
        if plan.is_on_scrollbar(from) {
            self.drag_handle(from, to, plan);
        } else if let Some(cell) = cell.filter(|_| self.drag.is_none_or(|(start, _)| start != from))
        {
            self.move_caret(|caret, text| caret.drag(to.x, text, plan.slot_of(cell, top)));
        } else if plan.rows.contains(from) {
            let top = self.top_when_dragged(from, plan) + (from.y - to.y) / plan.row_height;
            self.scroll_to(top, plan);
        }
    }

    fn drag_handle(&mut self, from: Point, to: Point, plan: &Plan) {
        let free = plan.scrollbar.h - plan.handle(self.showing(plan), self.row_count()).h;
        let hidden = self.row_count().saturating_sub(plan.page()) as f32;
        let top = self.top_when_dragged(from, plan) + (to.y - from.y) / free.max(1.0) * hidden;
        self.scroll_to(top.round(), plan);
    }

    fn top_when_dragged(&mut self, from: Point, plan: &Plan) -> f32 {
        let top = self.showing(plan).start as f32;
        self.drag.take_if(|(start, _)| *start != from);
        self.drag.get_or_insert((from, top)).1
    }

    /// One line goes into the open cell. More, or a row of words with commas, are read as a list, whose rows are added.
    fn paste(&mut self, text: &str) -> Option<Go> {
        let is_one_cell = !text.trim().contains(['\n', '\r', '\t']);
        let is_a_run =
            text.matches(',').count() >= 2 && matches!(self.open, Some((Cell::Word(_), _)));
        if self.open.is_some() && is_one_cell && !is_a_run {
            self.insert(text.trim_matches(['\n', '\r']));
            return Some(Go::Stay);
        }
        if Link::in_pasted(text).is_some() {
            return None;
        }
        let is_blank = self.table.rows().is_empty() && !self.has_work() && self.replaces.is_none();
        Some(Go::read_pasted(
            text,
            if is_blank { Query::Open(ListSource::Clipboard) } else { Query::AddRows },
        ))
    }
}
