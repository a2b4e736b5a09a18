//! One pupil's year, for a parents' evening.

use std::rc::Rc;

use banana_core::classroom::markbook::{
    Markbook, Report, Row, Score, Success, Weakness, still_wrong, weaknesses,
};
use banana_core::i18n::say;
use banana_core::store::Player;
use banana_core::text;

use super::page::{class_of, escaped, heading, page};

const STYLE: &str = include_str!("../../assets/print/pupil.css");
/// These keep a year of 36 tests on one sheet.
const LONGEST_TITLE: usize = 24;
const LONGEST_SLIPS: usize = 100;
const MOST_WRONG: usize = 80;
const MOST_SLIPS: usize = 3;

/// What the screen, the page and the console all say of a pupil.
pub struct PupilSummary {
    pub name: String,
    /// The commonest is first.
    pub weaknesses: Rc<[Weakness]>,
    /// The earliest is first.
    pub tests: Vec<TestLine>,
    /// The worst is first.
    pub still_wrong: Vec<String>,
    pub practice: String,
}

pub struct TestLine {
    pub date: String,
    pub title: String,
    /// It is `None` for a test that was set and not done.
    pub score: Option<Score>,
    /// Whatever goes with the mark, and then each missed word with what was written.
    pub detail: String,
}

impl PupilSummary {
    pub fn new(book: &Markbook, pupil: &Player) -> PupilSummary {
        let own = book.of_pupils(vec![pupil.clone()]);
        let line = |test: &Report| TestLine {
            date: test.date.to_string(),
            title: test.title.clone(),
            score: test.rows.first().map(Row::score),
            detail: test.rows.first().map_or_else(|| say!("not-played"), |row| detail(test, row)),
        };
        let practised = own.practice().flat_map(|report| &report.rows).flat_map(|row| &row.answers);
        let practised = practised.filter(|answer| answer.played != Success::NotTried).count();
        PupilSummary {
            name: pupil.title(),
            weaknesses: weaknesses(&own.reports).into(),
            tests: own.tests().map(line).collect(),
            still_wrong: still_wrong(&own.reports).into_iter().map(|missed| missed.word).collect(),
            practice: say!("pupil-practice", count = practised),
        }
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

pub fn pupil_page(summary: &PupilSummary, when: &str) -> String {
    let mut body = heading(&summary.name, when);
    body.extend(summary.slips_line().map(|line| format!("<p>{}</p>\n", escaped(line))));
    let heads = [say!("column-date"), say!("mode-test"), say!("column-mark"), say!("column-slips")];
    let heads = String::from_iter(heads.map(|head| format!("<th>{}</th>", escaped(head))));
    body += &format!("<table>\n<thead><tr>{heads}</tr></thead>\n");
    // A short page has room for every slip.
    let longest = LONGEST_SLIPS * (36 / summary.tests.len().max(1)).max(1);
    for test in &summary.tests {
        body += &format!(
            "<tr><td>{}</td><td>{}</td><td class=\"{}\">{}</td><td>{}</td></tr>\n",
            test.date,
            escaped(text::excerpt(&test.title, LONGEST_TITLE)),
            class_of(test.score.map(Score::band).unwrap_or_default()),
            test.mark(),
            escaped(text::excerpt(&test.detail, longest))
        );
    }
    body += &format!(
        "</table>\n<h2>{}</h2>\n<p class=\"wrong\">{}</p>\n<p>{}</p>\n",
        escaped(say!("still-wrong")),
        escaped(summary.still_wrong_line()),
        escaped(&summary.practice)
    );
    page(&summary.name, STYLE, &body)
}
