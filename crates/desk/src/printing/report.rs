//! A list's reports, pupils against words, as a page and as a spreadsheet.

use banana_core::classroom::markbook::{Report, Success, weaknesses};
use banana_core::i18n::desk::say;
use banana_core::i18n::{Locale, Locales};
use banana_core::store::Player;
use banana_core::text::sheet::{Cell, Spreadsheet};
use banana_core::text::{self, sheet};

use maud::html;

use super::paper::{GRID_STYLE, heading};
use super::{Paper, Printout};
use crate::html::{Medium, dates, grid};

const MOST_SLIPS: usize = 3;

/// `when` says what time the reports cover.
pub fn reports(reports: &[&Report], when: &str) -> Printout {
    let mut titles = Vec::from_iter(reports.iter().map(|report| report.title.as_str()));
    titles.dedup();
    let title = titles.join(", ");
    let body = html! {
        (heading(&title, when))
        @for slip in weaknesses(reports.iter().copied()).iter().take(MOST_SLIPS) {
            p.slip { b { (slip.line()) } " (" (slip.names()) ")" }
        }
        (grid::key(reports))
        @for report in reports {
            h2 { (report.heading()) " · " (dates::long(report.date)) }
            (grid::table(report, Medium::Paper))
            (grid::remarks(report))
        }
    };
    Printout { paper: Paper { title, own_style: GRID_STYLE, body }, sheet: report_sheet(reports) }
}

/// A row for each word in each report, and a column for each pupil.
fn report_sheet(reports: &[&Report]) -> Spreadsheet {
    let mut pupils = Vec::from_iter(reports.iter().flat_map(|report| report.pupils()));
    Player::sort(&mut pupils);
    pupils.dedup();
    let counts = Success::ALL[1..].iter().map(Success::to_string);
    let names = pupils.iter().map(Player::title);
    let heads = first_heads().into_iter().chain(counts).chain([say!("misspellings")]).chain(names);
    let mut rows = vec![Vec::from_iter(heads.map(Cell::Text))];
    for report in reports {
        for word in report.hardest_first() {
            let about =
                [report.title.clone(), report.skill.to_string(), report.words[word].0.clone()];
            let mut row = Vec::from_iter(about.map(Cell::Text));
            row.extend(Success::ALL.map(|success| Cell::Number(report.count(word, success))));
            row.push(Cell::Text(report.written(word)));
            row.extend(pupils.iter().map(|pupil| {
                let answer = report.row_of(pupil).map(|own| &own.answers[word]);
                let missing = report.missing.contains(pupil).then(|| say!("not-played"));
                answer.map(ToString::to_string).or(missing).map_or(Cell::Empty, Cell::Text)
            }));
            rows.push(row);
        }
    }
    Spreadsheet(rows)
}

/// Whether a file begins as one of these does, in any language.
pub fn is_report_csv(bytes: &[u8]) -> bool {
    let text = text::decoded(bytes);
    Locale::all().any(|locale| {
        text.starts_with(Locales::speaking(locale, || sheet::row(first_heads())).trim_end())
    })
}

fn first_heads() -> [String; 4] {
    let first_count = Success::ALL[0].to_string();
    [say!("column-list"), say!("column-skill"), say!("heading-words"), first_count]
}
