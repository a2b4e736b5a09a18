//! The markbook's columns: one for each week, whatever list each group had.

use std::collections::HashMap;

use jiff::civil::Date;

use super::trend::mean;
use super::{Markbook, Report};
use crate::id::PlayerId;
use crate::monday_of;
use crate::rules::Skill;
use crate::store::Player;

/// No pupil is in two of its reports. A second test in one week opens a column of its own.
pub struct Column<'a> {
    pub monday: Date,
    pub reports: Vec<&'a Report>,
    by_pupil: HashMap<PlayerId, &'a Report>,
}

impl Markbook {
    /// The earliest is first.
    pub fn columns(&self, skill: Skill) -> Vec<Column<'_>> {
        let mut columns: Vec<Column> = Vec::new();
        for report in self.reports.iter().filter(|report| report.skill == skill) {
            let monday = report.week.unwrap_or(monday_of(report.date));
            let pupils = report.pupils();
            let has_room = |column: &Column| {
                column.monday == monday
                    && pupils.iter().all(|pupil| column.report_of(pupil).is_none())
            };
            let place = columns.iter().position(has_room).unwrap_or_else(|| {
                columns.push(Column { monday, reports: Vec::new(), by_pupil: HashMap::new() });
                columns.len() - 1
            });
            columns[place].reports.push(report);
            columns[place].by_pupil.extend(pupils.iter().map(|pupil| (pupil.id, report)));
        }
        columns.sort_by_key(|column| column.monday);
        columns
    }
}

impl<'a> Column<'a> {
    /// It is the day of its first report.
    pub fn date(&self) -> Date {
        self.reports.first().map_or(self.monday, |report| report.date)
    }

    pub fn report_of(&self, pupil: &Player) -> Option<&'a Report> {
        self.by_pupil.get(&pupil.id).copied()
    }

    pub fn share_of(&self, pupil: &Player) -> Option<f32> {
        self.report_of(pupil)?.share_of(pupil)
    }

    pub fn average(&self, pupils: &[Player]) -> Option<f32> {
        mean(pupils.iter().map(|pupil| self.share_of(pupil)))
    }
}
