//! Gives the session to a task, and takes it back.

use std::mem::replace;
use std::rc::Rc;

use banana_core::i18n::sort_by_name;
use banana_core::library::Library;
use banana_core::store::{Player, Store, Task};
use banana_core::sync::{School, Status};
use banana_core::words::{ListError, Seed, Shuffle};

use super::Session;
use crate::play::lineup::Lineup;
use crate::play::lineup::set::WordSet;
use crate::play::rules::Rules;
use crate::play::word_order::deck::{Deck, Pacing};

/// A task, while it has the device to itself.
pub struct TaskInHand {
    pub task: Task,
    pub delivery: Delivery,
    /// These came in the same link, for other groups. A child's name turns to their own.
    others: Vec<Task>,
    interrupted: Interrupted,
}

/// How a task's results reach the teacher.
#[derive(Clone, Copy)]
pub enum Delivery {
    HandIn,
    Server(Status),
}

/// The play that goes on when a grown-up leaves the task.
struct Interrupted {
    deck: Deck,
    lineup: Lineup,
    player: Player,
    rules: Rules,
}

impl TaskInHand {
    pub fn is_from_school(&self) -> bool {
        matches!(self.delivery, Delivery::Server(_))
    }

    /// They keep one order, whichever is being sat.
    pub fn tasks(&self) -> Vec<Task> {
        let mut tasks = [std::slice::from_ref(&self.task), &self.others].concat();
        tasks.sort_by_key(|task| task.id);
        sort_by_name(&mut tasks, |task| task.title.clone());
        tasks
    }
}

pub(in crate::play) fn deck_of(task: &Task, store: &Store) -> Result<Deck, ListError> {
    let shuffle = Shuffle::new(Rc::new(task.words()?), 0);
    let mut deck = Deck::new(shuffle, Seed::ClassCode(0), &Library::new(store));
    deck.pacing = Pacing::Sets;
    Ok(deck)
}

impl Session {
    /// After an error nothing has changed.
    pub(in crate::play) fn open_task(
        &mut self,
        task: Task,
        others: Vec<Task>,
        delivery: Delivery,
    ) -> Result<(), ListError> {
        let deck = deck_of(&task, &self.store)?;
        self.close_task();
        let interrupted = Interrupted {
            deck: replace(&mut self.deck, deck),
            lineup: replace(&mut self.lineup, Lineup::Solo(None)),
            player: self.profile.player.clone(),
            rules: self.profile.rules,
        };
        self.task = Some(TaskInHand { task, delivery, others, interrupted });
        Ok(())
    }

    pub fn delivery(&self) -> Option<Delivery> {
        self.task.as_ref().map(|held| held.delivery)
    }

    /// Looks again at whether the open task's work has reached the school.
    pub fn follow_delivery(&mut self) {
        if let Some(TaskInHand { task, delivery: Delivery::Server(status), .. }) = &mut self.task {
            let school = School::of(&self.store);
            let now = if task.mode.is_test() {
                school.status_of_tablet()
            } else {
                school.status_of(self.profile.player.id)
            };
            *status = now.unwrap_or_default();
        }
    }

    pub(in crate::play) fn close_task(&mut self) {
        self.today = None;
        let Some(TaskInHand { interrupted, .. }) = self.task.take() else { return };
        self.deck = interrupted.deck;
        self.lineup = interrupted.lineup;
        self.profile.player = interrupted.player;
        self.profile.rules = interrupted.rules;
    }

    /// The pupil plays by the task's rules alone, and is not remembered as this device's player.
    pub(in crate::play) fn seat(&mut self, pupil: Player, task: &Task) {
        self.profile.player = pupil;
        self.profile.rules = Rules::of_task(task);
    }

    pub(in crate::play) fn take_up_set(&mut self, set: WordSet) {
        self.lineup = Lineup::Solo(Some(set));
    }

    pub(in crate::play) fn empty_seat(&mut self) {
        (self.lineup, self.today) = (Lineup::Solo(None), None);
    }
}
