//! Starts a new year: first an export, and only then the clearing of what it holds.

use banana_core::classroom;
use banana_core::i18n::say;
use banana_core::store::Purpose;

use crate::app::actions::exports::Exports;
use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{Colour, Emblem, Look, Symbol, View};

pub struct NewYear;

pub enum Action {
    Export,
    Clear,
    Back,
}

impl NewYear {
    /// An earlier export may be gone by now, so it does not count.
    pub fn new(exports: &mut Exports) -> NewYear {
        exports.forget();
        NewYear
    }
}

impl Screen for NewYear {
    type Action = Action;
    type Model = Exports;

    fn view(&self, exports: &Exports, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let export = (say!("export"), Look::Labelled(Colour::GREEN, Symbol::Up), Action::Export);
        // Export keeps its place, so that a second press of it clears nothing.
        let advice = match exports.saved() {
            None => {
                card.footer(vec![
                    export,
                    (say!("not-now"), Look::Button(Colour::WOOD), Action::Back),
                ]);
                say!("new-year-advice")
            }
            Some(saved) => {
                card.footer(vec![
                    export,
                    (say!("clear-results"), Look::Button(Colour::RED), Action::Clear),
                ]);
                say!("new-year-check", count = saved.rounds.len())
            }
        };
        card.explain(Emblem::Sunshine, advice);
        card.titled(&say!("new-year"))
    }

    fn act(&mut self, action: Action, exports: &mut Exports, ui: &mut Ui) -> Go {
        match (action, exports.saved()) {
            (Action::Export, _) => exports.export(ui),
            (Action::Clear, Some(saved)) => {
                let cleared = classroom::start_new_year(&exports.store, saved);
                ui.if_saved(cleared, Purpose::NewYear, &exports.store, |(), ui| {
                    ui.notice = Some(say!("new-year-started", count = saved.rounds.len()));
                    Go::Back
                })
            }
            (Action::Back, _) | (Action::Clear, None) => Go::Back,
        }
    }
}
