//! Today: earlier words that are due, a short exercise, and then this week's words.

use std::rc::Rc;

use banana_core::classroom::today;
use banana_core::library::ListKey;
use banana_core::rules::{Mode, Step};
use banana_core::store::Player;
use banana_core::sync::School;
use banana_core::teaching::{Exercise, ExerciseKind, Met};
use banana_core::words::WordList;
use jiff::civil::Date;

use super::Session;
use crate::play::deal::{Deal, Occasion, Position};
use crate::play::sitting;

/// At a guessed nine seconds a round, this is five minutes.
const ROUNDS: usize = 33;
/// An exercise takes about as long as this many.
const ROUNDS_AN_EXERCISE: usize = 4;
/// Even a hard first evening brings this many back, or they would pile up.
const FEWEST_REVIEWS: usize = 4;

pub struct Today {
    player: Player,
    reviews: Vec<(Rc<WordList>, usize)>,
    reviewed: usize,
    exercise: Option<Exercise>,
}

impl Session {
    /// This week's words are the school's homework, if the player has any.
    pub fn play_today(&mut self, day: Date) {
        let player = self.profile.player.clone();
        let homework = School::of(&self.store).homework(player.id, day);
        if let Some(task) = homework.into_iter().rfind(|task| task.mode.climbs())
            && sitting::open_homework(task.clone(), self).is_ok()
        {
            sitting::begin(player, task.id, self, day);
            return;
        }
        let list = today::this_weeks_list(self.progress.stats(&player), &self.store, day);
        self.set_teams(None);
        self.set_list(list);
        self.play_today_on_list(day);
    }

    /// The list in play stands for this week's.
    pub fn play_today_on_list(&mut self, day: Date) {
        self.set_mode(Mode::Learn);
        self.deal(day);
        self.plan_today(day);
    }

    /// Call this once the week's set has begun. The earlier words fill the time that it leaves.
    pub(in crate::play) fn plan_today(&mut self, day: Date) {
        let (player, list) = (self.profile.player.clone(), self.deck.list().clone());
        let level = self.own_set().and_then(|set| set.level);
        let words = self.words_to_meet();
        let stats = self.progress.stats(&player);
        let steps_left = |&index: &usize| {
            let step = stats.climb.step_for(list.entries()[index].word());
            level.map_or(Step::ALL.into_iter().filter(|&own| own >= step).count(), |_| 1)
        };
        let days = stats.days_on(&ListKey::of(&list)).filter(|&own| own != day).count();
        let mut exercises = Exercise::all_on(&list, &Met::new(&list, stats.climb.words()));
        // The sentence has this week's words in it, which are yet to be learnt on the first day.
        exercises.retain(|own| days > 0 || own.kind() != ExerciseKind::Sentence);
        let exercise =
            (!exercises.is_empty()).then(|| exercises.swap_remove(days % exercises.len()));

        let taken = words.iter().map(steps_left).sum::<usize>()
            + exercise.as_ref().map_or(0, |_| ROUNDS_AN_EXERCISE);
        let most = ROUNDS.saturating_sub(taken).max(FEWEST_REVIEWS);
        let reviews = today::due_words(stats, &list, most, &self.store, day);
        self.today = Some(Today { player, reviews, reviewed: 0, exercise });
    }

    fn own_today(&mut self) -> Option<&mut Today> {
        self.today.as_mut().filter(|today| today.player == self.profile.player)
    }

    pub(super) fn next_review(&mut self) -> Option<Deal> {
        let Today { reviews, reviewed, .. } = self.own_today()?;
        let (list, index) = reviews.get(*reviewed)?.clone();
        let position = Some(Position { number: *reviewed + 1, count: reviews.len() });
        Some(Deal { occasion: Occasion::Review, position, ..Deal::plain(list, index) })
    }

    pub(super) fn finish_review(&mut self) {
        if let Some(today) = self.own_today() {
            today.reviewed += 1;
        }
    }

    /// It follows the meeting of the words, once.
    pub fn take_exercise(&mut self) -> Option<Exercise> {
        self.own_today()?.exercise.take()
    }
}
