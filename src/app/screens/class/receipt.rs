//! Tells what was taken in, where any of it is not to be seen, and which links could not be read.

use banana_core::classroom::{Class, Receipt};
use banana_core::i18n::say;
use banana_core::library::{self, Library};
use banana_core::store::{Purpose, Store};

use crate::app::navigation::{Go, Page};
use crate::app::parts::card::Card;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{CellSize, Colour, Look, Prose, Sheet, Symbol, View};

const REMARK: CellSize = CellSize { least_width: 400.0, least_height: 54.0, most_height: 64.0 };
/// A note is two sentences, where a fault is one.
const LONG_REMARK: CellSize = CellSize { least_height: 100.0, most_height: 120.0, ..REMARK };

pub struct ReceiptScreen(pub Receipt, pub Sheet);

pub enum Action {
    Open(Page),
    CheckNames,
    MergeNamesakes,
    BringBackLists,
    Turn(Sheet),
}

impl Screen for ReceiptScreen {
    type Action = Action;
    type Model = Store;

    fn view(&self, store: &Store, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let Receipt { summary, notes, faults, namesakes, deleted, .. } = &self.0;
        let marks = Look::Labelled(Colour::GREEN, Symbol::Chart);
        let mut buttons = vec![(say!("markbook"), marks, Action::Open(Page::Markbook))];
        if !Class::new(store).roster().unconfirmed().is_empty() {
            buttons
                .insert(0, (say!("check-names"), Look::Button(Colour::ORANGE), Action::CheckNames));
        }
        if !namesakes.is_empty() {
            buttons.push((
                say!("merge-namesakes"),
                Look::Button(Colour::PURPLE),
                Action::MergeNamesakes,
            ));
        }
        card.footer(buttons);
        if !deleted.is_empty() {
            card.footer(vec![(
                say!("bring-back-lists"),
                Look::Labelled(Colour::WOOD, Symbol::Undo),
                Action::BringBackLists,
            )]);
        }
        let remarks = notes.iter().map(|note| (note, Colour::YELLOW.towards(Colour::WHITE, 0.45)));
        let remarks =
            Vec::from_iter(remarks.chain(
                faults.iter().map(|fault| (fault, Colour::RED.towards(Colour::WHITE, 0.85))),
            ));
        let share = if remarks.is_empty() { 1.0 } else { 0.45 };
        let room = card.body.take_top(card.body.h * share, 4.0);
        Prose::new(summary, 26.0, Colour::INK).draw(&mut card.scene, room);
        let size = if notes.is_empty() { REMARK } else { LONG_REMARK };
        for (area, (remark, colour)) in card.arrange(remarks, size, self.1, Action::Turn) {
            card.scene.panel(area, 10.0, colour);
            Prose::new(remark, 18.0, Colour::INK)
                .draw(&mut card.scene, area.centred(area.w - 16.0, area.h));
        }
        card.titled(&say!("taken-in"))
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        match action {
            Action::Open(page) => Go::To(page),
            Action::CheckNames => Go::Instead(Page::WhoIs),
            Action::MergeNamesakes => {
                let merged = Class::new(store).merge(&self.0.namesakes);
                let count = self.0.namesakes.len();
                ui.if_saved(merged, Purpose::Players, store, |(), ui| {
                    ui.notice = Some(say!("namesakes-merged", count = count));
                    Go::Instead(Page::Class)
                })
            }
            Action::BringBackLists => {
                let restored = library::bring_back(&Library::new(store), &self.0.deleted);
                ui.if_saved(restored, Purpose::Lists, store, |(), _| {
                    Go::ReadAhead(Go::Instead(Page::Lists).into())
                })
            }
            Action::Turn(sheet) => {
                self.1 = sheet;
                Go::Stay
            }
        }
    }
}
