//! Which marks a page is about: a class or a group, some days, and perhaps some tasks or one pupil.

use std::str::FromStr;
use std::{fmt, io};

use banana_core::classroom::markbook::{Markbook, Practice, Report};
use banana_core::i18n::desk::say;
use banana_core::id::{CohortId, PlayerId, TaskId};
use banana_core::rules::Skill;
use jiff::ToSpan;
use jiff::civil::Date;
use maud::{Markup, html};

use crate::html::{Form, dates, options};
use crate::last_book::Basis;
use crate::visit::{Outcome, Visit};

pub const SKILLS: [Skill; 3] = [Skill::Test, Skill::Spelling, Skill::Guessing];
/// A task from a device with a wrong clock must not fill the list with empty years.
const MOST_YEARS: usize = 20;

/// It includes both its days. A page reads only one, so it opens as fast after years as after weeks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Period(pub [Date; 2]);

impl FromStr for Period {
    type Err = jiff::Error;

    fn from_str(text: &str) -> Result<Period, jiff::Error> {
        let (start, end) = text.split_once('_').unwrap_or((text, text));
        Ok(Period([start.parse()?, end.parse()?]))
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}_{}", self.0[0], self.0[1])
    }
}

impl Period {
    fn year_to(end: Date) -> Period {
        Period([end.saturating_sub(1.year()).saturating_add(1.day()), end])
    }
}

pub fn place_of(skill: Skill) -> usize {
    SKILLS.iter().position(|&own| own == skill).unwrap_or_default()
}

impl Visit<'_> {
    /// Unless the request says otherwise, it is the last twelve months.
    pub fn period(&self) -> Period {
        self.parsed("period").unwrap_or(Period([Period::year_to(self.today()).0[0], Date::MAX]))
    }

    pub fn skill(&self) -> Skill {
        self.one_of("skill", &SKILLS).unwrap_or(Skill::Test)
    }

    /// It has every class, for a few days.
    pub fn markbook(&self, days: Period) -> Outcome<Markbook> {
        self.warning_of_gaps(self.read(days, Practice::OfAll))
    }

    /// It has every class, for the days that the address asks for.
    pub fn whole_markbook(&self) -> Outcome<Markbook> {
        let (period, mut last) = (self.period(), std::mem::take(&mut self.memory().last_book));
        let book = last.get(Basis::new(period, self.today(), self.books()), self.store, || {
            self.read(period, Practice::OfAll)
        });
        self.memory().last_book = last;
        self.warning_of_gaps(book)
    }

    /// It has the chosen class's or group's tests alone, which are quick to read.
    pub fn chosen_tests(&self) -> Outcome<Markbook> {
        let mut book = self.warning_of_gaps(self.read(self.period(), Practice::OfNobody))?;
        book.reports.retain(Report::is_test);
        Ok(book.so_far().of_cohort(self.parsed("group").unwrap_or(self.class().id)))
    }

    fn read(&self, Period([start, end]): Period, practice: Practice) -> io::Result<Markbook> {
        Markbook::during(start..=end, practice, self.books(), self.store, self.now)
    }

    fn warning_of_gaps(&self, book: io::Result<Markbook>) -> Outcome<Markbook> {
        let book = book.map_err(|error| say!("report-unreadable", cause = error.to_string()))?;
        self.memory().warnings.extend(book.warnings.iter().cloned());
        Ok(book)
    }

    /// Returns as much of the markbook as the address asks for.
    pub fn chosen_marks(&self) -> Outcome<Markbook> {
        let ids = self.all_parsed::<TaskId>("task");
        let days = ids.iter().map(|&id| Some(self.books().tasks.tasks.get(id)?.date));
        let days = days.collect::<Option<Vec<_>>>().unwrap_or_default();
        let of_tasks = days.iter().min().zip(days.iter().max());
        let days = of_tasks.map(|(&first, &last)| Period([first, last]));
        if let Some(id) = self.parsed::<PlayerId>("pupil").map(|id| self.roster().owner(id)) {
            let book =
                self.warning_of_gaps(self.read(days.unwrap_or(self.period()), Practice::Of(id)))?;
            let pupil = book.pupils.iter().filter(|pupil| pupil.id == id);
            return Ok(book.of_pupils(pupil.cloned().collect()).so_far());
        }
        let mut book = days.map_or_else(|| self.whole_markbook(), |days| self.markbook(days))?;
        let group = self.parsed::<CohortId>("group");
        if ids.is_empty() {
            return Ok(book.so_far().of_cohort(group.unwrap_or(self.class().id)));
        }
        book.reports.retain(|report| {
            ids.contains(&report.id)
                && (self.text("skill") == "any" || report.skill == self.skill())
        });
        Ok(if let Some(group) = group { book.of_cohort(group) } else { book })
    }

    pub fn period_field(&self, form: &Form) -> Markup {
        let terms = self.roster().terms_of(self.class().id).into_iter().rev();
        let terms = terms.map(|term| (Period(term.days).to_string(), term.name.clone()));
        let tasks = self.books().tasks.tasks.iter().map(|task| task.date);
        let first = tasks.chain(self.store.first_day()).min().unwrap_or(self.today());
        let ends =
            self.today().series(-1.year()).skip(1).take_while(|&end| end >= first).take(MOST_YEARS);
        let years = ends.map(Period::year_to).map(|year| (year.to_string(), dates::span(year.0)));
        let usual = (String::new(), say!("last-year"));
        let all = [usual].into_iter().chain(terms).chain(years);
        form.select("period", &say!("term"), options(all, self.text("period")))
    }

    pub fn group_field(&self, form: &Form) -> Markup {
        let groups = self.roster().groups(self.class().id);
        let named = groups.iter().map(|group| (group.id.to_string(), group.title()));
        let all = [(String::new(), say!("whole-class"))].into_iter().chain(named);
        html! {
            @if !groups.is_empty() {
                (form.select("group", &say!("role-group"), options(all, self.text("group"))))
            }
        }
    }
}
