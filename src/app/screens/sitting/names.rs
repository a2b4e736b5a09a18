//! A task between two children: the names to tap, and Hand in or how far the work has got.

use banana_core::classroom::Results;
use banana_core::i18n::say;
use banana_core::store::Player;

use crate::app::actions::results;
use crate::app::navigation::{Go, Naming, Page};
use crate::app::parts::card::{Card, cheerful};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::sitting::{self, Stage};
use crate::play::{Delivery, Session};
use crate::view::{Align, Colour, Emblem, Look, Sheet, Symbol, View};

pub struct Names {
    pupils: Vec<(Player, Stage)>,
    has_work: bool,
    sheet: Sheet,
}

pub enum Action {
    Open(Page),
    HandIn,
    Turn(Sheet),
}

impl Names {
    pub fn new(session: &Session, ui: &Ui) -> Names {
        let results = session
            .task
            .as_ref()
            .filter(|held| !held.is_from_school())
            .map(|held| Results::to_hand_in(&held.tasks(), &session.store, ui.now.date));
        let has_work = results.is_some_and(|all| !all.is_ok_and(|all| all.is_empty()));
        Names { pupils: sitting::pupils(session), has_work, sheet: Sheet::default() }
    }

    fn footer(&self) -> Vec<(String, Look, Action)> {
        let label =
            if self.pupils.is_empty() { say!("task-type-name") } else { say!("task-other-name") };
        let typing = (
            label,
            Look::Labelled(Colour::WOOD, Symbol::Keyboard),
            Action::Open(Page::Name(Naming::Sitting)),
        );
        let hand_in =
            (say!("hand-in"), Look::Labelled(Colour::PURPLE, Symbol::Share), Action::HandIn);
        [typing].into_iter().chain(self.has_work.then_some(hand_in)).collect()
    }
}

impl Screen for Names {
    type Action = Action;
    type Model = Session;

    fn view(&self, session: &Session, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui).without_back();
        card.corner(say!("task-leave"), Colour::WOOD, Symbol::Lock, Action::Open(Page::LeaveTask));
        match session.delivery() {
            Some(Delivery::Server(status)) => card.tell_status(status),
            Some(Delivery::HandIn) | None => card.footer(self.footer()),
        }
        if self.pupils.is_empty() {
            card.explain(Emblem::NameTag, say!("name-request"));
        } else if card.body.h > 240.0 {
            let line = card.body.take_top(30.0, card.gap);
            card.scene.label(&say!("task-tap-name"), line, Align::Centre, 26.0, Colour::GREEN);
        }
        let button = |(at, (pupil, stage)): (usize, &(Player, Stage))| {
            let look = match stage {
                Stage::NotBegun => Look::Button(cheerful(at)),
                Stage::Partway(_) => Look::Labelled(Colour::YELLOW, Symbol::HalfFull),
                Stage::Finished => Look::Labelled(Colour::SAND, Symbol::Tick),
            };
            (pupil.title(), look, Action::Open(Page::ConfirmName(pupil.clone(), *stage)))
        };
        card.buttons(
            self.pupils.iter().enumerate().map(button).collect(),
            self.sheet,
            Action::Turn,
        );
        card.titled(&sitting::title(session))
    }

    fn holds_input(&self) -> bool {
        true
    }

    fn refresh(&mut self, session: &mut Session, ui: &mut Ui) {
        *self = Names { sheet: self.sheet, ..Names::new(session, ui) };
    }

    fn back(&mut self, _: &mut Session) -> Go {
        Go::Stay
    }

    fn act(&mut self, action: Action, session: &mut Session, ui: &mut Ui) -> Go {
        match action {
            Action::Open(page) => Go::To(page),
            Action::HandIn => results::hand_in(session, ui),
            Action::Turn(sheet) => {
                self.sheet = sheet;
                Go::Stay
            }
        }
    }
}
