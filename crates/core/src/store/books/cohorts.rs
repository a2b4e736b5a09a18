//! Classes and their groups, and who is in each on which days.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::roster::{Member, Roster};
use super::stamped::Thing;
use crate::i18n::{Locale, Locales, say, sort_by_name};
use crate::id::{CohortId, PlayerId};
use crate::store::Player;
use crate::text;

/// A class, or a group inside one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Cohort {
    pub id: CohortId,
    pub name: String,
    /// Only a group has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub class: Option<CohortId>,
    /// The stage of the course that a class's year is measured against.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stage: Option<usize>,
    /// Whether a class has been given an id that no other teacher's can have by chance.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_apart: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
    /// A newer version's fields are kept for it.
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}

/// A pupil's time in one class or group. It includes its first day, and not its last.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    pub cohort: CohortId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<Date>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub until: Option<Date>,
}

impl Thing for Cohort {
    type Id = CohortId;

    fn id(&self) -> CohortId {
        self.id
    }

    fn part_of(field: &str) -> Option<&str> {
        Some(field)
    }

    fn seniority(&self, _: &str) -> (i64, usize) {
        (0, 0)
    }
}

impl Cohort {
    /// Every device has this class. Whoever has never been put in any is in it.
    pub const FIRST: CohortId = CohortId::ZERO;

    /// Two teachers who give a class or a group the same name have made the same one.
    pub fn named(name: &str, class: Option<CohortId>) -> Cohort {
        let within = class.map(|class| class.to_string()).unwrap_or_default();
        let id = CohortId::derived(&[within.as_bytes(), text::folded(name).as_bytes()]);
        Cohort { id, name: text::clean(name), class, ..Cohort::default() }
    }

    pub fn title(&self) -> String {
        if self.name.is_empty() { say!("first-class") } else { text::clean(&self.name) }
    }

    pub fn is_called(&self, name: &str) -> bool {
        text::folded(&self.title()) == text::folded(name)
    }
}

impl Membership {
    pub const fn always(cohort: CohortId) -> Membership {
        Membership { cohort, from: None, until: None }
    }

    fn covers(&self, day: Date) -> bool {
        self.from <= Some(day) && self.until.is_none_or(|until| day < until)
    }
}

impl Member {
    pub(crate) fn times(&self) -> &[Membership] {
        const USUAL: &[Membership] = &[Membership::always(Cohort::FIRST)];
        if self.memberships.is_empty() { USUAL } else { &self.memberships }
    }

    pub fn join(&mut self, cohort: CohortId, today: Date) {
        self.memberships = self.times().to_vec();
        let is_unbroken = |time: &&mut Membership| {
            time.cohort == cohort && time.until.is_none_or(|until| until >= today)
        };
        match self.memberships.iter_mut().find(is_unbroken) {
            Some(time) => time.until = None,
            None => self.memberships.push(Membership { cohort, from: Some(today), until: None }),
        }
    }

    pub fn leave(&mut self, cohort: CohortId, today: Date) {
        if self.times().iter().any(|time| time.cohort == cohort) {
            self.memberships = self.times().to_vec();
        }
        for time in self.memberships.iter_mut().filter(|time| time.cohort == cohort) {
            time.until.get_or_insert(today);
        }
    }
}

impl Roster {
    pub fn cohort(&self, id: CohortId) -> Cohort {
        self.cohorts.get(id).cloned().unwrap_or(Cohort { id, ..Cohort::default() })
    }

    pub fn class_of(&self, id: CohortId) -> CohortId {
        self.cohorts.get(id).and_then(|cohort| cohort.class).unwrap_or(id)
    }

    /// They are sorted by name. There is always one at least.
    pub fn classes(&self) -> Vec<Cohort> {
        let mut classes = self.sorted(None);
        let first = self.cohort(Cohort::FIRST);
        let is_needed = classes.is_empty()
            || !self.pupils_in(first.id).is_empty()
            || (!first.removed && !self.ever_in(first.id).is_empty());
        if is_needed && !classes.contains(&first) {
            classes.push(first);
        }
        // The desk opens at the first, which adding another must not change.
        classes.sort_by_key(|class| (!class.is_apart, class.id != Cohort::FIRST));
        classes
    }

    pub fn groups(&self, class: CohortId) -> Vec<Cohort> {
        self.sorted(Some(class))
    }

    /// Returns the class's groups, or the class itself if it has none.
    pub fn teaching_groups(&self, class: CohortId) -> Vec<Cohort> {
        let groups = self.groups(class);
        if groups.is_empty() { vec![self.cohort(class)] } else { groups }
    }

    fn sorted(&self, class: Option<CohortId>) -> Vec<Cohort> {
        let own = self.cohorts.iter().filter(|cohort| cohort.class == class && !cohort.removed);
        let mut own = Vec::from_iter(own.cloned());
        sort_by_name(&mut own, |cohort| cohort.title());
        own
    }

    /// It has the first class's in every language.
    pub fn cohort_names(&self) -> Vec<String> {
        let first = Locale::all().map(|locale| Locales::speaking(locale, || say!("first-class")));
        self.cohorts.iter().map(|cohort| cohort.name.clone()).chain(first).collect()
    }

    fn times_of(&self, pupil: PlayerId) -> impl Iterator<Item = &Membership> {
        self.member(pupil).into_iter().flat_map(Member::times)
    }

    pub fn is_in(&self, pupil: PlayerId, cohort: CohortId) -> bool {
        self.times_of(pupil).any(|time| time.cohort == cohort && time.until.is_none())
    }

    pub fn was_in(&self, pupil: PlayerId, cohort: CohortId, day: Date) -> bool {
        self.times_of(pupil).any(|time| time.cohort == cohort && time.covers(day))
    }

    /// Whether work that runs between two days is this pupil's. A move counts from its day on, but
    /// a pupil who had no group at the start takes up the work of the one that they are put in.
    pub fn counts_in(&self, pupil: PlayerId, cohort: CohortId, [start, end]: [Date; 2]) -> bool {
        let class = self.cohorts.get(cohort).and_then(|group| group.class);
        let is_rival = |time: &Membership| {
            class.is_some() && self.cohorts.get(time.cohort).is_some_and(|own| own.class == class)
        };
        let had_group = self.times_of(pupil).any(|time| time.covers(start) && is_rival(time));
        self.was_in(pupil, cohort, start) || (!had_group && self.was_in(pupil, cohort, end))
    }

    pub fn pupils_in(&self, cohort: CohortId) -> Vec<Player> {
        let mut pupils = self.present();
        pupils.retain(|pupil| self.is_in(pupil.id, cohort));
        pupils
    }

    /// It includes those who have left.
    pub fn ever_in(&self, cohort: CohortId) -> Vec<Player> {
        let mut pupils = self.present();
        pupils.retain(|pupil| self.times_of(pupil.id).any(|time| time.cohort == cohort));
        pupils
    }

    /// Returns the names of the groups that a pupil is in today, of this class or else of any.
    pub fn groups_of(&self, pupil: PlayerId, class: Option<CohortId>) -> String {
        let is_own = |group: &&Cohort| {
            group.class.is_some()
                && (class.is_none() || group.class == class)
                && self.is_in(pupil, group.id)
        };
        Vec::from_iter(self.cohorts.iter().filter(is_own).map(Cohort::title)).join(", ")
    }
}
