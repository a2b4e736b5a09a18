//! The task that stands for a link to a list.

use std::rc::Rc;

use jiff::civil::Date;

use super::{Link, Words};
use crate::classroom::Class;
use crate::classroom::setting::size_for;
use crate::id::TaskId;
use crate::rules::Mode;
use crate::store::{Store, Task};
use crate::words::{Shuffle, WordList};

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

/// Makes the task that [`task_of_link`] would, in a link that this device is to send.
pub fn as_task(link: &Link, list: &WordList, store: &Store, today: Date) -> Link {
    Link::to_tasks(vec![Task {
        class: Some(Class::new(store).id()),
        ..task_of_link(link, list, today)
    }])
}

/// A sheet on a list that has no task links to its words to learn, and to hand in.
pub fn homework(words: Words, list: &WordList, store: &Store, today: Date) -> Link {
    let link = Link { words, seed: None, rules: None, mode: Mode::Learn, asks_name: false };
    as_task(&link, list, store, today)
}
