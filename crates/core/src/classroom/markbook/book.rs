//! Every test and all the practice of a class.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::io;
use std::ops::RangeInclusive;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::Score;
use super::gathering::{self, Gatherer};
use super::report::Report;
use crate::classroom::Standing;
use crate::classroom::archive::{Archive, Filed};
use crate::classroom::{migration, tasks};
use crate::id::{CohortId, PlayerId, TaskId};
use crate::library::{Library, ListKey, Stock};
use crate::rules::Skill;
use crate::store::{Books, Cohort, Line, Player, Record, Roster, Store, Task, TaskOrigin};
use crate::{Now, monday_of};

#[derive(Clone, Default)]
pub struct Markbook {
    pub roster: Roster,
    /// They are sorted by name, and Guest is among them if Guest has played.
    pub pupils: Vec<Player>,
    /// The earliest is first.
    pub reports: Vec<Report>,
    /// They say why any rounds are missing from it.
    pub warnings: Vec<String>,
    today: Date,
}

/// Whose rounds of the practice that was set are wanted. They are most of the history.
#[derive(Clone, Copy)]
pub enum Practice {
    OfAll,
    Of(PlayerId),
    OfNobody,
}

impl Report {
    /// Works out one task's column from its own rounds alone.
    pub fn of_task(task: &Task, store: &Store, now: Now) -> io::Result<Report> {
        let (mut books, _) = store.books();
        let archive =
            Archive::of_lines(|line| line.task_id() == Some(task.id), &books, store, now.time)?;
        books.class = archive.roster;
        let is_own = |Filed { record, .. }: &&Filed| {
            record.task.is_some_and(|step| step.task == task.id)
                && record.mode().skill() == task.mode.skill()
        };
        let rounds = Vec::from_iter(archive.rounds.iter().filter(is_own));
        Ok(Gatherer::new(&books, now.date).report(task, task.mode.skill(), &rounds))
    }
}

impl Markbook {
    /// With `since`, earlier practice is left out. A test is there whole or not at all, since a
    /// resit must not pass for its mark.
    pub fn read(store: &Store, now: Now, since: Option<Timestamp>) -> io::Result<Markbook> {
        let (books, _) = store.books();
        let archive = Archive::of_lines(|_| true, &books, store, now.time)?;
        Ok(Markbook::of(archive, books, store, now, since).so_far())
    }

    /// Has the tasks of these days and the practice on them, and parses no other round. It leaves
    /// out a tablet's [visitors](Books::visitors).
    pub fn during(
        days: RangeInclusive<Date>,
        practice: Practice,
        books: &Books,
        store: &Store,
        now: Now,
    ) -> io::Result<Markbook> {
        let is_wanted = |line: Line| {
            let task = line.task_id().and_then(|id| books.tasks.tasks.get(id));
            let is_of_wanted_pupil = || match practice {
                Practice::OfAll => true,
                Practice::Of(pupil) => {
                    line.ids().is_none_or(|(_, id)| books.class.owner(id) == pupil)
                }
                Practice::OfNobody => false,
            };
            task.map(|task| task.date).or_else(|| line.day()).is_none_or(|day| days.contains(&day))
                && (task.is_none_or(|task| task.mode.is_test()) || is_of_wanted_pupil())
        };
        let mut archive = Archive::of_lines(is_wanted, books, store, now.time)?;
        let visitors = books.visitors();
        archive.roster.members_mut().retain(|member| !visitors.contains(&member.thing.id));
        let mut own = Books {
            library: books.library.clone(),
            marks: books.marks.clone(),
            ..Books::default()
        };
        let tasks = books.tasks.tasks.entries().iter();
        own.tasks.tasks.merge(tasks.filter(|task| days.contains(&task.thing.date)));
        Ok(Markbook::of(archive, own, store, now, None))
    }

    fn of(
        archive: Archive,
        mut books: Books,
        store: &Store,
        Now { time: now, date: today }: Now,
        since: Option<Timestamp>,
    ) -> Markbook {
        let warnings = archive.warnings(store);
        let Archive { mut rounds, roster, .. } = archive;
        books.class = roster;
        // A history with no other file beside it gives an upgrade no sign of its age.
        migration::give_tasks(&mut rounds, &mut books, store);
        let gatherer = Gatherer::new(&books, today);
        let is_recent = |round: &Filed| Some(round.when.time()) >= since;

        let mut work = HashMap::<(TaskId, Skill), Vec<&Filed>>::new();
        for task in books.tasks.tasks.iter() {
            work.entry((task.id, task.mode.skill())).or_default();
        }
        let ids = HashSet::<PlayerId>::from_iter(gatherer.pupils.iter().map(|pupil| pupil.id));
        for round in rounds.iter().filter(|round| has_column(&round.record)) {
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
        excuse_moved_pupils(&mut reports, &books.class);
        Markbook { roster: books.class.clone(), pupils, reports, warnings, today }
    }

    /// Leaves out the work of weeks to come, and any whose time passed without its being given out.
    pub fn so_far(mut self) -> Markbook {
        let today = self.today;
        self.reports.retain(|report| {
            let is_current = report.is_sent || report.due >= Some(today);
            !report.rows.is_empty() || (monday_of(report.date) <= today && is_current)
        });
        self
    }

    pub fn report(&self, id: TaskId, skill: Skill) -> Option<&Report> {
        self.reports.iter().find(|report| report.id == id && report.skill == skill)
    }

    pub fn tests(&self) -> impl Iterator<Item = &Report> {
        self.reports.iter().filter(|report| report.is_test())
    }

    pub fn practice(&self) -> impl Iterator<Item = &Report> {
        self.reports.iter().filter(|report| report.skill.is_practice())
    }

    /// Counts the practice that a pupil was set and has done, out of all that is done or overdue.
    pub fn homework_of(&self, pupil: &Player) -> Score {
        let mut score = Score::default();
        for report in self.practice() {
            let is_overdue = report.due.is_none_or(|due| due < self.today);
            let (is_done, is_late) = match report.row_of(pupil).and_then(|row| row.practice) {
                Some(standing) => (standing == Standing::Done, is_overdue),
                None => (false, report.missing.contains(pupil)),
            };
            score.right += usize::from(is_done);
            score.out_of += usize::from(is_done || is_late);
        }
        score
    }

    /// Keeps only these pupils, and what any of them was set or did.
    pub fn of_pupils(&self, pupils: Vec<Player>) -> Markbook {
        let reports = self.reports.iter().map(|report| report.of_pupils(&pupils));
        let reports = reports.filter(|report| {
            !report.rows.is_empty() || !report.missing.is_empty() || !report.awaited.is_empty()
        });
        Markbook {
            roster: self.roster.clone(),
            reports: reports.collect(),
            pupils,
            warnings: self.warnings.clone(),
            today: self.today,
        }
    }

    /// Keeps a class's or a group's own work. A pupil who has moved is there for the days on which
    /// they were in it.
    pub fn of_cohort(&self, cohort: CohortId) -> Markbook {
        let (roster, class) = (&self.roster, self.roster.class_of(cohort));
        let members = roster.ever_in(cohort);
        let own_part = |report: &Report| {
            let is_own = |pupil: &&Player| match report.cohort {
                Some(own) if roster.class_of(own) != class => false,
                Some(own) if own == cohort || cohort == class => true,
                _ if cohort == class => {
                    members.contains(pupil) || (pupil.is_guest() && class == Cohort::FIRST)
                }
                _ => roster.counts_in(pupil.id, cohort, [report.date, Date::MAX]),
            };
            let part =
                report.of_pupils(&Vec::from_iter(self.pupils.iter().filter(is_own).cloned()));
            let is_its =
                report.cohort.is_some_and(|own| own == cohort || roster.class_of(own) == cohort);
            (is_its || !part.pupils().is_empty()).then_some(part)
        };
        let reports = Vec::from_iter(self.reports.iter().filter_map(own_part));
        let involved = HashSet::<PlayerId>::from_iter(
            reports.iter().flat_map(Report::pupils).map(|pupil| pupil.id),
        );
        let mut pupils = self.pupils.clone();
        pupils.retain(|pupil| {
            involved.contains(&pupil.id)
                || (members.contains(pupil) && roster.is_in(pupil.id, cohort))
        });
        Markbook {
            roster: roster.clone(),
            pupils,
            reports,
            warnings: self.warnings.clone(),
            today: self.today,
        }
    }
}

/// A pupil who did the week's work with another group is not also missing from their own group's.
fn excuse_moved_pupils(reports: &mut [Report], roster: &Roster) {
    let mut elsewhere = HashSet::new();
    for report in reports.iter() {
        let Some((week, cohort)) = report.week.zip(report.cohort) else { continue };
        let guests =
            report.rows.iter().filter(|row| !roster.was_in(row.pupil.id, cohort, report.date));
        elsewhere
            .extend(guests.map(|row| (roster.class_of(cohort), week, report.skill, row.pupil.id)));
    }
    for Report { week, cohort, skill, missing, awaited, .. } in reports {
        let Some((week, cohort)) = week.zip(*cohort) else { continue };
        for pupils in [missing, awaited] {
            pupils.retain(|pupil| {
                !elsewhere.contains(&(roster.class_of(cohort), week, *skill, pupil.id))
            });
        }
    }
}

/// A level that a child has found alone is on their own page.
fn has_column(round: &Record) -> bool {
    match round.mode().skill() {
        Skill::Guessing | Skill::Spelling | Skill::Test => round.daily.is_none(),
        Skill::Placement => round.task.is_some(),
        Skill::Review => false,
    }
}

/// Practice that had no task takes its id from its list.
fn id_of(list: &ListKey) -> TaskId {
    match list {
        ListKey::Kept(id) => u64::from(*id).into(),
        ListKey::Named(name) => TaskId::derived(&[name.as_bytes()]),
    }
}
