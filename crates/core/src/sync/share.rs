//! One class's part of a teacher's record, which is all that its staff link opens.

use std::collections::HashSet;

use crate::id::{CohortId, PlayerId};
use crate::store::{Books, Item, KeptList, Roster, Store, Task, TaskOrigin};

/// A list goes in one message.
pub const LARGEST_LIST: usize = 512 << 10;

/// It includes those who have left the class, and every name that was merged with one of theirs.
pub fn pupils_of(class: CohortId, roster: &Roster) -> Vec<PlayerId> {
    let members = roster.members().iter();
    let joined =
        members.clone().filter(|member| member.memberships.iter().any(|time| time.cohort == class));
    let owners = HashSet::<PlayerId>::from_iter(joined.map(|member| roster.owner(member.id)));
    members.map(|member| member.id).filter(|&id| owners.contains(&roster.owner(id))).collect()
}

pub fn is_set_for(task: &Task, class: CohortId, roster: &Roster) -> bool {
    task.origin == TaskOrigin::Teacher
        && task.cohort.is_some_and(|own| roster.class_of(own) == class)
}

/// A task that nobody here has set names no class and no pupil.
pub fn is_shared(task: &Task, class: CohortId, roster: &Roster) -> bool {
    matches!(task.origin, TaskOrigin::Menu | TaskOrigin::Results) || is_set_for(task, class, roster)
}

pub fn books_of(class: CohortId, whole: &Books) -> Books {
    let (roster, pupils) = (&whole.class, pupils_of(class, &whole.class));
    let mut own = whole.clone();
    own.class.id = None;
    own.class.members_mut().retain(|member| pupils.contains(&member.thing.id));
    own.class.cohorts.retain(|cohort| roster.class_of(cohort.thing.id) == class);
    own.class.terms.retain(|term| term.thing.class == class);
    own.library.ledger_mut().retain(|list| list.thing.pupil.is_none_or(|id| pupils.contains(&id)));
    own.tasks.tasks.retain(|task| is_shared(&task.thing, class, roster));
    let tasks = &own.tasks.tasks;
    own.marks.rulings.retain(|ruling| {
        pupils.contains(&ruling.thing.pupil) && tasks.get(ruling.thing.test).is_some()
    });
    own
}

pub fn size_of(list: &KeptList, store: &Store) -> usize {
    let files = [Item::List(&list.file), Item::LeftOut(list.id)].map(|item| store.read(item));
    files.iter().flatten().flatten().map(|bytes| bytes.len()).sum()
}

/// Returns the titles of the lists that stay on this device. A task that is set from one goes all the same.
pub fn lists_too_large(books: &Books, store: &Store) -> Vec<String> {
    let is_too_large = |list: &&KeptList| size_of(list, store) > LARGEST_LIST;
    books.library.lists().filter(is_too_large).map(|list| list.title.clone()).collect()
}
