//! The markbook, pupils down and weeks across, on paper and as a spreadsheet.

use banana_core::classroom::Standing;
use banana_core::classroom::markbook::{Column, Markbook, Report};
use banana_core::i18n::desk::say;
use banana_core::i18n::{Locale, Locales};
use banana_core::rules::Skill;
use banana_core::store::Player;
use banana_core::text;
use banana_core::text::sheet::{Cell, Spreadsheet};
use maud::html;

use super::paper::{GRID_STYLE, heading};
use super::{Paper, Printout};
use crate::html::{Medium, marks};

pub fn markbook(book: &Markbook, skill: Skill, when: &str) -> Printout {
    let columns = book.columns(skill);
    let title = say!("markbook");
    let key = if skill.is_test() { say!("markbook-key") } else { say!("practice-key") };
    let body = html! {
        (heading(&title, when))
        p { (key) }
        p.advice { (say!("paper-landscape")) }
        (marks::table(book, &columns, Medium::Paper))
    };
    Printout { paper: Paper { title, own_style: GRID_STYLE, body }, sheet: sheet(book, &columns) }
}

fn sheet(book: &Markbook, columns: &[Column]) -> Spreadsheet {
    let heads = [say!("column-pupil"), say!("role-surname"), say!("role-group")];
    let heads = heads.into_iter().chain(columns.iter().map(|column| head(column, book)));
    let mut rows = vec![Vec::from_iter(heads.map(Cell::Text))];
    for pupil in &book.pupils {
        let surname = book.roster.member(pupil.id).map_or("", |member| member.name_parts().1);
        let about = [pupil.title(), surname.to_owned(), book.roster.groups_of(pupil.id, None)];
        let marks = columns
            .iter()
            .map(|column| column.report_of(pupil).map_or(Cell::Empty, |own| mark(own, pupil)));
        rows.push(about.map(Cell::Text).into_iter().chain(marks).collect());
    }
    Spreadsheet(rows)
}

/// Where the groups' tests differ in length, each group's is given.
fn head(column: &Column, book: &Markbook) -> String {
    let own_size = |report: &&Report| {
        let name = report.cohort.map_or(report.title.clone(), |id| book.roster.cohort(id).title());
        format!("{name} /{}", report.words.len())
    };
    let sizes = match marks::common_size(column) {
        Some(size) => format!("/{size}"),
        None => Vec::from_iter(column.reports.iter().map(own_size)).join(", "),
    };
    let title = match column.reports[..] {
        [only] => only.title.clone(),
        _ => say!("week-of", date = column.monday.to_string()),
    };
    format!("{title} ({}, {sizes})", column.date())
}

/// A finished test's mark is a plain number, so that a spreadsheet can add those up.
fn mark(report: &Report, pupil: &Player) -> Cell {
    match (report.row_of(pupil), report.standing_of(pupil)) {
        (Some(row), Standing::Done) => Cell::Number(row.score().right),
        (Some(row), _) => {
            let note = row.practice_note().unwrap_or_else(|| row.cautions().join("; "));
            Cell::Text(format!("{} ({note})", row.score().right))
        }
        (None, _) if report.missing.contains(pupil) => Cell::Text(say!("not-played")),
        (None, _) => Cell::Empty,
    }
}

/// Whether a file begins as one of these does, in any language.
pub fn is_markbook_csv(bytes: &[u8]) -> bool {
    let text = text::decoded(bytes);
    let heads = text.lines().next().unwrap_or_default();
    let start = |locale| Locales::speaking(locale, || say!("column-pupil")) + ",";
    heads.contains(" /") && Locale::all().any(|locale| heads.starts_with(&start(locale)))
}
