//! The tasks of this device.

mod invitees;
mod links;
mod work;

use std::cell::LazyCell;
use std::io;

pub(crate) use invitees::expected;
pub(super) use invitees::is_open_to;
pub(crate) use links::for_link;

use super::Class;
use crate::id::TaskId;
use crate::library::Library;
use crate::store::{
    Catalogue, Opening, Provenance, Purpose, Roster, Store, Task, TaskFile, TaskOrigin,
};

/// A handle. Another game may change the tasks at any time, so it remembers nothing.
pub struct Tasks {
    store: Store,
}

impl Tasks {
    pub fn new(store: &Store) -> Tasks {
        Tasks { store: store.clone() }
    }

    /// Returns the tasks that were set, or came by a link or with results, in order.
    pub fn all(&self) -> Vec<Task> {
        let catalogue = Library::new(&self.store).catalogue();
        let file = self.file();
        let tasks = file.tasks.iter().filter(|task| task.origin != TaskOrigin::Menu);
        let with_work = LazyCell::new(|| self.with_work());
        tasks
            .filter(|task| !task.deleted || with_work.contains(&task.id))
            .map(|task| titled(task, &catalogue))
            .collect()
    }

    pub fn task(&self, id: TaskId) -> Option<Task> {
        Some(titled(self.file().tasks.get(id)?, &Library::new(&self.store).catalogue()))
    }

    pub fn set(&self, task: Task) -> io::Result<()> {
        self.change(|file| file.tasks.put(task))
    }

    /// From now on, a change to these tasks may take away work that a child has been given.
    pub fn note_sent(&self, ids: &[TaskId]) -> io::Result<()> {
        self.store.transact(Purpose::Tasks, |_| {
            Class::new(&self.store).id();
            self.change(|file| {
                for &id in ids {
                    file.tasks.edit(id, |task| task.unsent = false);
                }
            })
        })
    }

    /// Opens these tests on the class's tablets, or closes them there.
    pub fn set_opening(&self, ids: &[TaskId], opening: Opening) -> io::Result<()> {
        let pin = self.store.settings().task_pin.filter(|_| opening == Opening::Open);
        self.change(|file| {
            for &id in ids {
                file.tasks.edit(id, |task| {
                    (task.opening, task.pin, task.unsent) = (Some(opening), pin, false)
                });
            }
        })
    }

    pub fn delete(&self, id: TaskId) -> io::Result<()> {
        self.change(|file| {
            file.tasks.edit(id, |task| task.deleted = true);
        })
    }

    fn file(&self) -> TaskFile {
        self.store.document().unwrap_or_default()
    }

    fn roster(&self) -> Roster {
        self.store.document().unwrap_or_default()
    }

    fn change(&self, change: impl FnOnce(&mut TaskFile)) -> io::Result<()> {
        self.store.transact(Purpose::Tasks, |transaction| transaction.change(change))
    }
}

/// A task takes its list's title if that has been renamed. A child's copy of the list renames nothing.
pub fn titled(task: &Task, catalogue: &Catalogue) -> Task {
    let kept = task.list_id.and_then(|id| catalogue.list(id));
    let kept =
        kept.filter(|kept| task.origin != TaskOrigin::Link || kept.provenance == Provenance::Made);
    let title =
        kept.filter(|kept| kept.was_called(&task.list)).map_or(&task.title, |kept| &kept.title);
    Task { title: title.clone(), ..task.clone() }
}
