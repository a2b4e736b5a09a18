//! One group's week of the plan: to be swapped, repeated or skipped.

use banana_core::classroom::plan::{self, Change, Planner};
use banana_core::classroom::titled;
use banana_core::i18n::desk::say;
use banana_core::id::CohortId;
use banana_core::library::ListKey;
use banana_core::store::Term;
use jiff::civil::Date;
use maud::html;

use super::grid::term_of;
use super::saving::change_plan;
use crate::address::Route;
use crate::html::{Page, dates};
use crate::pages::lists::choosing::list_options;
use crate::visit::{Outcome, Refusal, Visit};

fn place<'a>(visit: &'a Visit) -> Outcome<(&'a Term, CohortId, Date)> {
    let place = || {
        let term = term_of(visit)?;
        Some((term, visit.parsed("group")?, term.week(visit.parsed("week")?)?.monday))
    };
    place().ok_or_else(Refusal::gone)
}

pub fn show(visit: &Visit) -> Outcome {
    let (_, group, monday) = place(visit)?;
    let books = visit.books();
    let tasks = Vec::from_iter(plan::tasks_of(&books.tasks, group, monday));
    let form = visit.form("swap");
    let chosen = form.value(
        "list",
        tasks.first().map(|task| ListKey::of_task(task).to_string()).unwrap_or_default(),
    );
    let swap = html! {
        div.fields { (form.select("list", &say!("column-list"), list_options(visit, &say!("choose"), &chosen))) }
        div.actions {
            button.main { (say!("swap-week")) }
            button name="onward" value="yes" { (say!("swap-onward")) }
        }
    };
    let moves = [
        ("repeat", say!("repeat-week"), say!("repeat-week-advice")),
        ("skip", say!("skip-week"), say!("skip-week-advice")),
        ("drop", say!("drop-week"), say!("drop-week-advice")),
    ];
    let body = html! {
        div.narrow {
            @if let Some(first) = tasks.first() {
                div.card {
                    h2 { (titled(first, &books.library).title) }
                    p { (Vec::from_iter(first.asked_words()).join(", ")) }
                    div.actions {
                        @for task in &tasks {
                            a.button href=(visit.to(Route::Task).with("task", task.id)) { (task.mode) " · " (dates::with_weekday(task.date)) }
                        }
                    }
                }
            }
            div.card { (form.around(swap)) }
            div.card {
                @for (action, label, advice) in moves.iter().filter(|(action, ..)| !tasks.is_empty() || *action == "drop") {
                    div.spread { span { (advice) } (visit.form(action).button(label)) }
                }
            }
        }
    };
    Page::new(say!("week-of", date = dates::long(monday)), body)
        .about(visit.roster().cohort(group).title())
        .reply()
}

pub fn act(visit: &Visit) -> Outcome {
    let (term, cohort, monday) = place(visit)?;
    let change = match visit.action() {
        "repeat" => Change::Repeat,
        "skip" => Change::Skip,
        "drop" => Change::Drop,
        _ if visit.has("onward") => Change::StartFrom(visit.list()?.0),
        _ => Change::Swap(visit.list()?.0),
    };
    change_plan(visit, visit.to(Route::Plan).with("term", term.id), |_, file, stock| {
        Planner { term, cohort, stock }.change(file, monday, &change);
    })
}
