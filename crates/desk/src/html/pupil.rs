//! One pupil's year, as the desk shows it and as a parent is given it.

use banana_core::classroom::markbook::{Score, Trend, mean};
use banana_core::i18n::desk::say;
use maud::{Markup, html};

use super::charts::{self, Line};
use super::{Medium, class_of, dates, percent};
use crate::address::Route;
use crate::printing::PupilSummary;

/// These keep a year of 36 tests on one sheet.
const LONGEST_TITLE: usize = 30;
const LONGEST_SLIPS: usize = 70;
const MOST_LEARNED: usize = 30;

/// What has gone well comes first.
pub fn summary(summary: &PupilSummary, medium: Medium) -> Markup {
    let shares = Vec::from_iter(summary.tests.iter().map(|test| test.share));
    let days = Vec::from_iter(summary.tests.iter().map(|test| test.date));
    let figures = [
        (say!("average"), percent(mean(shares.clone()))),
        (say!("trend"), charts::trend_in_words(Trend::of(&shares))),
        (say!("homework-done"), summary.homework_line()),
        (say!("words-learned"), summary.learned.len().to_string()),
    ];
    let title = say!("marks-over-time");
    html! {
        dl.figures {
            @for (name, figure) in figures {
                div { dt { (name) } dd { @if figure.is_empty() { "–" } @else { (figure) } } }
            }
        }
        @if shares.iter().flatten().count() > 1 {
            div.card {
                h2 { (title) }
                (charts::lines(&title, &days, &[Line { name: summary.name.clone(), shares }]))
            }
        }
        @if !summary.learned.is_empty() {
            div.card { h2 { (say!("words-learned")) } (learned(&summary.learned, medium)) }
        }
        div.card {
            h2 { (say!("still-hard")) }
            p.wrong { (summary.still_wrong_line()) }
            @if let Some(line) = summary.slips_line() { p { (line) } }
        }
        @if !summary.tests.is_empty() { div.card { h2 { (say!("test-work")) } (tests(summary, medium)) } }
    }
}

/// The latest are first.
fn learned(words: &[String], medium: Medium) -> Markup {
    let (latest, rest) = words.split_at(words.len().min(MOST_LEARNED));
    let line = match rest.len() {
        0 => latest.join(", "),
        count => say!("and-more", words = latest.join(", "), count = count),
    };
    html! {
        p { (line) }
        @if let (Medium::Screen(_), [_, ..]) = (medium, rest) {
            details { summary { (say!("more")) } p { (rest.join(", ")) } }
        }
    }
}

fn tests(summary: &PupilSummary, medium: Medium) -> Markup {
    // A short page has room for every slip.
    let longest = LONGEST_SLIPS * (36 / summary.tests.len().max(1)).max(1);
    html! {
        table.tests {
            thead {
                tr {
                    @for name in [say!("column-date"), say!("mode-test"), say!("column-mark"), say!("column-slips")] {
                        th scope="col" { (name) }
                    }
                }
            }
            tbody {
                @for test in summary.tests.iter().rev() {
                    tr {
                        td { (dates::short(test.date)) }
                        td { (medium.link(|visit| visit.to(Route::Report).with("task", test.id), &medium.fit(&test.title, LONGEST_TITLE))) }
                        td class={ "mark " (class_of(test.score.map(Score::band).unwrap_or_default())) } { (test.mark()) }
                        td { (medium.fit(&test.detail, longest)) }
                    }
                }
            }
        }
    }
}
