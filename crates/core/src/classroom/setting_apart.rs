//! Gives a class an id of its own.
//!
//! Every device's first class has one id, and so have two classes of one name. That suits teachers who
//! swap files, but a staff link must not mix its class with another that is on the same computer.

use std::collections::HashMap;
use std::io;

use super::Class;
use crate::id::CohortId;
use crate::store::{Books, Cohort, Name, Purpose, TaskOrigin};

impl Class {
    /// Returns the id that the class has from now on. Its pupils, groups, terms and tasks go with it.
    pub(crate) fn set_apart(&self, old: CohortId, name: &Name) -> io::Result<CohortId> {
        self.store.transact(Purpose::Players, |transaction| {
            transaction.change_books(|books| {
                let class = books.class.cohort(old);
                let id = if class.is_apart { old } else { transaction.new_id() };
                if id != old {
                    move_class(books, old, id);
                }
                books.class.cohorts.put(Cohort {
                    id,
                    name: name.to_string(),
                    is_apart: true,
                    ..class
                });
                Ok(id)
            })
        })
    }
}

fn move_class(Books { class: roster, tasks, .. }: &mut Books, old: CohortId, new: CohortId) {
    let mut ids = HashMap::from([(old, new)]);
    for group in
        Vec::from_iter(roster.cohorts.iter().filter(|group| group.class == Some(old)).cloned())
    {
        let id = CohortId::derived(&[new.to_string().as_bytes(), group.id.to_string().as_bytes()]);
        ids.insert(group.id, id);
        roster.cohorts.put(Cohort { id, class: Some(new), ..group });
    }
    for &id in ids.keys() {
        roster.cohorts.edit(id, |cohort| cohort.removed = true);
    }
    let moved = |id: CohortId| ids.get(&id).copied().unwrap_or(id);
    let mut pupils = roster.pupils();
    pupils.retain(|pupil| !roster.is_unconfirmed(pupil.id));
    for pupil in pupils {
        roster.members_mut().edit(pupil.id, |member| {
            let mut times = member.times().to_vec();
            for time in &mut times {
                time.cohort = moved(time.cohort);
            }
            if times != member.times() {
                member.memberships = times;
            }
        });
    }
    for id in Vec::from_iter(roster.terms.iter().map(|term| term.id)) {
        roster.terms.edit(id, |term| term.class = moved(term.class));
    }
    let set = tasks.tasks.iter().filter(|task| task.origin == TaskOrigin::Teacher);
    for (task, cohort) in
        Vec::from_iter(set.map(|task| (task.id, task.cohort.unwrap_or(Cohort::FIRST))))
    {
        if let Some(&id) = ids.get(&cohort) {
            tasks.tasks.edit(task, |task| task.cohort = Some(id));
        }
    }
}
