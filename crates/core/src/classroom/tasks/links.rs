//! A task as it leaves in a link, and as it arrives in one.

use super::Tasks;
use super::invitees::invited;
use crate::classroom::class::Class;
use crate::classroom::{migration, names};
use crate::store::{Invitee, MOST_PUPILS, Purpose, Support, Task, TaskFile, TaskOrigin, Venue};
use crate::text;
use crate::words::ListError;

const LONGEST_TITLE: usize = 200;

impl Tasks {
    /// A link for the class has the pupils' short names, and one for home names nobody.
    pub fn as_sent(&self, task: &Task) -> Task {
        let pupils = match (task.venue, task.origin) {
            (Venue::Home, _) => Vec::new(),
            (Venue::Class, TaskOrigin::Link | TaskOrigin::Results | TaskOrigin::Menu) => {
                task.pupils.clone()
            }
            (Venue::Class, TaskOrigin::Teacher) => {
                let roster = self.roster();
                let pupils = invited(task, &roster);
                let names = Vec::from_iter(pupils.iter().map(|pupil| roster.own_name(pupil)));
                let named = pupils.iter().zip(names::short_names(&names));
                named.map(|(pupil, name)| Invitee { id: pupil.id, name: Some(name) }).collect()
            }
        };
        let supports = match task.origin {
            TaskOrigin::Teacher if !task.mode.is_guessing() => {
                let roster = self.roster();
                let support = |id| Some((id, roster.member(id)?.preferences.support()));
                let own = pupils.iter().filter_map(|pupil| support(pupil.id));
                own.filter(|(_, support)| *support != Support::default()).collect()
            }
            _ if pupils.is_empty() => Vec::new(),
            _ => task.supports.clone(),
        };
        let class = task
            .class
            .or_else(|| (task.origin == TaskOrigin::Teacher).then(|| Class::new(&self.store).id()));
        Task { pupils, supports, class, ..for_link(task.clone()) }
    }

    /// Returns the task as it is now kept, which may be from a later link.
    /// Nothing is kept until its words have proved playable.
    pub fn receive(&self, task: Task) -> Result<Task, ListError> {
        let entries = task
            .words()?
            .entries()
            .iter()
            .map(|entry| entry.cells().map(str::to_owned).into())
            .collect();
        let title = text::excerpt(&text::clean(&task.title), LONGEST_TITLE);
        let mut arrival = Task { title, entries, ..for_link(task) };
        let roster = self.roster();
        // Only a released link has no class, and its title may name a pupil.
        for title in
            [&mut arrival.title, &mut arrival.list].into_iter().filter(|_| arrival.class.is_none())
        {
            *title = migration::without_pupil(title, &roster.groups()).unwrap_or(title.clone());
        }
        arrival.pupils.retain(|pupil| !roster.erased.contains(&pupil.id));
        arrival.supports.retain(|(id, _)| !roster.erased.contains(id));
        arrival.pupils.truncate(MOST_PUPILS);
        arrival.supports.truncate(MOST_PUPILS);
        self.store.attempt(Purpose::PlayedList, |transaction| {
            transaction.change(|file: &mut TaskFile| file.hear(arrival.clone()))
        });
        Ok(self.task(arrival.id).unwrap_or(arrival))
    }
}

/// Leaves out what only the teacher's own devices are to know.
fn for_link(task: Task) -> Task {
    let (respellings, unknown) = Default::default();
    Task { group: None, origin: TaskOrigin::Link, deleted: false, respellings, unknown, ..task }
}
