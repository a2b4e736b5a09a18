//! A test on the class's tablets: it is started, the names fill in, and it is finished.

use banana_core::classroom::Tasks;
use banana_core::classroom::markbook::Report;
use banana_core::i18n::desk::say;
use banana_core::id::TaskId;
use banana_core::store::{Opening, Purpose, Task, TaskOrigin};
use maud::{Markup, html};

use super::one::caption;
use crate::address::{Address, Route};
use crate::html::marks::report_address;
use crate::html::{Page, roll};
use crate::pages::server::status;
use crate::scope::Period;
use crate::visit::{Outcome, Refusal, Reply, Visit};

pub fn address(visit: &Visit, tests: impl IntoIterator<Item = TaskId>) -> Address {
    visit.to(Route::Running).with_all("task", tests)
}

/// It starts the tests, or leads to them while any is open.
pub fn button(visit: &Visit, tests: &[TaskId]) -> Markup {
    let has = |opening| {
        tests
            .iter()
            .filter_map(|&id| visit.books().tasks.tasks.get(id))
            .any(|task| task.opening == Some(opening))
    };
    let address = address(visit, tests.iter().copied());
    html! {
        @if has(Opening::Open) {
            a.button.main href=(address) { (say!("watch-test")) }
        } @else if has(Opening::Finished) {
            (visit.form("start").at(address).button(&say!("start-test-again")))
        } @else if !tests.is_empty() {
            (visit.form("start").at(address).main_button(&say!("start-test")))
        }
    }
}

fn own_tests(visit: &Visit) -> Outcome<Vec<Task>> {
    let mut tests = visit.tasks()?;
    tests.retain(|task| task.origin == TaskOrigin::Teacher && task.mode.is_test());
    if tests.is_empty() { Err(Refusal::gone()) } else { Ok(tests) }
}

/// The page goes on the projector, so it shows no word and no mark.
pub fn show(visit: &Visit) -> Outcome {
    let (tests, room) = (own_tests(visit)?, visit.staff_room().ok_or_else(Refusal::gone)?);
    let days = tests.iter().fold([tests[0].date; 2], |[first, last], test| {
        [first.min(test.date), last.max(test.date)]
    });
    let book = visit.markbook(Period(days))?;
    let report_of = |test: &Task| book.report(test.id, test.mode.skill());
    let reports: Vec<&Report> = tests.iter().filter_map(report_of).collect();
    let is_open = tests.iter().any(|test| test.opening == Some(Opening::Open));
    let actions = html! {
        @if is_open {
            (visit.form("finish").main_button(&say!("finish-test")))
        } @else {
            (button(visit, &Vec::from_iter(tests.iter().map(|test| test.id))))
            a.button.main href=(report_address(visit, reports)) { (say!("report")) }
        }
    };
    let body = html! {
        div.card { (status::line(&room)) }
        div.cards.large {
            @for test in &tests {
                section.card {
                    h2 { (test.cohort.map_or_else(|| caption(visit, test), |id| visit.roster().cohort(id).title())) }
                    @if let Some(report) = report_of(test) { (roll(visit, report)) }
                }
            }
        }
    };
    let (title, about) = if is_open {
        (say!("test-is-open"), say!("test-is-open-advice"))
    } else {
        (say!("test-is-closed"), say!("test-is-closed-advice"))
    };
    Page::new(title, body).about(about).actions(actions).live().reply()
}

pub fn act(visit: &Visit) -> Outcome {
    let ids = Vec::from_iter(own_tests(visit)?.iter().map(|test| test.id));
    let opening = match visit.action() {
        "start" => Opening::Open,
        "finish" => Opening::Finished,
        _ => return Err(Refusal::gone()),
    };
    visit.saved(Purpose::Tasks, Tasks::new(visit.store).set_opening(&ids, opening))?;
    Ok(Reply::Go(visit.here()))
}
