//! A pupil's own page: this week's words, and whether their work has reached the school.

use banana_core::classroom::Class;
use banana_core::i18n::say;
use banana_core::store::{Outfit, Player, Task};
use banana_core::sync::{School, Status};

use crate::app::navigation::{Go, MapFocus, Page};
use crate::app::parts::card::{Card, DESCRIBED};
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::play::Session;
use crate::play::sitting::{self, Stage};
use crate::view::{Colour, Look, Mood, Picture, Prose, Rect, Scene, Sheet, Symbol, View};

/// With less, the buttons have the card to themselves.
const ROOM_FOR_THE_MONKEY: f32 = 90.0;
const MOST_WORDS_SHOWN: usize = 20;

pub struct Homework {
    pupil: Player,
    outfit: Option<Outfit>,
    /// What is still to do comes first.
    tasks: Vec<(Task, Stage)>,
    status: Status,
    sheet: Sheet,
}

pub enum Action {
    Do(usize),
    Play,
    Map,
    Turn(Sheet),
}

impl Homework {
    pub fn new(pupil: Player, session: &Session, ui: &Ui) -> Homework {
        let school = School::of(&session.store);
        let staged = |task: Task| {
            let stage = sitting::stage_of(&pupil, &task, session);
            (task, stage)
        };
        let mut tasks =
            Vec::from_iter(school.homework(pupil.id, ui.now.date).into_iter().map(staged));
        tasks.sort_by_key(|(_, stage)| *stage == Stage::Finished);
        Homework {
            outfit: Class::new(&session.store).roster().preferences_of(&pupil).appearance().outfit,
            status: school.status_of(pupil.id).unwrap_or_default(),
            pupil,
            tasks,
            sheet: Sheet::default(),
        }
    }

    /// The monkey holds up the words, unless they are to be guessed or spelled from their sound.
    fn draw_greeting(&self, scene: &mut Scene, area: Rect) {
        scene.panel(area, 16.0, Colour::SKY);
        let mut inside = area.inset(10.0);
        let stage = if inside.w > inside.h {
            inside.take_left((inside.w * 0.3).min(inside.h), 8.0)
        } else {
            inside.take_top(inside.h * 0.45, 8.0)
        };
        let (mood, heading) = match self.tasks.first() {
            None if self.status.was_admitted => (Mood::Waiting, say!("no-homework")),
            None => (Mood::Waiting, say!("no-words-yet")),
            Some((_, Stage::Finished)) => (Mood::Cheering, say!("homework-all-done")),
            Some(_) => (Mood::Pleased, say!("your-words")),
        };
        let monkey = Picture::Monkey(mood, self.outfit);
        scene.picture(monkey, monkey.fitted_in(stage));
        scene.panel(inside, 12.0, Colour::WHITE);
        let room = inside.inset(8.0);
        let heading = Prose::new(heading, 32.0, Colour::GREEN);
        let learned = self
            .tasks
            .first()
            .filter(|(task, _)| task.mode.climbs() && task.entries.len() <= MOST_WORDS_SHOWN);
        let words = learned.map(|(task, _)| Vec::from_iter(task.asked_words()).join(", "));
        let whole = heading.clone().then(words, 28.0, Colour::INK);
        if whole.fits(room) { whole } else { heading }.draw(scene, room);
    }
}

impl Screen for Homework {
    type Action = Action;
    type Model = Session;

    fn view(&self, _: &Session, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        card.footer(vec![
            (say!("more-games"), Look::Labelled(Colour::BLUE, Symbol::Menu), Action::Play),
            (say!("course"), Look::Labelled(Colour::RED, Symbol::Compass), Action::Map),
        ]);
        card.tell_status(self.status);
        let buttons = self.tasks.len().min(2) as f32
            * ((card.body.h * 0.24).clamp(DESCRIBED.least_height, 96.0) + card.gap);
        if card.body.h - buttons >= ROOM_FOR_THE_MONKEY {
            let area = card.body.take_top(card.body.h - buttons, card.gap);
            self.draw_greeting(&mut card.scene, area);
        }
        let button = |(at, (task, stage)): (usize, &(Task, Stage))| {
            let (label, colour, symbol) = match stage {
                Stage::NotBegun => (say!("homework-start"), Colour::GREEN, Symbol::Play),
                Stage::Partway(_) => (say!("task-go-on"), Colour::GREEN, Symbol::HalfFull),
                Stage::Finished => (say!("homework-again"), Colour::TEAL, Symbol::Tick),
            };
            (label, Look::Described(colour, Some(symbol), task.title_for_child()), Action::Do(at))
        };
        card.fill(
            self.tasks.iter().enumerate().map(button).collect(),
            DESCRIBED,
            self.sheet,
            Action::Turn,
        );
        card.titled(&self.pupil.title())
    }

    fn holds_input(&self) -> bool {
        true
    }

    fn refresh(&mut self, session: &mut Session, ui: &mut Ui) {
        *self = Homework { sheet: self.sheet, ..Homework::new(self.pupil.clone(), session, ui) };
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        (key == Keystroke::Enter && !self.tasks.is_empty()).then_some(Action::Do(0))
    }

    fn act(&mut self, action: Action, session: &mut Session, _: &mut Ui) -> Go {
        match action {
            Action::Do(at) => Go::DoHomework(self.pupil.clone(), self.tasks[at].0.clone().into()),
            Action::Play => Go::PlayAs(self.pupil.clone()),
            Action::Map => {
                session.profile.choose_player(self.pupil.clone());
                Go::To(Page::Map(MapFocus::Monkey))
            }
            Action::Turn(sheet) => {
                self.sheet = sheet;
                Go::Stay
            }
        }
    }
}
