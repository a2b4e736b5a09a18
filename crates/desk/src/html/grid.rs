//! One test, or the practice on one list: words down with the hardest first, and pupils across.

use banana_core::classroom::markbook::{Report, Success, WordResult};
use banana_core::i18n::desk::say;
use maud::{Markup, html};

use super::{Medium, class_of};
use crate::address::Route;

/// On paper, more would make a row taller than one sheet has room for.
const LONGEST_MISSPELLINGS: usize = 44;

/// It tells them apart in black and white too.
fn sign(success: Success) -> char {
    match success {
        Success::FirstTime => '✓',
        Success::Later => '◐',
        Success::Missed => '✗',
        Success::NotTried => '·',
    }
}

const ON_TILES: char = '▫';
const SEEN: char = '*';

pub fn key(reports: &[&Report]) -> Markup {
    let answers = || reports.iter().flat_map(|report| &report.rows).flat_map(|row| &row.answers);
    let is_possible =
        |success: &Success| reports.iter().any(|report| report.successes().contains(success));
    html! {
        p.key {
            @for success in Success::ALL.into_iter().filter(is_possible) {
                span class=(class_of(success.band())) { (sign(success)) } " " (success) " "
            }
            @if answers().any(WordResult::is_on_tiles) { span.unmarked { (ON_TILES) } " " (say!("result-on-tiles")) " " }
            @if answers().any(|answer| answer.was_seen) { span { (SEEN) } " " (say!("result-seen")) }
        }
    }
}

fn cell(answer: &WordResult) -> Markup {
    let shown = if answer.is_on_tiles() { ON_TILES } else { sign(answer.success()) };
    let wrote = Some(answer.wrote().join(", ")).filter(|wrote| !wrote.is_empty());
    html! {
        td class=(class_of(answer.success().band())) title=[wrote] {
            span role="img" aria-label=(answer) { (shown) @if answer.was_seen { (SEEN) } }
        }
    }
}

pub fn table(report: &Report, medium: Medium) -> Markup {
    html! {
        table.grid {
            thead {
                tr {
                    th scope="col" { (say!("hardest-first")) }
                    @for row in &report.rows {
                        th.name scope="col" {
                            span { (medium.link(|visit| visit.to(Route::Pupil).with("pupil", row.pupil.id), &row.pupil.title())) }
                        }
                    }
                    @if report.skill.is_written() { th scope="col" { (say!("misspellings")) } }
                }
            }
            tbody {
                @if report.is_test() {
                    tr {
                        th scope="row" { (say!("mark-out-of", count = report.words.len())) }
                        @for row in &report.rows { td.mark { (report.cell_of(&row.pupil)) } }
                        td.written {}
                    }
                }
                @for word in report.hardest_first() {
                    tr {
                        th scope="row" title=(report.tally(word)) { (report.words[word].0) }
                        @for row in &report.rows { (cell(&row.answers[word])) }
                        @if report.skill.is_written() {
                            td.written { (medium.fit(&report.written(word), LONGEST_MISSPELLINGS)) }
                        }
                    }
                }
            }
        }
    }
}

/// Says whose mark is more than its number, and who is missing.
pub fn remarks(report: &Report) -> Markup {
    html! { @for line in report.remarks().into_iter().chain(report.missing_line()) { p { (line) } } }
}
