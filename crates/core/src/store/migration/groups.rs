//! A release had one class, and knew a group only by the name that its pupils and tasks held.

use serde_json::Value;

use crate::id::CohortId;
use crate::store::{Books, Cohort, Membership};

impl Books {
    /// It stamps nothing, since every copy works out the same ids.
    pub(super) fn make_groups(&mut self) {
        let mut groups = Vec::new();
        let mut id_of = |name: Option<Value>| -> Option<CohortId> {
            groups.push(Cohort::named(name?.as_str()?, Some(Cohort::FIRST)));
            groups.last().map(|group| group.id)
        };
        self.class.members_mut().amend(|member| {
            if let Some(group) = id_of(member.thing.preferences.take_old("group")) {
                member.thing.memberships = [Cohort::FIRST, group].map(Membership::always).into();
            }
        });
        self.tasks.tasks.amend(|task| {
            task.thing.cohort = id_of(task.thing.unknown.remove("group")).or(task.thing.cohort);
        });
        for group in groups {
            if self.class.cohorts.get(group.id).is_none() {
                self.class.cohorts.hear(group);
            }
        }
    }
}
