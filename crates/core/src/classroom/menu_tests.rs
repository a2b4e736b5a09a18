//! The task that stands for a test which a child began from the menu or the console.

use crate::id::TaskId;
use crate::library::ListKey;
use crate::rules::Mode;
use crate::store::{Task, TaskFile, TaskOrigin};

/// Makes `asked` such a task. Whoever is asked the same words of the same list sits the same test,
/// on any device, so they share a column.
pub fn menu_test(asked: Task, file: &TaskFile) -> Task {
    let own = identity(&asked);
    let is_same = |task: &&Task| {
        task.origin == TaskOrigin::Menu && task.list_id == asked.list_id && identity(task) == own
    };
    // One that has been corrected has other words than its id was derived from.
    let id = file.tasks.iter().find(is_same).map_or(own, |task| task.id);
    Task { id, mode: Mode::Test, origin: TaskOrigin::Menu, ..asked }
}

fn identity(task: &Task) -> TaskId {
    let list = match ListKey::of_task(task) {
        ListKey::Kept(id) => id.to_string(),
        ListKey::Named(name) => name,
    };
    let mut words = Vec::from_iter(task.asked_words().map(str::to_lowercase));
    words.sort();
    TaskId::derived(&[list.as_bytes(), words.join("\n").as_bytes()])
}
