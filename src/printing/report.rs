//! A list's reports, pupils against words, as a page and as a spreadsheet.

use banana_core::classroom::markbook::{Report, Success, weaknesses};
use banana_core::i18n::{Locale, Locales, say};
use banana_core::store::Player;
use banana_core::text::sheet::{Cell, Spreadsheet};
use banana_core::text::{self, sheet};

use super::page::{GRID_STYLE, class_of, escaped, heading, page, upright};
use super::printout::Printout;

/// More would make a row taller than one sheet has room for. The spreadsheet has them all.
const LONGEST_MISSPELLINGS: usize = 44;
const MOST_SLIPS: usize = 3;

/// It tells them apart in black and white too.
fn sign(success: Success) -> char {
    match success {
        Success::FirstTime => '✓',
        Success::Later => '◐',
        Success::Missed => '✗',
        Success::NotTried => '·',
    }
}

/// `when` says what time the reports cover.
pub fn reports(reports: &[&Report], when: &str) -> Printout {
    let title = reports.first().map(|report| report.title.clone()).unwrap_or_default();
    Printout { page: report_page(reports, &title, when), sheet: report_sheet(reports), title }
}

fn report_page(reports: &[&Report], title: &str, when: &str) -> String {
    let entry = |success: Success| {
        format!(
            "<span class=\"{}\">{}</span> {}",
            class_of(success.band()),
            sign(success),
            escaped(success)
        )
    };
    let key = Success::ALL.map(entry).join(" ");
    let slips = weaknesses(reports.iter().copied());
    let slips = slips.iter().take(MOST_SLIPS).map(|each| {
        format!(
            "<p class=\"slip\"><b>{}</b> ({})</p>\n",
            escaped(each.line()),
            escaped(each.names())
        )
    });
    let slips = String::from_iter(slips);
    let tables = String::from_iter(reports.iter().map(|report| table(report)));
    page(
        title,
        GRID_STYLE,
        &format!("{}{slips}<p class=\"key\">{key}</p>\n{tables}", heading(title, when)),
    )
}

fn table(report: &Report) -> String {
    let names = String::from_iter(report.rows.iter().map(|row| upright(&row.pupil.title())));
    let last = if report.skill.is_written() { say!("misspellings") } else { String::new() };
    let mut html = format!(
        "<h2>{} · {}</h2>\n<table>\n<thead><tr><th>{}</th>{names}<th>{}</th></tr></thead>\n",
        escaped(report.skill),
        report.date,
        escaped(say!("hardest-first")),
        escaped(last)
    );
    if report.is_test() {
        let marks =
            report.rows.iter().map(|row| format!("<td class=\"mark\">{}</td>", row.score().right));
        let label = escaped(say!("mark-out-of", count = report.words.len()));
        html += &format!("<tr><th scope=\"row\">{label}</th>{}</tr>\n", String::from_iter(marks));
    }
    for word in report.hardest_first() {
        let results = report.rows.iter().map(|row| row.answers[word].success());
        let cells = results.map(|success| {
            format!("<td class=\"{}\">{}</td>", class_of(success.band()), sign(success))
        });
        html += &format!(
            "<tr><th scope=\"row\">{}</th>{}<td class=\"written\">{}</td></tr>\n",
            escaped(&report.words[word].0),
            String::from_iter(cells),
            escaped(text::excerpt(&report.written(word), LONGEST_MISSPELLINGS))
        );
    }
    html += "</table>\n";
    for line in report.remarks().into_iter().chain(report.missing_line()) {
        html += &format!("<p>{}</p>\n", escaped(line));
    }
    html
}

/// A row for each word in each report, and a column for each pupil.
fn report_sheet(reports: &[&Report]) -> Spreadsheet {
    let mut pupils = Vec::from_iter(reports.iter().flat_map(|report| report.pupils()));
    pupils.sort_by_cached_key(Player::sort_key);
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
