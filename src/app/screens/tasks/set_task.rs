//! Sets a task on a list: the activity, who it is for, and where it is done.

use std::rc::Rc;

use banana_core::classroom::{Class, Tasks};
use banana_core::i18n::say;
use banana_core::rules::{Mode, Step};
use banana_core::store::{Choice, Purpose, Roster, Store, TaskChoices, Venue};
use banana_core::words::WordList;

use crate::app::navigation::{Go, Page};
use crate::app::parts::card::Card;
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::play::{Session, setting};
use crate::view::{Colour, Control, Look, Prose, Symbol, View};

pub struct SetTask {
    list: Rc<WordList>,
    roster: Roster,
    choices: TaskChoices,
    /// Whether an activity has been pressed here. Until then, homework is Learn.
    has_picked_mode: bool,
}

pub enum Action {
    Choose(TaskChoices),
    Set,
}

/// What a task's link gives away.
pub fn privacy(venue: Venue) -> String {
    match venue {
        Venue::Class => say!("venue-class-advice"),
        Venue::Home => say!("venue-home-advice"),
    }
}

impl SetTask {
    pub fn new(list: Rc<WordList>, store: &Store) -> SetTask {
        let roster = Class::new(store).roster();
        let (mode, venue) = if roster.present().is_empty() {
            (Mode::Learn, Venue::Home)
        } else {
            (Mode::Test, Venue::Class)
        };
        let usual = TaskChoices { mode, group: None, venue, gentle: false, level: None };
        let mut choices = store.settings().task.unwrap_or(usual);
        choices.group.take_if(|group| !roster.groups().contains(group));
        if roster.present().is_empty() {
            choices.venue = Venue::Home;
        }
        SetTask { list, roster, choices, has_picked_mode: false }
    }

    /// A row of buttons, each of which is a label and the choices that it leads to.
    fn add_options(&self, card: &mut Card<Action>, options: Vec<(String, TaskChoices)>) {
        let row = card.body.take_top(card.row_height(), card.gap);
        let count = options.len();
        for (at, (label, choices)) in options.into_iter().enumerate() {
            let is_chosen = choices == self.choices;
            let look = if is_chosen {
                Look::Labelled(Colour::BLUE, Symbol::Tick)
            } else {
                Look::Button(Colour::SAND)
            };
            let control =
                Control::new(row.column(at, count, card.gap), label, look, Action::Choose(choices));
            card.push(control.remarking(is_chosen.then(|| say!("chosen"))));
        }
    }

    fn add_switches(&self, card: &mut Card<Action>) {
        let now = || self.choices.clone();
        let TaskChoices { mode, group, gentle, level, .. } = now();
        let mut row = card.body.take_top(card.row_height(), card.gap);
        let next = self.roster.group_after(group.as_deref());
        let count = self.roster.in_group(group.as_deref()).len();
        let who =
            say!("task-for", who = group.unwrap_or_else(|| say!("whole-class")), count = count);
        let left = row.take_left(row.w * 0.58, card.gap);
        card.add(
            left,
            who,
            Look::Labelled(Colour::TEAL, Symbol::People),
            Action::Choose(TaskChoices { group: next, ..now() }),
        );
        if mode.climbs() {
            let colour = if level.is_some() { Colour::BLUE } else { Colour::SAND };
            let next = TaskChoices { level: Step::after(level), ..now() };
            return card.add(
                row,
                Step::level_in_words(level),
                Look::Button(colour),
                Action::Choose(next),
            );
        }
        let (state, colour) = if gentle { ("on", Colour::BLUE) } else { ("off", Colour::SAND) };
        card.add(
            row,
            say!("gentle", state = state),
            Look::Button(colour),
            Action::Choose(TaskChoices { gentle: !gentle, ..now() }),
        );
    }
}

impl Screen for SetTask {
    type Action = Action;
    type Model = Session;

    fn view(&self, _: &Session, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        card.footer(vec![(
            say!("task-set"),
            Look::Labelled(Colour::GREEN, Symbol::Task),
            Action::Set,
        )]);
        card.body = card.body.at_most(680.0, 380.0);
        let now = || self.choices.clone();
        for modes in Mode::ALL.chunks(if card.body.w < 420.0 { 2 } else { 4 }) {
            let option = |&mode: &Mode| (mode.to_string(), TaskChoices { mode, ..now() });
            self.add_options(&mut card, modes.iter().map(option).collect());
        }
        self.add_switches(&mut card);
        let venues = [(say!("venue-class"), Venue::Class), (say!("venue-home"), Venue::Home)];
        self.add_options(
            &mut card,
            venues.map(|(label, venue)| (label, TaskChoices { venue, ..now() })).into(),
        );
        let (size, count) = (setting::size_for(&self.list), self.list.entries().len());
        let part = (size < count).then(|| say!("task-part", size = size, count = count));
        Prose::new(privacy(self.choices.venue), 20.0, Colour::INK)
            .then(part, 20.0, Colour::WOOD)
            .draw(&mut card.scene, card.body);
        card.titled(&self.list.title())
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        (key == Keystroke::Enter).then_some(Action::Set)
    }

    fn act(&mut self, action: Action, session: &mut Session, ui: &mut Ui) -> Go {
        let store = &session.store;
        match action {
            Action::Choose(choices)
                if choices.venue == Venue::Class && self.roster.present().is_empty() =>
            {
                ui.refuse(say!("task-needs-register"))
            }
            Action::Choose(mut choices) => {
                let is_sent_home =
                    choices.venue == Venue::Home && self.choices.venue == Venue::Class;
                self.has_picked_mode |=
                    choices.mode != self.choices.mode || choices == self.choices;
                if is_sent_home && !self.has_picked_mode {
                    choices.mode = Mode::Learn;
                }
                self.choices = choices;
                Go::Stay
            }
            Action::Set => {
                let task = setting::new_task(
                    &self.list,
                    &self.choices,
                    session.profile.rules,
                    store,
                    ui.now.date,
                );
                let page = Page::Task(task.id);
                store.choose(Choice::Task(self.choices.clone()));
                ui.if_saved(Tasks::new(store).set(task), Purpose::Tasks, store, |(), _| {
                    Go::Instead(page)
                })
            }
        }
    }
}
