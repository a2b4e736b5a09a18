//! Makes tasks out of lists.

use std::rc::Rc;

use jiff::civil::Date;

use super::activity::set::WordSet;
use super::deal::Rules;
use super::word_order::shuffle::Shuffle;
use crate::classroom::{Class, Tasks};
use crate::id::TaskId;
use crate::link::{Link, Words};
use crate::rules::Mode;
use crate::store::{Difficulty, Home, Origin, Task, TaskChoices, Venue};
use crate::words::WordList;

/// How many of a list's words one task has.
pub fn size_for(list: &WordList) -> usize {
    WordSet::size_for(list.entries().len(), Mode::Test)
}

/// Of a long list it has the next words, after those that earlier tasks of its activity had. So a
/// week's practice and its test have the same.
pub fn new_task(
    list: &WordList,
    choices: &TaskChoices,
    rules: Rules,
    home: &Home,
    today: Date,
) -> Task {
    let id: TaskId = home.new_id();
    let TaskChoices { mode, ref group, venue, gentle, level } = *choices;
    let pupils = Class::new(home).roster().in_group(group.as_deref());
    let task = Task {
        id,
        date: today,
        mode,
        venue,
        group: group.clone(),
        pupils: pupils.iter().map(|pupil| (pupil.id, String::new())).collect(),
        difficulty: Difficulty { gentle: gentle && mode != Mode::Learn, ..rules.difficulty() },
        level: level.filter(|_| mode == Mode::Learn),
        accents: rules.accents,
        origin: Origin::Teacher,
        ..on_list(list)
    };
    let is_alike = |other: &&Task| {
        let is_same_list =
            other.list_id == task.list_id && (task.list_id.is_some() || other.list == task.list);
        is_same_list && other.mode == mode && other.group == *group
    };
    let (size, count) = (size_for(list), list.entries().len());
    let start = Tasks::new(home).all().iter().filter(is_alike).count() * size % count;
    let is_due = |index: &usize| (index + count - start) % count < size;
    let order = Shuffle::whole_pass(Rc::new(list.clone()), id.into()).filter(is_due);
    Task { entries: entries(list, order), ..task }
}

/// For a link to a list that is to be done as a task. Every device makes the same task of it.
pub fn task_of_link(link: &Link, list: &WordList, today: Date) -> Task {
    let (difficulty, accents) = link.rules.unwrap_or_default();
    let identity = serde_json::to_vec(&(&link.words, link.seed, link.mode)).unwrap_or_default();
    let id = TaskId::derived(&[&identity]);
    let order = Shuffle::whole_pass(Rc::new(list.clone()), link.seed.unwrap_or(id.into()));
    let size = if link.mode == Mode::Test { size_for(list) } else { usize::MAX };
    let entries = entries(list, order.take(size));
    let task =
        Task { id, date: today, mode: link.mode, entries, difficulty, accents, ..on_list(list) };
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

/// For a sheet that goes home: it names nobody, and a test's words come to be learnt.
pub fn for_home(task: &Task) -> Task {
    let task = Task { venue: Venue::Home, ..task.clone() };
    if task.mode != Mode::Test {
        return task;
    }
    Task { id: TaskId::derived(&[task.id.to_string().as_bytes()]), mode: Mode::Learn, ..task }
}

fn on_list(list: &WordList) -> Task {
    Task {
        title: list.title(),
        list: list.recorded_name(),
        list_id: list.label.as_ref().map(|label| label.id),
        revision: list.label.as_ref().map_or(0, |label| label.revision),
        language: list.spoken_language().map(|language| language.code().to_owned()),
        treatment: list.treatment.clone(),
        ..Task::default()
    }
}

fn entries(list: &WordList, order: impl Iterator<Item = usize>) -> Vec<(String, String)> {
    order.map(|index| list.entries()[index].cells().map(str::to_owned).into()).collect()
}
