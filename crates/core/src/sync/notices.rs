//! What the staff tell the tablets and each pupil: no more than a card and a task's link would.

use std::collections::{BTreeSet, HashSet};

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::share;
use crate::classroom::{self, Card, Tasks, short_names};
use crate::id::{CohortId, PlayerId};
use crate::store::{Books, Opening, Player, Staff, Store, Task, Venue};

/// Homework can still be done for this many days after it was due, if nothing has followed it.
const DAYS_LATE: i8 = 21;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notice {
    /// Only the tablets are told the class's name, and who has been erased.
    pub class: String,
    pub erased: BTreeSet<PlayerId>,
    pub pupils: Vec<Card>,
    /// The tablets get the tests that are open, and a pupil gets their practice for the rest of the plan.
    pub tasks: Vec<Task>,
}

pub struct Notices<'a> {
    books: &'a Books,
    class: CohortId,
    homework: Vec<(Task, HashSet<PlayerId>)>,
}

fn set_for(class: CohortId, books: &Books) -> impl Iterator<Item = Task> {
    let own = books
        .tasks
        .tasks
        .iter()
        .filter(move |task| !task.deleted && share::is_set_for(task, class, &books.class));
    own.map(|task| classroom::titled(task, &books.library))
}

impl Notices<'_> {
    pub fn new(class: CohortId, books: &Books, today: Date) -> Notices<'_> {
        let is_wanted = |task: &Task| {
            let last = if task.unsent { today } else { today.saturating_sub(DAYS_LATE.days()) };
            !task.mode.is_test() && task.due.unwrap_or(task.date) >= last
        };
        let with_pupils = |task: Task| {
            let (pupils, due) = (classroom::expected(&task, &books.class), task.due);
            (Task { due, pupils: Vec::new(), ..classroom::for_link(task) }, pupils)
        };
        Notices {
            books,
            class,
            homework: set_for(class, books).filter(is_wanted).map(with_pupils).collect(),
        }
    }

    pub fn for_tablets(&self, staff: &Staff, store: &Store) -> Notice {
        let roster = &self.books.class;
        let pupils = roster.pupils_in(self.class);
        let names = short_names(&Vec::from_iter(pupils.iter().map(|pupil| roster.own_name(pupil))));
        let open =
            set_for(self.class, self.books).filter(|task| task.opening == Some(Opening::Open));
        let open = Vec::from_iter(open.map(|task| Task { venue: Venue::Class, ..task }));
        // The PIN is that of the desk at which the test was started.
        let as_opened = |(sent, own): (Task, &Task)| Task {
            class: None,
            pin: own.pin,
            opening: own.opening,
            ..sent
        };
        Notice {
            class: roster.cohort(self.class).name,
            erased: staff
                .keyring
                .cards
                .keys()
                .copied()
                .filter(|id| roster.erased.contains(id))
                .collect(),
            pupils: pupils
                .iter()
                .zip(names)
                .map(|(pupil, name)| self.card(pupil.id, name, pupil))
                .collect(),
            tasks: Tasks::new(store).as_sent(&open).into_iter().zip(&open).map(as_opened).collect(),
        }
    }

    /// A card that was printed under a name that has since been merged gets the other's work.
    pub fn for_pupil(&self, id: PlayerId) -> Notice {
        let roster = &self.books.class;
        let Some((owner, member)) = roster.player(id).zip(roster.member(id)) else {
            return Notice::default();
        };
        let is_here = roster.is_in(owner.id, self.class) && !roster.is_removed(owner.id);
        let own = self.homework.iter().filter(|(_, pupils)| is_here && pupils.contains(&owner.id));
        Notice {
            pupils: vec![self.card(id, member.name_parts().0.to_owned(), &owner)],
            tasks: own.map(|(task, _)| task.clone()).collect(),
            ..Notice::default()
        }
    }

    fn card(&self, id: PlayerId, name: String, owner: &Player) -> Card {
        Card { id, name, support: self.books.class.preferences_of(owner).support(), pass: None }
    }
}
