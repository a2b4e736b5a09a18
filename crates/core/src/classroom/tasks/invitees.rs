//! Who a task is for, as the class changes after it was set.

use std::collections::HashSet;

use crate::id::PlayerId;
use crate::store::{Player, Roster, Task, TaskOrigin};

/// Returns the ids of those whom the teacher set this task.
pub fn expected(task: &Task, roster: &Roster) -> HashSet<PlayerId> {
    let pupils = task.pupils.iter().filter(|_| task.origin == TaskOrigin::Teacher);
    pupils.map(|pupil| roster.owner(pupil.id)).collect()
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
    task.mode.is_test()
        && (task.group.is_none() || roster.group_of(pupil.id) == task.group.as_deref())
}
