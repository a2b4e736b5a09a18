//! Makes tasks out of lists.

use std::collections::HashSet;
use std::rc::Rc;

use banana_core::classroom::{Class, Tasks};
use banana_core::id::TaskId;
use banana_core::library::ListKey;
use banana_core::link::{Link, Words};
use banana_core::rules::Mode;
use banana_core::store::{Difficulty, Invitee, Store, Task, TaskChoices, TaskOrigin, Venue};
use banana_core::words::WordList;
use jiff::civil::Date;

use super::rules::Rules;
use super::word_order::shuffle::Shuffle;

/// How many of a list's words one task has.
pub fn size_for(list: &WordList) -> usize {
    Mode::Test.set_size(list.entries().len())
}

pub fn new_task(
    list: &WordList,
    choices: &TaskChoices,
    rules: Rules,
    store: &Store,
    today: Date,
) -> Task {
    let id: TaskId = store.new_id();
    let TaskChoices { mode, ref group, venue, gentle, level } = *choices;
    let pupils = Class::new(store).roster().in_group(group.as_deref());
    let task = Task {
        id,
        date: today,
        mode,
        venue,
        group: group.clone(),
        pupils: pupils.iter().map(Invitee::from).collect(),
        difficulty: Difficulty { gentle: gentle && !mode.climbs(), ..rules.difficulty() },
        level: level.filter(|_| mode.climbs()),
        accents: rules.accents,
        origin: TaskOrigin::Teacher,
        ..Task::on(list, [])
    };
    let (size, count) = (size_for(list), list.entries().len());
    let start = start_of_words(&task, list, &Tasks::new(store).all());
    let is_due = |index: &usize| (index + count - start) % count < size;
    let order = Shuffle::whole_pass(Rc::new(list.clone()), id.into()).filter(is_due);
    Task { entries: Task::on(list, order).entries, ..task }
}

/// Returns where in a long list a task's words begin. A week's lesson, homework and test have the same
/// words, and setting one of those a second time moves on to the next words.
fn start_of_words(task: &Task, list: &WordList, earlier: &[Task]) -> usize {
    let count = list.entries().len();
    let start_of = |other: &Task| {
        let asked = HashSet::<&str>::from_iter(other.asked_words());
        let is_asked = |index: usize| asked.contains(list.entries()[index % count].word());
        (0..count).find(|&index| is_asked(index) && !is_asked(index + count - 1)).unwrap_or(0)
    };
    let is_for_same_pupils =
        |other: &Task| task.group.is_none() || other.group.is_none() || other.group == task.group;
    let mut alike = earlier
        .iter()
        .rev()
        .filter(|other| {
            other.origin == TaskOrigin::Teacher
                && ListKey::of_task(other) == ListKey::of_task(task)
                && is_for_same_pupils(other)
        })
        .peekable();
    let Some(start) = alike.peek().map(|latest| start_of(latest)) else { return 0 };
    let mut week = alike.take_while(|other| start_of(other) == start);
    let is_repeat = week.any(|other| (other.mode, other.venue) == (task.mode, task.venue));
    if is_repeat { (start + size_for(list)) % count } else { start }
}

/// Makes a task of a link to a list. Every device makes the same task of it.
pub fn task_of_link(link: &Link, list: &WordList, today: Date) -> Task {
    let (difficulty, accents) = link.rules.unwrap_or_default();
    let identity = serde_json::to_vec(&(&link.words, link.seed, link.mode)).unwrap_or_default();
    let id = TaskId::derived(&[&identity]);
    let order = Shuffle::whole_pass(Rc::new(list.clone()), link.seed.unwrap_or(id.into()));
    let size = if link.mode.is_test() { size_for(list) } else { usize::MAX };
    let task = Task {
        id,
        date: today,
        mode: link.mode,
        difficulty,
        accents,
        ..Task::on(list, order.take(size))
    };
    match &link.words {
        // A file's revision is only its date.
        Words::List(sent) => Task {
            title: sent.title(),
            list_id: sent.id,
            revision: sent.id.and(sent.revision).unwrap_or_default(),
            ..task
        },
        _ => task,
    }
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

/// Makes the task that [`task_of_link`] would, in a link that this device is to send.
pub fn as_task(link: &Link, list: &WordList, store: &Store, today: Date) -> Link {
    Link::to_task(Task { class: Some(Class::new(store).id()), ..task_of_link(link, list, today) })
}

/// A sheet on a list that has no task links to its words to learn, and to hand in.
pub fn homework(words: Words, list: &WordList, store: &Store, today: Date) -> Link {
    let link = Link { words, seed: None, rules: None, mode: Mode::Learn, asks_name: false };
    as_task(&link, list, store, today)
}
