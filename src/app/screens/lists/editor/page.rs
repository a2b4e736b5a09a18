//! Draws the editor around its table: the name, the count, any doubt, and the tools.

use banana_core::i18n::say;

use super::action::{Action, Question};
use super::picker::{self, Offer};
use super::plan::{GAP, Plan};
use super::state::Editor;
use crate::app::parts::card::Card;
use crate::app::parts::narration::narrate;
use crate::app::ui::Ui;
use crate::view::{Align, Arrangement, Colour, Content, Field, Look, Rect, Symbol, TARGET, View};

const LEAST_CHIP: f32 = 130.0;

impl Editor {
    pub(super) fn page(&self, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let prose = self.doubt_prose();
        let plan = Plan::new(&card, ui.style.layout, prose.as_ref());
        let top = self.showing(&plan).start;
        self.add_tools(&mut card, &plan, ui.style.layout.arrangement);

        let count = say!("word-count", count = self.table.words);
        card.scene.label(&count, plan.count, Align::Centre, 24.0, Colour::INK);
        if let (Some(area), Some(prose), Some((text, action))) = (plan.doubt, prose, self.doubt()) {
            card.scene.panel(area, 10.0, Colour::ORANGE);
            card.scene.panel(area.inset(2.0), 8.0, Colour::YELLOW.towards(Colour::WHITE, 0.6));
            prose.draw(&mut card.scene, area.centred(area.w - 16.0, area.h - 4.0));
            card.add(area, text, Look::Region, action);
        }
        card.scene.panel(plan.name, 10.0, Colour::WOOD);
        card.scene.panel(plan.name.inset(2.0), 8.0, Colour::WHITE);
        self.add_cell(&mut card, self.top_cell(), &plan, top);
        self.add_table(&mut card, &plan);

        let field = self.open.map(|(cell, caret)| Field {
            caret: Some(caret.place()),
            area: plan.area_of(cell, top),
            label: super::rows::label_of(cell),
            text: self.table.text(cell).to_owned(),
            content: Content::Cell,
        });
        let left_out =
            (self.table.left_out > 0).then(|| say!("left-out", count = self.table.left_out));
        let said =
            [Some(say!("editor-title")), Some(count), left_out, self.doubt().map(|(text, _)| text)];
        // The name may be what is refused, and in a browser its field lies over everything.
        let notice = Rect { y: plan.name.bottom() + GAP, ..plan.headings };
        View { field, notice, ..card.narrated(narrate(said.iter().flatten())) }
    }

    /// From the bottom up, it adds Save and Play, the icons, and as many topics as there is room for.
    fn add_tools(&self, card: &mut Card<Action>, plan: &Plan, arrangement: Arrangement) {
        let mut room = plan.tools;
        let last = room.take_bottom(TARGET, GAP);
        card.add(
            last.column(1, 2, GAP),
            say!("play"),
            Look::Labelled(Colour::GREEN, Symbol::Play),
            Action::Play,
        );
        card.add(last.column(0, 2, GAP), say!("save"), Look::Button(Colour::BLUE), Action::Save);

        let undo_colour = if self.table.is_changed() { Colour::WOOD } else { Colour::GREY };
        let mut icons = vec![
            (say!("add-row"), Look::Icon(Colour::WOOD, Symbol::Plus), Action::AddRow),
            (say!("undo"), Look::Icon(undo_colour, Symbol::Undo), Action::Undo),
            (
                say!("accented-letters"),
                Look::Icon(Colour::WOOD, Symbol::Accent),
                Action::Offer(Question::Letter),
            ),
        ];
        if self.row_count() > plan.page() {
            icons.push((say!("rows-above"), Look::Icon(Colour::WOOD, Symbol::Up), Action::PageUp));
            icons.push((
                say!("rows-below"),
                Look::Icon(Colour::WOOD, Symbol::Down),
                Action::PageDown,
            ));
        }
        let across = fitting(room.w, TARGET).min(icons.len());
        let lines: Vec<Rect> =
            (0..icons.len().div_ceil(across)).map(|_| room.take_bottom(TARGET, GAP)).collect();
        for (index, (label, look, action)) in icons.into_iter().enumerate() {
            card.add(
                lines[lines.len() - 1 - index / across].column(index % across, across, GAP),
                label,
                look,
                action,
            );
        }

        let left_out = (self.table.left_out > 0).then(|| {
            let label = say!("left-out", count = self.table.left_out);
            (Offer::new(label, false, Action::FindLeftOut), Colour::ORANGE)
        });
        let parts = picker::making_lists(&self.table).map(|offer| (offer, Colour::PURPLE));
        let mut settings = picker::settings(&self.table);
        if self.table.is_in_doubt() {
            settings.extend(picker::rereadings(&self.table));
        }
        let settings = settings.into_iter().map(|offer| (offer, Colour::SAND));
        let mut chips: Vec<_> = parts.into_iter().chain(left_out).chain(settings).collect();
        let most = if arrangement == Arrangement::Tall {
            fitting(room.w, LEAST_CHIP)
        } else {
            fitting(room.h, TARGET)
        };
        chips.truncate(most - 1);
        let more = Offer::new(say!("editor-options"), false, Action::Offer(Question::Topic));
        chips.push((more, Colour::SAND));
        let count = chips.len();
        for (index, (offer, colour)) in chips.into_iter().enumerate() {
            let area = if arrangement == Arrangement::Tall {
                room.column(index, count, GAP)
            } else {
                room.take_top(TARGET, GAP)
            };
            card.add(area, &offer.label, offer.look(colour), offer.action.clone());
        }
    }
}

fn fitting(length: f32, each: f32) -> usize {
    (((length + GAP + 0.01) / (each + GAP)) as usize).max(1)
}
