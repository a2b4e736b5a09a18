//! Making classes and groups, and putting pupils in them.

use std::io;

use jiff::civil::Date;

use super::census::Census;
use super::class::{Class, add_newcomer};
use crate::id::{CohortId, PlayerId};
use crate::store::{Admission, Books, Cohort, Membership, Name, Player, Purpose, Roster};
use crate::text;

/// A row of a register, once the teacher has said who it is.
pub struct Entrant {
    pub name: Name,
    pub surname: Option<String>,
    /// Whoever is given none stays in their own.
    pub groups: Vec<Name>,
    /// `None` is a child who is new to this device.
    pub pupil: Option<PlayerId>,
}

/// Who a name on a pasted register may be.
pub struct Namesakes {
    /// It is empty where there is nothing to ask.
    pub candidates: Vec<Player>,
    pub likely: Option<PlayerId>,
}

/// A pupil's entering or leaving a class or a group.
pub enum Transfer {
    Join(PlayerId, CohortId),
    Leave(PlayerId, CohortId),
}

/// A name stands for a pupil of this class, and never for one of another class unless she says so.
pub fn namesakes(books: &Books, class: Option<CohortId>, names: &[&str]) -> Vec<Namesakes> {
    let (roster, visitors) = (&books.class, books.visitors());
    let is_here = |pupil: &&Player| class.is_some_and(|class| roster.is_in(pupil.id, class));
    let is_free = |pupil: &&Player| {
        roster.member(pupil.id).is_some_and(|member| member.memberships.is_empty())
    };
    let folded = Vec::from_iter(names.iter().map(|name| text::folded(name)));
    let of_name = |(place, name): (usize, &&str)| {
        let mut known = roster.called(name);
        known.retain(|pupil| !visitors.contains(&pupil.id));
        let here = Vec::from_iter(known.iter().filter(is_here));
        let count_in = |names: &[String]| names.iter().filter(|own| **own == folded[place]).count();
        let earlier = count_in(&folded[..place]);
        let others = known.iter().filter(|pupil| !is_here(pupil)).filter(is_free);
        let likely = here.iter().copied().chain(others).nth(earlier).map(|pupil| pupil.id);
        let is_plain = here.len() == 1 && count_in(&folded) == 1;
        Namesakes { likely, candidates: if is_plain { Vec::new() } else { known } }
    };
    names.iter().enumerate().map(of_name).collect()
}

impl Class {
    /// Returns the class or the group of this name, which is made or brought back if need be.
    pub fn cohort_named(&self, name: &Name, class: Option<CohortId>) -> io::Result<CohortId> {
        let mut id = CohortId::default();
        self.change(|roster| id = find_or_add(roster, name, class))?;
        Ok(id)
    }

    pub fn edit_cohort(&self, id: CohortId, change: impl FnOnce(&mut Cohort)) -> io::Result<()> {
        self.change(|roster| {
            let mut cohort = roster.cohort(id);
            change(&mut cohort);
            roster.cohorts.put(cohort);
        })
    }

    /// Its pupils leave it, and the work that it has not been given goes. Every mark stays.
    pub fn remove_cohort(&self, id: CohortId, today: Date) -> io::Result<()> {
        self.store.transact(Purpose::Players, |transaction| {
            let pupils = self.roster().pupils_in(id).into_iter();
            self.transfer(pupils.map(|pupil| Transfer::Leave(pupil.id, id)), today)?;
            self.edit_cohort(id, |cohort| cohort.removed = true)?;
            transaction.change_books(|Books { class, tasks, .. }| {
                let is_gone = |own: CohortId| own == id || class.class_of(own) == id;
                let unsent = tasks
                    .tasks
                    .iter()
                    .filter(|task| task.unsent && task.cohort.is_some_and(is_gone));
                for task in Vec::from_iter(unsent.map(|task| task.id)) {
                    tasks.tasks.edit(task, |task| task.deleted = true);
                }
                Ok(())
            })
        })
    }

    /// Whoever leaves a class leaves its groups too.
    pub fn transfer(
        &self,
        moves: impl IntoIterator<Item = Transfer>,
        today: Date,
    ) -> io::Result<()> {
        self.change(|roster| {
            for each in moves {
                match each {
                    Transfer::Join(pupil, cohort) => {
                        roster.members_mut().edit(pupil, |member| member.join(cohort, today));
                    }
                    Transfer::Leave(pupil, cohort) => {
                        let groups = roster.groups(cohort);
                        roster.members_mut().edit(pupil, |member| {
                            for id in groups.iter().map(|group| group.id).chain([cohort]) {
                                member.leave(id, today);
                            }
                        });
                    }
                }
            }
        })
    }

    pub fn enrol(&self, class: CohortId, entrants: &[Entrant], today: Date) -> io::Result<()> {
        self.change(|roster| {
            *roster = Census::of(roster.clone(), &self.store).roster;
            for entrant in entrants {
                let known = entrant.pupil.filter(|&id| roster.member(id).is_some());
                let id = known.unwrap_or_else(|| {
                    let player = Player::new(self.store.new_id(), entrant.name.as_str());
                    add_newcomer(roster, &player);
                    player.id
                });
                let groups = Vec::from_iter(
                    entrant.groups.iter().map(|name| find_or_add(roster, name, Some(class))),
                );
                let is_moving = groups.iter().any(|&group| !roster.is_in(id, group));
                let mut old_groups = roster.groups(class);
                old_groups.retain(|old| !groups.contains(&old.id));
                roster.members_mut().edit(id, |member| {
                    member.removed = false;
                    member.admission = Admission::Register;
                    member.surname = entrant.surname.clone().or(member.surname.take());
                    // A child who has only been playing here was never in the first class.
                    if member.memberships.is_empty() {
                        let from = known.is_none().then_some(today);
                        member.memberships = vec![Membership { from, ..Membership::always(class) }];
                    }
                    for old in old_groups.iter().filter(|_| is_moving) {
                        member.leave(old.id, today);
                    }
                    for cohort in [class].into_iter().chain(groups) {
                        member.join(cohort, today);
                    }
                });
            }
        })
    }
}

fn find_or_add(roster: &mut Roster, name: &Name, class: Option<CohortId>) -> CohortId {
    let is_same = |own: &&Cohort| own.class == class && own.is_called(name.as_str());
    let known =
        roster.cohorts.iter().filter(is_same).min_by_key(|own| own.removed).map(|own| own.id);
    if let Some(id) = known {
        roster.cohorts.edit(id, |cohort| cohort.removed = false);
        return id;
    }
    let mut cohort = Cohort::named(name.as_str(), class);
    // One that has been renamed still has the id of its first name.
    while roster.cohorts.get(cohort.id).is_some() {
        cohort.id = CohortId::derived(&[cohort.id.to_string().as_bytes()]);
    }
    let id = cohort.id;
    roster.cohorts.put(cohort);
    id
}
