//! A class's term: its dates, and the days on which its weeks' work falls.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::roster::Roster;
use super::stamped::Thing;
use crate::id::{CohortId, TermId};
use crate::monday_of;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Term {
    pub id: TermId,
    pub class: CohortId,
    pub name: String,
    /// Every span of days includes both its ends.
    pub days: [Date; 2],
    pub holidays: Vec<[Date; 2]>,
    pub homework_day: SchoolDay,
    pub test_day: SchoolDay,
    /// Whether its tests show boxes and the first letter.
    pub gentle: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub deleted: bool,
    /// A newer version's fields are kept for it.
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SchoolDay {
    #[default]
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
}

/// A week that has at least one day of school.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SchoolWeek {
    pub monday: Date,
    pub homework: Date,
    pub test: Date,
}

impl Thing for Term {
    type Id = TermId;

    fn id(&self) -> TermId {
        self.id
    }

    fn part_of(field: &str) -> Option<&str> {
        Some(field)
    }

    fn seniority(&self, _: &str) -> (i64, usize) {
        (0, 0)
    }
}

impl SchoolDay {
    pub const ALL: [SchoolDay; 5] = {
        use SchoolDay::*;
        [Monday, Tuesday, Wednesday, Thursday, Friday]
    };

    pub fn in_week(self, monday: Date) -> Date {
        monday.saturating_add((self as i8).days())
    }
}

impl Term {
    pub const MOST_WEEKS: usize = 53;

    /// It includes the Mondays of the holidays.
    pub fn mondays(&self) -> impl Iterator<Item = Date> + use<> {
        let [start, end] = self.days;
        let mondays = monday_of(start).series(1.week());
        mondays.take_while(move |&monday| monday <= end).take(Term::MOST_WEEKS)
    }

    pub fn weeks(&self) -> Vec<SchoolWeek> {
        self.mondays().filter_map(|monday| self.week(monday)).collect()
    }

    /// Work that would fall on a day off moves to the nearest day of school.
    pub fn week(&self, monday: Date) -> Option<SchoolWeek> {
        let days = SchoolDay::ALL.map(|day| day.in_week(monday));
        let open = || days.into_iter().filter(|&day| self.has_school_on(day));
        let test = open().rfind(|&day| day <= self.test_day.in_week(monday)).or(open().next())?;
        // Homework that opens on the test's day, or later in the week, is for the next week's test.
        let weeks_early = i8::from(self.homework_day >= self.test_day);
        let wanted = self.homework_day.in_week(monday.saturating_sub(weeks_early.weeks()));
        let homework = wanted.series(1.day()).take(14).find(|&day| self.has_school_on(day))?;
        Some(SchoolWeek { monday, homework: homework.min(test), test })
    }

    fn has_school_on(&self, day: Date) -> bool {
        let holds = |&[start, end]: &[Date; 2]| (start..=end).contains(&day);
        let is_weekday = day <= SchoolDay::Friday.in_week(monday_of(day));
        is_weekday && holds(&self.days) && !self.holidays.iter().any(holds)
    }
}

impl Roster {
    /// The earliest is first.
    pub fn terms_of(&self, class: CohortId) -> Vec<&Term> {
        let own = self.terms.iter().filter(|term| term.class == class && !term.deleted);
        let mut own = Vec::from_iter(own);
        own.sort_by_key(|term| term.days);
        own
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    fn days_of(term: &Term) -> Vec<[i8; 2]> {
        term.weeks().iter().map(|week| [week.homework.day(), week.test.day()]).collect()
    }

    #[test]
    fn work_keeps_out_of_the_holidays_and_inside_the_term() {
        let term = Term {
            days: [date(2027, 1, 5), date(2027, 2, 3)],
            holidays: vec![[date(2027, 1, 15), date(2027, 1, 25)]],
            test_day: SchoolDay::Friday,
            ..Term::default()
        };
        assert_eq!(days_of(&term), [[5, 8], [11, 14], [26, 29], [1, 3]]);
        let term = Term { homework_day: SchoolDay::Friday, ..term };
        assert_eq!(days_of(&term), [[5, 8], [8, 14], [26, 29], [29, 3]]);
    }
}
