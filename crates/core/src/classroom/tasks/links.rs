//! A task as it leaves in a link, and as it arrives in one.

use std::collections::HashMap;

use super::Tasks;
use super::invitees::invited;
use crate::classroom::class::Class;
use crate::classroom::{migration, names};
use crate::id::PlayerId;
use crate::store::{
    Invitee, MOST_PUPILS, Player, Purpose, Support, Task, TaskFile, TaskOrigin, Venue,
};
use crate::text;
use crate::words::ListError;

const LONGEST_TITLE: usize = 200;

impl Tasks {
    /// Returns the tasks of one link. For the class they have the pupils' short names. For home
    /// they name nobody, and where there are several, a card's id picks a child's own.
    pub fn as_sent(&self, tasks: &[Task]) -> Vec<Task> {
        let roster = self.roster();
        let invited = Vec::from_iter(tasks.iter().map(|task| invited(task, &roster)));
        let mut everyone = invited.concat();
        Player::sort(&mut everyone);
        everyone.dedup();
        let names = Vec::from_iter(everyone.iter().map(|pupil| roster.own_name(pupil)));
        let ids = everyone.iter().map(|pupil| pupil.id);
        let names = HashMap::<PlayerId, String>::from_iter(ids.zip(names::short_names(&names)));

        let sent = |(task, invited): (&Task, &Vec<Player>)| {
            let mut sent = for_link(task.clone());
            if task.origin != TaskOrigin::Teacher {
                return sent;
            }
            (sent.opening, sent.pin) = (None, None);
            sent.class = Some(Class::new(&self.store).id());
            sent.pupils = match task.venue {
                Venue::Home if tasks.len() == 1 => Vec::new(),
                Venue::Home => invited.iter().map(Invitee::from).collect(),
                Venue::Class => {
                    let named = |pupil: &Player| Invitee {
                        id: pupil.id,
                        name: names.get(&pupil.id).cloned(),
                    };
                    invited.iter().map(named).collect()
                }
            };
            if task.venue == Venue::Class {
                let helped =
                    invited.iter().map(|pupil| (pupil.id, roster.preferences_of(pupil).support()));
                let matters = |(_, support): &(_, Support)| {
                    !task.mode.is_guessing() && *support != Support::default()
                };
                sent.supports = helped.filter(matters).collect();
                sent.pin = self.store.settings().task_pin;
            }
            sent
        };
        tasks.iter().zip(&invited).map(sent).collect()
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
            *title =
                migration::without_pupil(title, &roster.cohort_names()).unwrap_or(title.clone());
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
pub fn for_link(task: Task) -> Task {
    let (respellings, unknown) = Default::default();
    Task {
        cohort: None,
        week: None,
        due: None,
        unsent: false,
        origin: TaskOrigin::Link,
        deleted: false,
        respellings,
        unknown,
        ..task
    }
}
