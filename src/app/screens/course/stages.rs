//! The six stages, how far the player has got in each, and the week that comes next.

use banana_core::classroom::{Stats, course};
use banana_core::i18n::say;
use banana_core::rules::Mode;
use banana_core::words::course::{WEEKS, WEEKS_A_STAGE, Week, YOUNGEST_AGE};

use crate::app::navigation::{Go, Page};
use crate::app::parts::card::{Card, DESCRIBED, cheerful};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::Session;
use crate::view::{Colour, Look, Sheet, Symbol, View};

pub struct Stages {
    /// How many weeks of each are done.
    done: Vec<usize>,
    next: Option<&'static Week>,
    sheet: Sheet,
}

pub enum Action {
    Open(Page),
    FindLevel,
    Turn(Sheet),
}

impl Stages {
    pub fn new(stats: &Stats) -> Stages {
        let done_of =
            |weeks: &[Week]| weeks.iter().filter(|week| course::is_done(week, stats)).count();
        Stages {
            done: WEEKS.chunks(WEEKS_A_STAGE).map(done_of).collect(),
            next: course::next_week(stats),
            sheet: Sheet::default(),
        }
    }
}

impl Screen for Stages {
    type Action = Action;
    type Model = Session;

    fn view(&self, _: &Session, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let look = Look::Labelled(Colour::BLUE, Symbol::Chart);
        card.footer(vec![(Mode::Placement.to_string(), look, Action::FindLevel)]);
        if let Some(week) = self.next {
            let area = card.body.take_top((card.body.h * 0.18).clamp(56.0, 96.0), card.gap);
            let title = if card.body.w < 420.0 { week.short_title() } else { week.title() };
            let look = Look::Described(Colour::YELLOW, Some(Symbol::Play), title);
            card.add(area, say!("course-next"), look, Action::Open(Page::Week(week)));
        }
        let stage = |(at, &done): (usize, &usize)| {
            let age = YOUNGEST_AGE + at;
            let caption =
                say!("stage-caption", from = age, to = age + 1, done = done, count = WEEKS_A_STAGE);
            let symbol = match done {
                0 => Symbol::Empty,
                WEEKS_A_STAGE => Symbol::Tick,
                _ => Symbol::HalfFull,
            };
            let look = Look::Described(cheerful(at), Some(symbol), caption);
            (say!("stage", number = at + 1), look, Action::Open(Page::Stage(at + 1)))
        };
        card.fill(
            self.done.iter().enumerate().map(stage).collect(),
            DESCRIBED,
            self.sheet,
            Action::Turn,
        );
        card.titled(&say!("course-title"))
    }

    fn act(&mut self, action: Action, session: &mut Session, _: &mut Ui) -> Go {
        match action {
            Action::Open(page) => return Go::To(page),
            Action::FindLevel => {
                session.find_level();
                return Go::NextWord;
            }
            Action::Turn(sheet) => self.sheet = sheet,
        }
        Go::Stay
    }
}
