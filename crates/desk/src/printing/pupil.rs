//! One pupil's year, for a parents' evening.

use banana_core::classroom::markbook::{
    Markbook, Report, Row, Score, Success, Weakness, learned, still_wrong, weaknesses,
};
use banana_core::i18n::desk::say;
use banana_core::id::TaskId;
use banana_core::store::Player;
use jiff::civil::Date;
use maud::html;

use super::Paper;
use super::paper::heading;
use crate::html::{Medium, pupil};

const STYLE: &str = include_str!("../../assets/print/pupil.css");
/// These keep a year of 36 tests on one sheet.
const MOST_WRONG: usize = 80;
const MOST_SLIPS: usize = 3;

/// What the screen, the page and the console all say of a pupil.
pub struct PupilSummary {
    pub name: String,
    /// The commonest is first.
    pub weaknesses: Vec<Weakness>,
    /// The earliest is first.
    pub tests: Vec<TestLine>,
    /// The latest is first.
    pub learned: Vec<String>,
    /// The worst is first.
    pub still_wrong: Vec<String>,
    pub homework: Score,
    pub practice: String,
}

pub struct TestLine {
    pub id: TaskId,
    pub date: Date,
    pub title: String,
    /// It is `None` for a test that was set and not done.
    pub score: Option<Score>,
    pub share: Option<f32>,
    /// Whatever goes with the mark, and then each missed word with what was written.
    pub detail: String,
}

impl PupilSummary {
    pub fn new(book: &Markbook, pupil: &Player) -> PupilSummary {
        let own = book.of_pupils(vec![pupil.clone()]);
        let line = |test: &Report| TestLine {
            id: test.id,
            date: test.date,
            title: test.title.clone(),
            score: test.rows.first().map(Row::score),
            share: test.share_of(pupil),
            detail: test.rows.first().map_or_else(|| say!("not-played"), |row| detail(test, row)),
        };
        let practised = own.practice().flat_map(|report| &report.rows).flat_map(|row| &row.answers);
        let practised = practised.filter(|answer| answer.played != Success::NotTried).count();
        let mut unlisted = learned(&own.reports, pupil);
        let words = own.reports.iter().rev().flat_map(|report| &report.words).map(|(word, _)| word);
        PupilSummary {
            name: pupil.title(),
            weaknesses: weaknesses(&own.reports),
            tests: own.tests().filter(|test| test.awaited.is_empty()).map(line).collect(),
            learned: words.filter(|word| unlisted.remove(&word.to_lowercase())).cloned().collect(),
            still_wrong: still_wrong(&own.reports).into_iter().map(|missed| missed.word).collect(),
            homework: own.homework_of(pupil),
            practice: say!("pupil-practice", count = practised),
        }
    }

    pub fn homework_line(&self) -> String {
        let Score { right, out_of } = self.homework;
        if out_of == 0 { String::new() } else { say!("sheet", number = right, count = out_of) }
    }

    pub fn slips_line(&self) -> Option<String> {
        let slips = Vec::from_iter(self.weaknesses.iter().take(MOST_SLIPS).map(Weakness::examples));
        (!slips.is_empty()).then(|| say!("slips-line", slips = slips.join(" · ")))
    }

    pub fn still_wrong_line(&self) -> String {
        let shown = self.still_wrong[..self.still_wrong.len().min(MOST_WRONG)].join(", ");
        match self.still_wrong.len() {
            0 => say!("most-missed-empty"),
            1..=MOST_WRONG => shown,
            count => say!("and-more", words = shown, count = count - MOST_WRONG),
        }
    }
}

impl TestLine {
    pub fn mark(&self) -> String {
        self.score.map_or("–".to_owned(), |score| score.to_string())
    }
}

fn detail(test: &Report, row: &Row) -> String {
    let missed = test
        .words
        .iter()
        .zip(&row.answers)
        .filter(|(_, answer)| answer.success() == Success::Missed);
    let slips = missed.map(|((word, _), answer)| match answer.wrote().first() {
        Some(typed) => format!("{word} ({typed})"),
        None => word.clone(),
    });
    let slips = Some(Vec::from_iter(slips).join(", ")).filter(|slips| !slips.is_empty());
    Vec::from_iter(row.notes().into_iter().chain(slips)).join("; ")
}

/// Each pupil has a sheet of their own.
pub fn pupil_pages(title: String, summaries: &[PupilSummary], when: &str) -> Paper {
    let body = html! {
        @for summary in summaries {
            article { (heading(&summary.name, when)) (pupil::summary(summary, Medium::Paper)) }
        }
    };
    Paper { title, own_style: STYLE, body }
}
