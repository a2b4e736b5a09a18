//! The end of Find my level: where to begin, and no score.

use banana_core::i18n::say;
use banana_core::teaching::placement::Level;

use crate::app::actions::{choosing, results};
use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::play::Session;
use crate::view::{Colour, Look, Mood, Picture, Prose, Symbol, View};

pub struct LevelScreen {
    level: Option<Level>,
    was_seen: bool,
}

pub enum Action {
    Begin,
    NextChild,
    HandIn,
}

impl LevelScreen {
    /// In a class nobody is shown a level, since the next child can see the screen.
    pub fn new(session: &mut Session) -> LevelScreen {
        let placings = session.stats().placement.clone();
        LevelScreen {
            level: placings.level.filter(|_| session.task.is_none()),
            was_seen: placings.was_seen,
        }
    }
}

impl Screen for LevelScreen {
    type Action = Action;
    type Model = Session;

    fn view(&self, session: &Session, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        card.footer(vec![match &session.task {
            None => {
                (say!("homework-start"), Look::Labelled(Colour::GREEN, Symbol::Play), Action::Begin)
            }
            Some(held) if held.is_from_school() => {
                (say!("done"), Look::Labelled(Colour::GREEN, Symbol::Tick), Action::NextChild)
            }
            Some(_) => (
                say!("next-child"),
                Look::Labelled(Colour::GREEN, Symbol::People),
                Action::NextChild,
            ),
        }]);
        card.show_delivery(session.delivery(), Action::HandIn);
        card.scene.panel(card.body, 16.0, Colour::SKY);
        let mut inside = card.body.inset(10.0);
        let stage = if inside.w > inside.h {
            inside.take_left((inside.w * 0.3).min(inside.h), 8.0)
        } else {
            inside.take_top(inside.h * 0.35, 8.0)
        };
        let monkey = Picture::Monkey(Mood::Cheering, ui.style.appearance.outfit);
        card.scene.picture(monkey, monkey.fitted_in(stage));
        card.scene.panel(inside, 12.0, Colour::WHITE);
        let prose = match &self.level {
            Some(level) => Prose::new(say!("level-begin"), 24.0, Colour::INK)
                .then(level.week.title_on_map(), 34.0, Colour::GREEN)
                .then(say!("level-practise", patterns = level.patterns()), 21.0, Colour::INK)
                .then(self.was_seen.then(|| say!("level-seen")), 17.0, Colour::WOOD),
            None => Prose::new(say!("level-for-teacher"), 30.0, Colour::GREEN),
        };
        prose.draw(&mut card.scene, inside.inset(8.0));
        card.titled(&say!("level-finished"))
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        (key == Keystroke::Enter && self.level.is_some()).then_some(Action::Begin)
    }

    fn act(&mut self, action: Action, session: &mut Session, ui: &mut Ui) -> Go {
        match action {
            Action::Begin => choosing::play_today(session, ui),
            Action::NextChild => Go::NextChild,
            Action::HandIn => results::hand_in(session, ui),
        }
    }
}
