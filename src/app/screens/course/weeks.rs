//! The weeks of one stage, each with how the player has done.

use banana_core::classroom::{Stats, course};
use banana_core::i18n::say;
use banana_core::words::course::{WEEKS, Week};

use crate::app::navigation::{Go, Page};
use crate::app::parts::card::Card;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{CellSize, Colour, Control, Look, Sheet, Symbol, View};

const WEEK: CellSize = CellSize { least_width: 270.0, least_height: 50.0, most_height: 64.0 };

pub struct Weeks {
    stage: usize,
    weeks: Vec<(&'static Week, Standing)>,
    sheet: Sheet,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Untouched,
    Begun,
    Next,
    Done,
}

pub enum Action {
    Open(&'static Week),
    Turn(Sheet),
}

impl Weeks {
    /// It opens at the next week, if that is in this stage.
    pub fn new(stage: usize, stats: &Stats) -> Weeks {
        let next = course::next_week(stats).map(|week| &week.name);
        let standing = |week: &Week| match week {
            _ if course::is_done(week, stats) => Standing::Done,
            _ if next == Some(&week.name) => Standing::Next,
            _ if course::is_begun(week, stats) => Standing::Begun,
            _ => Standing::Untouched,
        };
        let own = WEEKS.iter().filter(|week| week.stage == stage);
        let weeks = Vec::from_iter(own.map(|week| (week, standing(week))));
        let place = weeks.iter().position(|&(_, standing)| standing == Standing::Next);
        Weeks { stage, weeks, sheet: Sheet::with_cell(place.unwrap_or(0)) }
    }
}

impl Screen for Weeks {
    type Action = Action;
    type Model = ();

    fn view(&self, _: &(), ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        for (area, &(week, standing)) in card.arrange(&self.weeks, WEEK, self.sheet, Action::Turn) {
            let (colour, symbol, remark) = match standing {
                Standing::Untouched => (Colour::SAND, None, None),
                Standing::Begun => (Colour::BLUE, Some(Symbol::HalfFull), Some(say!("week-begun"))),
                Standing::Next => (Colour::YELLOW, Some(Symbol::Play), Some(say!("course-next"))),
                Standing::Done => (Colour::GREEN, Some(Symbol::Tick), Some(say!("week-done"))),
            };
            let look = Look::Described(colour, symbol, week.topic().to_owned());
            let label = say!("week", number = week.number);
            card.push(Control::new(area, label, look, Action::Open(week)).remarking(remark));
        }
        card.titled(&say!("stage", number = self.stage))
    }

    /// It keeps its place, for someone who is looking through the weeks.
    fn holds_input(&self) -> bool {
        true
    }

    fn act(&mut self, action: Action, _: &mut (), _: &mut Ui) -> Go {
        match action {
            Action::Open(week) => return Go::To(Page::Week(week)),
            Action::Turn(sheet) => self.sheet = sheet,
        }
        Go::Stay
    }
}
