//! Class: the way to tasks, the register, teams and exports.

use banana_core::i18n::say;
use banana_core::store::{Purpose, Saving, Store};
use banana_core::words::File;
use banana_reader::Query;

use crate::app::actions::exports::Exports;
use crate::app::actions::results;
use crate::app::event::{Effect, Event};
use crate::app::navigation::{Go, Page};
use crate::app::parts::card::{Card, DESCRIBED};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{Colour, Look, Prose, Sheet, Symbol, View};

#[derive(Default)]
pub struct ClassMenu {
    awaited: Option<Wanted>,
    sheet: Sheet,
}

/// What the clipboard or the next file was asked for, so that neither is taken for a word list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Results,
    Export,
}

pub enum Action {
    Open(Page),
    Ask(Wanted),
    Export,
    Turn(Sheet),
}

/// How safe the record is.
fn safety(store: &Store, ui: &Ui) -> Prose {
    let exported = match store.settings().exported {
        Some(date) => say!("last-exported", date = date.to_string()),
        None => say!("never-exported"),
    };
    // The notice of a failure is given once, and a child may have tapped it away.
    let warning = match store.saving(Purpose::Round) {
        Saving::Refused(_) => Some(say!("results-unsaved")),
        Saving::Done | Saving::UnderWay => {
            ui.host.may_clear_storage().then(|| say!("may-be-cleared"))
        }
    };
    Prose::new(exported, 17.0, Colour::WOOD).then(warning, 17.0, Colour::RED)
}

impl Screen for ClassMenu {
    type Action = Action;
    type Model = Exports;

    fn view(&self, exports: &Exports, ui: &Ui) -> View<Action> {
        let row = |label, colour, symbol, caption, action| {
            (label, Look::Described(colour, Some(symbol), caption), action)
        };
        let scan = row(
            say!("scan"),
            Colour::PURPLE,
            Symbol::Camera,
            say!("scan-caption"),
            Action::Open(Page::Scan(None)),
        );
        let mut rows = vec![
            row(
                say!("tasks"),
                Colour::TEAL,
                Symbol::Task,
                say!("tasks-caption"),
                Action::Open(Page::Tasks),
            ),
            row(
                say!("register"),
                Colour::BLUE,
                Symbol::People,
                say!("register-caption"),
                Action::Open(Page::Register(None)),
            ),
        ];
        rows.extend(ui.host.has_camera().then_some(scan));
        rows.extend([
            row(
                say!("paste-results"),
                Colour::PURPLE,
                Symbol::Tick,
                say!("paste-results-caption"),
                Action::Ask(Wanted::Results),
            ),
            row(
                say!("teams"),
                Colour::ORANGE,
                Symbol::Play,
                say!("teams-caption"),
                Action::Open(Page::Teams),
            ),
            row(say!("export"), Colour::WOOD, Symbol::Up, say!("export-caption"), Action::Export),
            row(
                say!("import"),
                Colour::WOOD,
                Symbol::Down,
                say!("import-caption"),
                Action::Ask(Wanted::Export),
            ),
            row(
                say!("new-year"),
                Colour::WOOD,
                Symbol::Calendar,
                say!("new-year-caption"),
                Action::Open(Page::NewYear),
            ),
        ]);
        let mut card = Card::new(ui);
        let safety = safety(&exports.store, ui);
        let room = card.body.take_bottom(safety.height(card.body.w) + 4.0, card.gap);
        safety.draw(&mut card.scene, room);
        card.fill(rows, DESCRIBED, self.sheet, Action::Turn);
        card.titled(&say!("class"))
    }

    fn intercept(&mut self, event: &Event, exports: &mut Exports, ui: &mut Ui) -> Option<Go> {
        let store = &exports.store;
        Some(match (event, self.awaited?) {
            (Event::Pasted(text), Wanted::Results) => results::take_in_pasted(text, store, ui),
            (Event::Dropped { name, bytes }, Wanted::Export) => {
                results::take_in_file(File::new(name, bytes), Query::FindResults)
            }
            _ => return None,
        })
    }

    fn act(&mut self, action: Action, exports: &mut Exports, ui: &mut Ui) -> Go {
        match action {
            Action::Open(page) => return Go::To(page),
            Action::Export => return exports.export(ui),
            Action::Ask(wanted) => {
                self.awaited = Some(wanted);
                ui.effects.push(if wanted == Wanted::Export {
                    Effect::OpenFile
                } else {
                    Effect::Paste
                });
            }
            Action::Turn(sheet) => self.sheet = sheet,
        }
        Go::Stay
    }
}
