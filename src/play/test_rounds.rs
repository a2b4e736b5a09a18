//! Every round of a test belongs to a task, and says which of the pupil's sittings it is from.

use banana_core::classroom::{Tasks, menu_test};
use banana_core::store::{Record, Store, Task, TaskFile, TaskStep};

use super::deal::Deal;
use super::lineup::set::WordSet;

pub fn file(round: Record, deal: &Deal, set: Option<&mut WordSet>, store: &Store) -> Record {
    let Some(set) = set.filter(|set| set.player == deal.player) else { return round };
    let mut round = if round.task.is_some() { round } else { in_new_task(round, deal, set, store) };
    let Some(step) = round.task else { return round };
    round.resit = *set.resit.get_or_insert_with(|| {
        let mut own = Tasks::new(store).rounds_of(step.task).unwrap_or_default();
        own.retain(|earlier| earlier.player_id() == round.player_id());
        Record::number_sittings(own.iter_mut().chain([&mut round]));
        round.resit
    });
    round
}

/// A test from the menu or the console becomes a task at its first answer, which fixes its words.
fn in_new_task(round: Record, deal: &Deal, set: &WordSet, store: &Store) -> Record {
    let Some(position) = deal.position else { return round };
    let date = round.spelling.as_ref().map(|spelling| spelling.day).unwrap_or_default();
    let asked = set.words().into_iter().filter(|&index| index < deal.list.entries().len());
    let file: TaskFile = store.document().unwrap_or_default();
    let task = menu_test(Task { date, ..Task::on(&deal.list, asked) }, &file);
    if file.tasks.get(task.id).is_none() {
        store.remember(|file: &mut TaskFile| file.hear(task.clone()));
    }
    let step = TaskStep { task: task.id, sitting: set.sitting, number: position.number as u32 };
    round.placed_in(&task, step, deal.player.id)
}
