//! A device's results, on their way to a teacher.

use std::io;

use jiff::civil::Date;
use serde::Deserialize;

use super::class::Class;
use super::tasks::Tasks;
use crate::id::PlayerId;
use crate::store::{Record, Store, Task, TaskOrigin, Unfinished};

/// What one link or one code holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    /// It holds only what is needed to mark the rounds. Released links have no task.
    pub task: Option<Task>,
    pub pupils: Vec<HandIn>,
}

/// One pupil's rounds of a task.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct HandIn {
    pub name: String,
    /// It is the pupil's id on their own device. A guest who has only signed the results has none.
    #[serde(default)]
    pub id: Option<PlayerId>,
    /// The other children of that name on that device, whom this one must not be taken for.
    #[serde(default)]
    pub namesakes: Vec<PlayerId>,
    pub rounds: Vec<Record>,
}

impl Results {
    /// Returns the open tasks' results, and then any others that the device has yet to give. It leaves
    /// out another class's tasks, which are for another teacher's eyes.
    pub fn to_hand_in(open: &[Task], store: &Store, today: Date) -> io::Result<Vec<Results>> {
        let own_class = Class::new(store).roster().id;
        let class_of =
            |task: &Task| task.class.or(own_class.filter(|_| task.origin == TaskOrigin::Teacher));
        let owed = Vec::from_iter(store.unfinished().open_task.owed_on(today));
        let mut others = Tasks::new(store).all();
        others.retain(|task| {
            open.iter().all(|own| own.id != task.id)
                && owed.contains(&task.id)
                && class_of(task).is_some()
                && open.iter().any(|own| class_of(own) == class_of(task))
        });
        let all = open.iter().chain(&others).map(|task| Results::of_task(task, store));
        let mut all = all.collect::<io::Result<Vec<_>>>()?;
        all.retain(|results| !results.pupils.is_empty());
        Ok(all)
    }

    /// Results count as given once their link has been copied, or their every code has been shown.
    pub fn note_given(all: &[Results], store: &Store, today: Date) {
        let tasks =
            Vec::from_iter(all.iter().flat_map(|results| &results.task).map(|task| task.id));
        store.remember(|work: &mut Unfinished| work.open_task.give(&tasks, today));
    }

    /// Gathers all that anyone has done for the task on this device.
    pub fn of_task(task: &Task, store: &Store) -> io::Result<Results> {
        let roster = Class::new(store).roster();
        let mut pupils: Vec<HandIn> = Vec::new();
        for round in Tasks::new(store).rounds_of(task.id)? {
            let id = round.player_id();
            match pupils.iter_mut().find(|pupil| pupil.id == Some(id)) {
                Some(pupil) => pupil.rounds.push(round),
                None => {
                    let name = roster.member(id).map_or(&round.player, |member| &member.name);
                    let others = roster.called(name).into_iter().map(|other| other.id);
                    let namesakes = others.filter(|&other| other != roster.owner(id)).collect();
                    pupils.push(HandIn {
                        name: name.clone(),
                        id: Some(id),
                        namesakes,
                        rounds: vec![round],
                    });
                }
            }
        }
        Ok(Results { task: Some(task.clone()), pupils })
    }
}
