//! A week's tests, or the practice on a list, word by word.

use banana_core::classroom::markbook::{Report, weaknesses};
use banana_core::i18n::desk::say;
use maud::{Markup, html};

use super::{files, slips};
use crate::address::Route;
use crate::html::{Medium, Page, dates, grid, scrolling};
use crate::pages::lists::correct;
use crate::printing;
use crate::visit::{Outcome, Refusal, Visit};

const MOST_SLIPS: usize = 3;

pub fn show(visit: &Visit) -> Outcome {
    visit.has("task").then_some(()).ok_or_else(Refusal::gone)?;
    let book = visit.chosen_marks()?;
    let reports = Vec::from_iter(&book.reports);
    let first = reports.first().ok_or_else(Refusal::gone)?;
    if let Some(file) = files::if_wanted(visit, |when| printing::reports(&reports, when)) {
        return file;
    }
    let slips = weaknesses(reports.iter().copied());
    let body = html! {
        @if !slips.is_empty() {
            section.card.needs {
                h2 { a href=(visit.keeping(Route::Slips)) { (say!("slips-heading")) } }
                @for slip in slips.iter().take(MOST_SLIPS) { (slips::line(slip, visit.keeping(Route::Reteach))) }
            }
        }
        (grid::key(&reports))
        @for report in &reports { (section(visit, report)) }
    };
    let actions = html! { a.button href=(visit.keeping(Route::Missed)) { (say!("still-wrong")) } (files::buttons(visit)) };
    Page::new(format!("{} · {}", first.skill, dates::long(first.date)), body)
        .actions(actions)
        .live()
        .reply()
}

fn section(visit: &Visit, report: &Report) -> Markup {
    let group = report.cohort.map(|id| visit.roster().cohort(id).title());
    let title = Vec::from_iter(group.into_iter().chain([report.title.clone()])).join(" · ");
    let task = visit.books().tasks.tasks.get(report.id);
    html! {
        section.card {
            div.spread {
                h2 { (title) }
                div.actions {
                    @if let Some(task) = task { (correct::button(visit, task)) }
                    @if report.is_test() && task.is_some() { a.button href=(visit.to(Route::Marks).with("task", report.id)) { (say!("marks-enter")) } }
                }
            }
            @if report.rows.is_empty() {
                p.quiet { (say!("no-marks-yet")) }
            } @else {
                (scrolling(&title, grid::table(report, Medium::Screen(visit))))
            }
            (grid::remarks(report))
        }
    }
}
