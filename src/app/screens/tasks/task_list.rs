//! Tasks: those that were set here and those that were done here, the newest first.

use banana_core::classroom::Tasks;
use banana_core::i18n::say;
use banana_core::store::{Store, Task, TaskOrigin};

use crate::app::navigation::{Go, Page};
use crate::app::parts::card::{Card, DESCRIBED, cheerful};
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::Session;
use crate::view::{Colour, Emblem, Look, Sheet, Symbol, View};

pub struct TaskList {
    tasks: Vec<Task>,
    sheet: Sheet,
}

pub enum Action {
    Choose(usize),
    Open(Page),
    Turn(Sheet),
}

impl TaskList {
    pub fn new(store: &Store) -> TaskList {
        let mut tasks = Tasks::new(store).all();
        tasks.reverse();
        TaskList { tasks, sheet: Sheet::default() }
    }
}

impl Screen for TaskList {
    type Action = Action;
    type Model = Session;

    fn view(&self, session: &Session, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let in_play = Page::SetTask(session.deck.list().clone());
        card.footer(vec![
            (
                say!("task-from-lists"),
                Look::Labelled(Colour::GREEN, Symbol::Plus),
                Action::Open(Page::Lists),
            ),
            (
                say!("task-from-play"),
                Look::Labelled(Colour::BLUE, Symbol::Plus),
                Action::Open(in_play),
            ),
        ]);
        if self.tasks.is_empty() {
            card.explain(Emblem::Clipboard, say!("tasks-advice"));
        }
        let button = |(at, task): (usize, &Task)| {
            let symbol = match task.origin {
                TaskOrigin::Teacher => Symbol::Task,
                TaskOrigin::Link => Symbol::Pencil,
                TaskOrigin::Results | TaskOrigin::Menu => Symbol::Chart,
            };
            (
                task.title.clone(),
                Look::Described(cheerful(at), Some(symbol), task.caption()),
                Action::Choose(at),
            )
        };
        card.fill(
            self.tasks.iter().enumerate().map(button).collect(),
            DESCRIBED,
            self.sheet,
            Action::Turn,
        );
        card.titled(&say!("tasks"))
    }

    fn act(&mut self, action: Action, _: &mut Session, _: &mut Ui) -> Go {
        match action {
            Action::Choose(at) => match &self.tasks[at] {
                Task { origin: TaskOrigin::Teacher, id, .. } => Go::To(Page::Task(*id)),
                Task { origin: TaskOrigin::Results, id, mode, .. } => {
                    Go::To(Page::Report(*id, mode.skill(), None))
                }
                task => Go::OpenTask(task.clone().into()),
            },
            Action::Open(page) => Go::To(page),
            Action::Turn(sheet) => {
                self.sheet = sheet;
                Go::Stay
            }
        }
    }
}
