//! Asks a child whom a link does not know which of its groups' words are theirs.

use banana_core::i18n::say;
use banana_core::id::TaskId;
use banana_core::store::{Player, Task};

use crate::app::navigation::Go;
use crate::app::parts::card::{Card, cheerful};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::{Session, sitting};
use crate::view::{Look, Sheet, Symbol, View};

pub struct WhichWords {
    pupil: Player,
    tasks: Vec<Task>,
    sheet: Sheet,
}

pub enum Action {
    Choose(TaskId),
    Turn(Sheet),
}

impl WhichWords {
    pub fn new(pupil: Player, session: &Session) -> WhichWords {
        WhichWords { tasks: sitting::tasks_for(&pupil, session), pupil, sheet: Sheet::default() }
    }
}

impl Screen for WhichWords {
    type Action = Action;
    type Model = ();

    fn view(&self, _: &(), ui: &Ui) -> View<Action> {
        let answer = |(place, task): (usize, &Task)| {
            (
                task.title_for_child(),
                Look::Labelled(cheerful(place), Symbol::Play),
                Action::Choose(task.id),
            )
        };
        let answers = self.tasks.iter().enumerate().map(answer).collect();
        let mut card = Card::new(ui);
        card.ask(say!("which-words"), answers, self.sheet, Action::Turn);
        card.titled(&self.pupil.title())
    }

    fn act(&mut self, action: Action, _: &mut (), _: &mut Ui) -> Go {
        match action {
            Action::Choose(task) => Go::SitTask(self.pupil.clone(), task),
            Action::Turn(sheet) => {
                self.sheet = sheet;
                Go::Stay
            }
        }
    }
}
