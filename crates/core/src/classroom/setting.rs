//! Makes tasks out of lists.

use std::collections::HashSet;
use std::rc::Rc;

use jiff::civil::Date;

use super::{Class, Tasks};
use crate::id::{CohortId, TaskId};
use crate::library::ListKey;
use crate::rules::Mode;
use crate::store::{Difficulty, Invitee, Roster, Store, Task, TaskChoices, TaskOrigin, Venue};
use crate::words::packs::BuiltIn;
use crate::words::{Shuffle, WordList};

/// How many of a list's words one task has.
pub fn size_for(list: &WordList) -> usize {
    Mode::Test.set_size(list.entries().len())
}

/// The task opens on the first of the days, and is due on the second.
pub fn new_task(
    list: &WordList,
    choices: &TaskChoices,
    [date, due]: [Date; 2],
    store: &Store,
) -> Task {
    let id: TaskId = store.new_id();
    let TaskChoices { mode, cohort, venue, gentle, level, bananas, accents } = *choices;
    let roster = Class::new(store).roster();
    let bananas = bananas.filter(|_| mode.is_guessing());
    let task = Task {
        id,
        date,
        due: Some(due),
        mode,
        venue,
        cohort: Some(cohort),
        pupils: roster.pupils_in(cohort).iter().map(Invitee::from).collect(),
        difficulty: Difficulty { gentle: gentle && !mode.climbs(), bananas, extra: 0 },
        level: level.filter(|_| mode.climbs()),
        accents,
        origin: TaskOrigin::Teacher,
        unsent: true,
        ..Task::on(list, [])
    };
    let (size, count) = (size_for(list), list.entries().len());
    let start = start_of_words(&task, list, &Tasks::new(store).all(), &roster);
    let is_due = |index: &usize| (index + count - start) % count < size;
    let order = Shuffle::whole_pass(Rc::new(list.clone()), id.into()).filter(is_due);
    Task { entries: Task::on(list, order).entries, ..task }
}

/// Find my level has no words of its own to send, since every device has the course.
pub fn placement_task(cohort: CohortId, days: [Date; 2], store: &Store) -> Task {
    let list = BuiltIn::Placement.list();
    let choices = TaskChoices {
        mode: Mode::Placement,
        venue: Venue::Class,
        cohort,
        ..TaskChoices::default()
    };
    Task { entries: Task::on(&list, [0]).entries, ..new_task(&list, &choices, days, store) }
}

/// Returns where in a long list a task's words begin. A week's lesson, homework and test have the same
/// words, and setting one of those a second time moves on to the next words.
fn start_of_words(task: &Task, list: &WordList, earlier: &[Task], roster: &Roster) -> usize {
    let count = list.entries().len();
    let start_of = |other: &Task| {
        let asked = HashSet::<&str>::from_iter(other.asked_words());
        let is_asked = |index: usize| asked.contains(list.entries()[index % count].word());
        (0..count).find(|&index| is_asked(index) && !is_asked(index + count - 1)).unwrap_or(0)
    };
    let is_for_same_pupils = |other: &Task| {
        let [own, other] = [task, other].map(|task| task.cohort.unwrap_or_default());
        own == other || roster.class_of(own) == other || roster.class_of(other) == own
    };
    let mut alike = earlier
        .iter()
        .rev()
        .filter(|other| {
            other.origin == TaskOrigin::Teacher
                && other.date <= task.date
                && ListKey::of_task(other) == ListKey::of_task(task)
                && is_for_same_pupils(other)
        })
        .peekable();
    let Some(start) = alike.peek().map(|latest| start_of(latest)) else { return 0 };
    let mut week = alike.take_while(|other| start_of(other) == start);
    let is_repeat = week.any(|other| (other.mode, other.venue) == (task.mode, task.venue));
    if is_repeat { (start + size_for(list)) % count } else { start }
}

/// A sheet that goes home names nobody, and a test's words come on it to be learnt.
pub fn for_home(task: &Task) -> Task {
    let task = Task { venue: Venue::Home, ..task.clone() };
    let mode = task.mode.activity().for_practice;
    if mode == task.mode {
        return task;
    }
    Task { id: TaskId::derived(&[task.id.to_string().as_bytes()]), mode, ..task }
}
