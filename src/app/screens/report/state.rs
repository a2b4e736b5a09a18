//! Which report is showing, and what can be done with it.

use jiff::{SignedDuration, Timestamp};

use crate::app::context::Context;
use crate::app::event::Effect;
use crate::app::screen::{Go, Page};
use crate::language::say;
use crate::session::report::{self, Gradebook, Report, Skill};
use crate::store::{list_file_name, list_title};
use crate::view::Sheet;
use crate::words::{self, Entry};

pub struct ReportScreen {
    book: Option<Gradebook>,
    pub(super) period: Period,
    since: Option<Timestamp>,
    /// Each list that was played in the period, in each skill.
    pub(super) subjects: Vec<(String, Skill)>,
    /// With the list's name in the history.
    pub(super) showing: Option<(String, Report)>,
    pub(super) tab: Tab,
    pub(super) sheet: Sheet,
    /// Of the grid, which is cut both ways.
    pub(super) part: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Grid,
    Words,
    Subjects,
    Saving,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Period {
    Ever,
    Week,
    Day,
}

#[derive(Clone, Copy)]
pub enum FileKind {
    Page,
    Sheet,
}

pub enum Action {
    Show(Tab),
    Choose(usize),
    Cover(Period),
    Save(FileKind),
    MakeList,
    Turn(Sheet),
    TurnGrid(usize),
    Back,
}

impl Period {
    pub fn next(self) -> Period {
        match self {
            Period::Ever => Period::Week,
            Period::Week => Period::Day,
            Period::Day => Period::Ever,
        }
    }

    pub fn name(self) -> String {
        match self {
            Period::Ever => say!("period-ever"),
            Period::Week => say!("period-week"),
            Period::Day => say!("period-day"),
        }
    }

    fn start(self, now: Timestamp) -> Option<Timestamp> {
        let days = match self {
            Period::Ever => return None,
            Period::Week => 7,
            Period::Day => 1,
        };
        now.checked_sub(SignedDuration::from_hours(24 * days)).ok()
    }
}

impl ReportScreen {
    /// It opens on whatever was played last.
    pub fn new(context: &mut Context) -> ReportScreen {
        let book = Gradebook::read(context.session.home()).inspect_err(|error| {
            context.notice = Some(say!("report-unreadable", cause = error.to_string()))
        });
        let mut screen = ReportScreen {
            book: book.ok(),
            period: Period::Ever,
            since: None,
            subjects: Vec::new(),
            showing: None,
            tab: Tab::Grid,
            sheet: Sheet::default(),
            part: 0,
        };
        screen.cover(Period::Ever, context);
        screen
    }

    /// The same list stays on show, if it was played in the period.
    pub(super) fn cover(&mut self, period: Period, context: &Context) {
        (self.period, self.since) = (period, period.start(context.now.time));
        self.subjects = self.book.iter().flat_map(|book| book.subjects(self.since)).collect();
        let before = self.showing.take().map(|(list, report)| (list, report.skill));
        self.choose(
            self.subjects.iter().position(|subject| Some(subject) == before.as_ref()).unwrap_or(0),
        );
    }

    pub(super) fn choose(&mut self, subject: usize) {
        let chosen = self.book.as_ref().zip(self.subjects.get(subject));
        self.showing = chosen
            .map(|(book, (list, skill))| (list.clone(), book.report(list, *skill, self.since)));
    }

    pub(super) fn save(&self, kind: FileKind, context: &mut Context) {
        let Some((book, (list, shown))) = self.book.as_ref().zip(self.showing.as_ref()) else {
            return;
        };
        let (reports, today) = (book.reports(list, self.since), context.now.date.to_string());
        let (extension, text) = match kind {
            FileKind::Page => (
                "html",
                report::to_html(
                    &reports,
                    &say!("report-when", period = self.period.name(), date = &today),
                ),
            ),
            FileKind::Sheet => ("csv", report::to_csv(&reports)),
        };
        let stem = list_title(&list_file_name(&shown.title).unwrap_or_default());
        context.effects.push(Effect::Save {
            name: format!("{stem} {today}.{extension}"),
            bytes: text.into_bytes(),
        });
    }

    pub(super) fn make_list(&self, context: &mut Context) -> Go {
        let Some((book, (list, report))) = self.book.as_ref().zip(self.showing.as_ref()) else {
            return Go::Stay;
        };
        let missed: Vec<Entry> = report.missed().collect();
        if missed.is_empty() {
            return context.refuse(say!("nothing-missed"));
        }
        let (language, borrowing) = book
            .list(list)
            .map(|list| {
                (list.tongue().filter(|_| list.is_pack()).or(list.language), list.borrowing)
            })
            .unwrap_or_default();
        let file =
            words::to_file(&Vec::from_iter(missed.iter().map(Entry::cells)), language, borrowing);
        let name = list_file_name(&say!("missed-list", list = &report.title)).unwrap_or_default();
        match context.session.home().keep_list(&name, &file) {
            Ok(name) => {
                context.notice =
                    Some(say!("missed-list-made", name = list_title(&name), count = missed.len()));
                Go::To(Page::Lists)
            }
            Err(error) => context.refuse_to_save(error.into()),
        }
    }
}
