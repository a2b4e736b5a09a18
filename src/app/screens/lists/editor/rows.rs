//! Draws the editor's table. Only the rows that show are looked at, however many there are.

use banana_core::i18n::say;
use banana_core::text::{self, font};
use banana_core::words::{SkipReason, Topic};

use super::action::{Action, Question};
use super::plan::{Plan, RowPlan};
use super::state::Editor;
use super::table::Cell;
use crate::app::parts::card::Card;
use crate::view::{Align, Colour, Control, Look, Rect, SMALLEST_TEXT, Symbol, TARGET};

/// No cell has room for more.
const LONGEST_SHOWN: usize = 120;
const LEFT_OUT: Colour = Colour::rgb(255, 226, 208);
const PLACEHOLDER: Colour = Colour::rgb(128, 112, 96);
const BORROWED: Colour = Colour::BLUE;

pub fn label_of(cell: Cell) -> String {
    match cell {
        Cell::Name => say!("list-name"),
        Cell::Rule => say!("list-rule"),
        Cell::Word(row) => say!("cell-word", row = row + 1),
        Cell::Hint(row) => say!("cell-hint", row = row + 1),
    }
}

impl Editor {
    pub(super) fn add_table(&self, card: &mut Card<Action>, plan: &Plan) {
        self.add_headings(card, plan);
        let showing = self.showing(plan);
        card.scene.panel(plan.rows.inset(-1.0), 3.0, Colour::SAND.towards(Colour::WOOD, 0.3));
        for below in 0..plan.page() {
            let row = showing.start + below;
            let parts = plan.row(below);
            let fault = self.table.fault(row);
            let colour = if fault.is_some() { LEFT_OUT } else { Colour::WHITE };
            card.scene.panel(
                Rect { h: parts.whole.h - f32::from(below + 1 < plan.page()), ..parts.whole },
                0.0,
                colour,
            );
            if !showing.contains(&row) {
                continue;
            }
            if let Some(area) = parts.number {
                card.scene.label(
                    &(row + 1).to_string(),
                    area.inset(2.0),
                    Align::Centre,
                    SMALLEST_TEXT,
                    PLACEHOLDER,
                );
            }
            match fault.filter(|_| self.open_row() != Some(row)) {
                Some(reason) => self.add_left_out(card, row, reason, &parts, plan),
                None => {
                    card.scene.panel(Rect { w: 1.0, ..parts.hint }, 0.0, Colour::SAND);
                    self.add_cell(card, Cell::Word(row), plan, showing.start);
                    self.add_cell(card, Cell::Hint(row), plan, showing.start);
                }
            }
            if row < self.table.rows().len() {
                card.scene.symbol(Symbol::Bin, parts.remove.centred(20.0, 20.0), Colour::WOOD);
                let remove = Control::new(
                    parts.remove,
                    say!("remove-row", row = row + 1),
                    Look::Region,
                    Action::Remove(row),
                );
                card.push(
                    remove
                        .remarking(text::excerpt(self.table.text(Cell::Word(row)), LONGEST_SHOWN)),
                );
            }
        }
        if showing.len() < self.row_count() {
            card.scene.panel(plan.scrollbar.inset(1.0), 6.0, Colour::SAND);
            card.scene.panel(plan.handle(showing, self.row_count()).inset(1.0), 6.0, Colour::WOOD);
        }
    }

    /// Where there are columns to pick from, the headings are the buttons for that.
    fn add_headings(&self, card: &mut Card<Action>, plan: &Plan) {
        let RowPlan { word, mut hint, remove, .. } = plan.divide(plan.headings);
        hint.w += remove.w;
        if self.table.is_in_doubt() {
            let swap = hint.take_right(if plan.is_wide() { 110.0 } else { TARGET }, 4.0);
            let look = Look::symbol_in(swap, Colour::SAND, Symbol::Swap);
            card.add(swap, say!("swap"), look, Action::Swap);
        }
        let can_pick =
            self.table.about.import.as_ref().is_some_and(|import| import.offers(Topic::WordColumn));
        for (area, label, topic) in [
            (Rect { w: word.w - 4.0, ..word }, say!("heading-words"), Topic::WordColumn),
            (hint, say!("heading-hints"), Topic::HintColumn),
        ] {
            if can_pick {
                let button = Control::new(
                    area,
                    label,
                    Look::Labelled(Colour::SAND, Symbol::Down),
                    Action::Offer(Question::About(topic)),
                );
                card.push(button.remarking(say!("choose-column")));
            } else {
                card.scene.label(
                    &label,
                    area.centred(area.w - 16.0, area.h),
                    Align::Left,
                    18.0,
                    Colour::WOOD,
                );
            }
        }
    }

    pub(super) fn add_cell(&self, card: &mut Card<Action>, cell: Cell, plan: &Plan, top: usize) {
        let area = plan.area_of(cell, top);
        let slot = plan.slot_of(cell, top);
        let text = self.table.text(cell);
        if text.is_empty() && [Cell::Rule, Cell::Word(self.table.rows().len())].contains(&cell) {
            let request =
                if cell == Cell::Rule { say!("type-a-rule") } else { say!("type-a-word") };
            let area = Rect { x: slot.area.x + 4.0, w: slot.area.w - 4.0, ..slot.area };
            card.scene.label(&request, area, Align::Left, slot.size - 2.0, PLACEHOLDER);
        }
        if let Some((_, caret)) = self.open.filter(|&(open, _)| open == cell) {
            card.scene.ring(area, if cell.row().is_none() { 10.0 } else { 5.0 }, 3.0, Colour::BLUE);
            return caret.draw(&mut card.scene, text, slot);
        }
        let hinted = if let Cell::Hint(row) = cell { Some(row) } else { None };
        let borrowed = hinted.and_then(|row| self.table.borrowed_hint(row));
        let mut room = slot.area;
        if let Some(picture) = hinted.and_then(|row| self.table.borrowed_picture(row)) {
            card.scene.illustration(picture, room.take_left((room.h - 4.0).min(36.0), 6.0));
        }
        let (text, colour) = match &borrowed {
            Some(hint) => (hint.clone(), BORROWED),
            None => (text::excerpt(text, LONGEST_SHOWN), Colour::INK),
        };
        card.scene.label(
            &font::shorten(&text, slot.size, room.w),
            room,
            Align::Left,
            slot.size,
            colour,
        );
        let remark = match borrowed {
            Some(hint) => Some(say!("borrowed-hint", hint = hint)),
            None => Some(text).filter(|text| !text.is_empty()),
        };
        card.push(
            Control::new(area, label_of(cell), Look::Region, Action::Open(cell)).remarking(remark),
        );
    }

    fn add_left_out(
        &self,
        card: &mut Card<Action>,
        at: usize,
        reason: SkipReason,
        parts: &RowPlan,
        plan: &Plan,
    ) {
        let row = &self.table.rows()[at];
        let text = text::excerpt(
            if row.word.trim().is_empty() { &row.hint } else { &row.word },
            LONGEST_SHOWN,
        );
        let mut area = Rect { w: parts.word.w + parts.hint.w, ..parts.word };
        let button = area.take_right(if plan.is_wide() { 84.0 } else { TARGET }, 0.0);
        let mut inside = area.centred(area.w - 16.0, area.h - 4.0);
        let word = if plan.is_wide() {
            inside.take_left(parts.word.w - 16.0, 16.0)
        } else {
            inside.take_top(inside.h / 2.0, 0.0)
        };
        let reason = reason.in_brief();
        card.scene.label(&font::shorten(&text, 16.0, word.w), word, Align::Left, 16.0, PLACEHOLDER);
        card.scene.label(
            &reason,
            inside,
            Align::Left,
            15.0,
            Colour::RED.towards(Colour::INK, 0.25),
        );
        let whole = Control::new(
            area,
            label_of(Cell::Word(at)),
            Look::Region,
            Action::Open(Cell::Word(at)),
        );
        card.push(whole.remarking(say!("row-left-out", text = &text, reason = reason)));

        let (label, symbol, action) = match row.aside {
            Some(_) => (say!("take-in"), Symbol::Plus, Action::TakeIn(at)),
            None => (say!("fix"), Symbol::Pencil, Action::Open(Cell::Word(at))),
        };
        // It is drawn smaller than it is, or those of two rows would touch.
        let face = card.scene.raised_panel(button.inset(4.0), 8.0, Colour::TEAL);
        if plan.is_wide() {
            card.scene.label(&label, face.inset(3.0), Align::Centre, 16.0, Colour::WHITE);
        } else {
            card.scene.symbol(symbol, face.centred(20.0, 20.0), Colour::WHITE);
        }
        card.push(Control::new(button, label, Look::Region, action).remarking(text));
    }
}
