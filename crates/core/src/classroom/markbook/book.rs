//! Every test and all the practice of a class.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::io;

use jiff::Timestamp;
use jiff::tz::Offset;

use super::gathering::{self, Gatherer};
use super::report::Report;
use crate::classroom::archive::{Archive, Filed};
use crate::classroom::{migration, tasks};
use crate::id::{PlayerId, TaskId};
use crate::library::{Library, ListKey, Stock};
use crate::rules::Skill;
use crate::store::{Player, Roster, Store, Task, TaskOrigin};

#[derive(Clone, Default)]
pub struct Markbook {
    pub roster: Roster,
    /// They are sorted by name, and Guest is among them if Guest has played.
    pub pupils: Vec<Player>,
    /// The earliest is first.
    pub reports: Vec<Report>,
    /// They say why any rounds are missing from it.
    pub warnings: Vec<String>,
}

impl Report {
    /// Works out one task's column from its own rounds alone.
    pub fn of_task(task: &Task, store: &Store, now: Timestamp) -> io::Result<Report> {
        let (mut books, _) = store.books();
        let archive = Archive::holding(&task.id.to_string(), &books, store, now)?;
        books.class = archive.roster;
        let is_own = |Filed { record, .. }: &&Filed| {
            record.task.is_some_and(|step| step.task == task.id)
                && record.mode().skill() == task.mode.skill()
        };
        let rounds = Vec::from_iter(archive.rounds.iter().filter(is_own));
        Ok(Gatherer::new(&books).report(task, task.mode.skill(), &rounds))
    }
}

impl Markbook {
    /// With `since`, earlier practice is left out. A test is there whole or not at all, since a
    /// resit must not pass for its mark.
    pub fn read(store: &Store, now: Timestamp, since: Option<Timestamp>) -> io::Result<Markbook> {
        let (mut books, _) = store.books();
        let archive = Archive::holding("", &books, store, now)?;
        let warnings = archive.warnings(store);
        let Archive { mut rounds, roster, .. } = archive;
        books.class = roster;
        // A history with no other file beside it gives an upgrade no sign of its age.
        migration::give_tasks(&mut rounds, &mut books, store);
        let gatherer = Gatherer::new(&books);
        let is_recent = |round: &Filed| Some(round.when.time()) >= since;

        let mut work = HashMap::<(TaskId, Skill), Vec<&Filed>>::new();
        for task in books.tasks.tasks.iter() {
            work.entry((task.id, task.mode.skill())).or_default();
        }
        let ids = HashSet::<PlayerId>::from_iter(gatherer.pupils.iter().map(|pupil| pupil.id));
        for round in rounds.iter().filter(|round| round.record.daily.is_none()) {
            let skill = round.record.mode().skill();
            if ids.contains(&round.player) && (skill.is_test() || is_recent(round)) {
                let id = round.record.task.map_or_else(|| id_of(&round.list), |step| step.task);
                work.entry((id, skill)).or_default().push(round);
            }
        }

        let library = Library::new(store);
        let stock = Stock::new(&library, &books.library);
        let first_day = since.map(|since| Offset::UTC.to_datetime(since).date());
        let mut reports = Vec::new();
        for ((id, skill), rounds) in work {
            let task = match books.tasks.tasks.get(id) {
                Some(task) if task.origin == TaskOrigin::Menu => {
                    gathering::as_played(task.clone(), &rounds, now)
                }
                Some(task) => tasks::titled(task, &books.library),
                None => Task { id, ..gathering::stand_in(&rounds, &stock, now) },
            };
            let report = gatherer.report(&task, skill, &rounds);
            let is_set = task.origin == TaskOrigin::Teacher && !task.deleted;
            let is_due =
                Some(report.date) >= first_day || rounds.iter().any(|round| is_recent(round));
            reports.extend((is_due && (is_set || !report.rows.is_empty())).then_some(report));
        }
        // The order in which rounds arrived differs between devices, so it must not show.
        let places = HashMap::<TaskId, usize>::from_iter(
            books.tasks.tasks.iter().map(|task| task.id).zip(0..),
        );
        reports.sort_by_cached_key(|report| {
            let place = places.get(&report.id).copied().unwrap_or(usize::MAX);
            (report.date, place, report.list.clone(), Reverse(report.skill), report.id)
        });
        let mut pupils = gatherer.pupils;
        pupils.retain(|pupil| {
            !pupil.is_guest() || reports.iter().any(|own| own.row_of(pupil).is_some())
        });
        Ok(Markbook { roster: books.class.clone(), pupils, reports, warnings })
    }

    pub fn report(&self, id: TaskId, skill: Skill) -> Option<&Report> {
        self.reports.iter().find(|report| report.id == id && report.skill == skill)
    }

    pub fn tests(&self) -> impl Iterator<Item = &Report> {
        self.reports.iter().filter(|report| report.is_test())
    }

    pub fn practice(&self) -> impl Iterator<Item = &Report> {
        self.reports.iter().filter(|report| !report.is_test())
    }

    /// Keeps only these pupils, and what any of them was set or did.
    pub fn of_pupils(&self, pupils: Vec<Player>) -> Markbook {
        let reports = self.reports.iter().map(|report| report.of_pupils(&pupils));
        let reports =
            reports.filter(|report| !report.rows.is_empty() || !report.missing.is_empty());
        Markbook {
            roster: self.roster.clone(),
            reports: reports.collect(),
            pupils,
            warnings: self.warnings.clone(),
        }
    }

    /// `None` keeps the whole class.
    pub fn of_group(&self, group: Option<&str>) -> Markbook {
        match group {
            Some(_) => self.of_pupils(self.roster.in_group(group)),
            None => self.clone(),
        }
    }
}

/// Practice that had no task takes its id from its list.
fn id_of(list: &ListKey) -> TaskId {
    match list {
        ListKey::Kept(id) => u64::from(*id).into(),
        ListKey::Named(name) => TaskId::derived(&[name.as_bytes()]),
    }
}
