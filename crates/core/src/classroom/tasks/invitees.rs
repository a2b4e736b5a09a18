//! Who a task is for, as the class changes after it was set.

use std::collections::HashSet;

use crate::id::PlayerId;
use crate::store::{Cohort, Player, Roster, Task, TaskOrigin};

/// Returns the ids of those whom the teacher set this task.
pub fn expected(task: &Task, roster: &Roster) -> HashSet<PlayerId> {
    match (task.origin, task.week.and(task.cohort)) {
        (TaskOrigin::Teacher, Some(cohort)) => {
            let days = [task.date, task.due.unwrap_or(task.date)];
            let members = roster.members().iter().map(|member| member.id);
            members.filter(|&id| roster.counts_in(id, cohort, days)).collect()
        }
        (TaskOrigin::Teacher, None) => {
            task.pupils.iter().map(|pupil| roster.owner(pupil.id)).collect()
        }
        (TaskOrigin::Link | TaskOrigin::Results | TaskOrigin::Menu, _) => HashSet::new(),
    }
}

/// Returns the pupils who were set the task, and anyone who has joined its group or the class since.
pub fn invited(task: &Task, roster: &Roster) -> Vec<Player> {
    let expected = expected(task, roster);
    let mut pupils = roster.present();
    pupils.retain(|pupil| expected.contains(&pupil.id) || is_open_to(task, pupil, roster));
    pupils
}

/// Teaching a slip again is only for those who made it, so only a test is open to others.
pub fn is_open_to(task: &Task, pupil: &Player, roster: &Roster) -> bool {
    let cohort = task.cohort.or((task.origin == TaskOrigin::Teacher).then_some(Cohort::FIRST));
    task.mode.is_test() && cohort.is_none_or(|cohort| roster.is_in(pupil.id, cohort))
}
