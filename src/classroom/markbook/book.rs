//! Every test and all the practice of a class.

use std::collections::{HashMap, HashSet};
use std::io;

use jiff::Timestamp;
use jiff::tz::Offset;

use super::gathering;
use super::report::Report;
use super::teacher_marks::TeacherMarks;
use crate::classroom::archive::{Archive, Filed};
use crate::classroom::tasks::{self, Tasks};
use crate::id::{PlayerId, TaskId};
use crate::library::{Library, ListKey};
use crate::rules::Mode;
use crate::sorting::Sorting;
use crate::store::{Home, KeptList, Origin, Player, Roster};

#[derive(Clone, Default)]
pub struct Markbook {
    pub roster: Roster,
    /// By name, with Guest if Guest has played.
    pub pupils: Vec<Player>,
    /// By date.
    pub reports: Vec<Report>,
}

impl Markbook {
    /// With `since`, earlier practice is left out. A test is there whole or not at all, since a
    /// resit must not pass for its mark.
    pub fn read(home: &Home, now: Timestamp, since: Option<Timestamp>) -> io::Result<Markbook> {
        let Archive { rounds, roster } = Archive::read(home, now)?;
        let marks = TeacherMarks::read(home);
        let tasks = Tasks::new(home).all();
        let library = Library::new(home);
        let catalogue = library.catalogue();
        let mut pupils = roster.present();
        pupils.push(Player::default());
        let is_recent = |round: &Filed| Some(round.when.time()) >= since;

        let set = tasks.iter().filter(|task| task.origin == Origin::Teacher);
        let mut work = Work::default();
        for task in set {
            work.rounds_of(task.id, task.mode.skill());
        }
        let ids = HashSet::<PlayerId>::from_iter(pupils.iter().map(|pupil| pupil.id));
        for round in rounds.iter().filter(|round| round.record.daily.is_none()) {
            let mode = round.record.mode().skill();
            if ids.contains(&round.player) && (mode == Mode::Test || is_recent(round)) {
                let id = round.record.task.map_or_else(|| id_of(&round.list), |step| step.task);
                work.rounds_of(id, mode).push(round);
            }
        }

        let mut reports = Vec::new();
        for ((id, mode), rounds) in work.parts {
            let task = tasks.iter().find(|task| task.id == id);
            let mut report = match task {
                Some(task) => gathering::for_task(task, mode),
                None => Report { id, ..gathering::for_list(&rounds, &library) },
            };
            let first_day = since.map(|since| Offset::UTC.to_datetime(since).date());
            if Some(report.date) < first_day && !rounds.iter().any(|round| is_recent(round)) {
                continue;
            }
            let kept = report.list_id.and_then(|id| catalogue.list(id));
            report.list = rounds
                .first()
                .map(|round| round.record.list.clone())
                .or(kept.map(KeptList::name))
                .unwrap_or(report.list);
            gathering::add_rounds(&mut report, &rounds, &pupils);
            if report.is_test() {
                let rows = pupils.iter().map(|pupil| marks.row_of(pupil, &report));
                report.rows = rows.filter(|row| !row.is_blank()).collect();
            }
            if let Some(task) = task.filter(|task| task.mode.skill() == mode) {
                report.missing = tasks::expected(task, &roster);
                report.missing.retain(|pupil| report.rows.iter().all(|row| row.pupil != *pupil));
            }
            reports.push(report);
        }
        reports.order_by(|report| report.date);
        pupils.retain(|pupil| {
            !pupil.is_guest() || reports.iter().any(|own| own.row_of(pupil).is_some())
        });
        Ok(Markbook { roster, pupils, reports })
    }

    pub fn report(&self, id: TaskId, mode: Mode) -> Option<&Report> {
        self.reports.iter().find(|report| report.id == id && report.mode == mode.skill())
    }

    pub fn tests(&self) -> impl Iterator<Item = &Report> {
        self.reports.iter().filter(|report| report.is_test())
    }

    pub fn practice(&self) -> impl Iterator<Item = &Report> {
        self.reports.iter().filter(|report| !report.is_test())
    }

    /// As it is for these pupils alone, without what none of them was set or did.
    pub fn of_pupils(&self, pupils: Vec<Player>) -> Markbook {
        let reports = self.reports.iter().map(|report| report.of_pupils(&pupils));
        let reports =
            reports.filter(|report| !report.rows.is_empty() || !report.missing.is_empty());
        Markbook { roster: self.roster.clone(), reports: reports.collect(), pupils }
    }

    /// With `None`, the whole class.
    pub fn of_group(&self, group: Option<&str>) -> Markbook {
        match group {
            Some(_) => self.of_pupils(self.roster.in_group(group)),
            None => self.clone(),
        }
    }
}

/// The rounds of each task or list in each activity, in the order in which those were first met.
#[derive(Default)]
struct Work<'a> {
    parts: Vec<((TaskId, Mode), Vec<&'a Filed>)>,
    places: HashMap<(TaskId, Mode), usize>,
}

impl<'a> Work<'a> {
    fn rounds_of(&mut self, id: TaskId, mode: Mode) -> &mut Vec<&'a Filed> {
        let place = *self.places.entry((id, mode)).or_insert_with(|| {
            self.parts.push(((id, mode), Vec::new()));
            self.parts.len() - 1
        });
        &mut self.parts[place].1
    }
}

/// marks.json holds these, so they must not change.
fn id_of(list: &ListKey) -> TaskId {
    match list {
        ListKey::Kept(id) => u64::from(*id).into(),
        ListKey::Named(name) => TaskId::derived(&[name.as_bytes()]),
    }
}
