//! The plan of a term: groups across, and weeks down.

use banana_core::classroom::{plan, titled};
use banana_core::i18n::desk::say;
use banana_core::monday_of;
use banana_core::store::{Cohort, Term};
use jiff::civil::Date;
use maud::{Markup, html};

use crate::address::Route;
use crate::html::{Page, dates, empty, scrolling};
use crate::visit::{Outcome, Visit};

/// Unless the address names one, it is the first term that is not over, or else the last.
pub fn term_of<'a>(visit: &'a Visit) -> Option<&'a Term> {
    let terms = visit.roster().terms_of(visit.class().id);
    let named = terms.iter().find(|term| Some(term.id) == visit.parsed("term"));
    let current = || terms.iter().find(|term| term.days[1] >= visit.today()).or(terms.last());
    named.or_else(current).copied()
}

pub fn show(visit: &Visit) -> Outcome {
    let new = visit.to(Route::Term);
    let Some(term) = term_of(visit) else {
        let advice = say!("plan-advice");
        let body = empty(advice, html! { a.button.main href=(new) { (say!("plan-term")) } });
        return Page::new(say!("plan"), body).about(visit.class().title()).reply();
    };
    let actions = html! {
        a.button href=(new.clone().with("term", term.id)) { (say!("change-term")) }
        a.button.main href=(new) { (say!("new-term")) }
    };
    let body = html! {
        nav.tabs aria-label=(say!("term")) {
            @for own in visit.roster().terms_of(term.class) {
                a href=(visit.to(Route::Plan).with("term", own.id)) aria-current=[(own.id == term.id).then_some("page")] { (own.name) }
            }
        }
        (scrolling(&term.name, table(visit, term)))
    };
    let about = format!("{} · {}", visit.class().title(), dates::span(term.days));
    Page::new(say!("plan"), body).about(about).actions(actions).reply()
}

fn table(visit: &Visit, term: &Term) -> Markup {
    let mut groups = visit.roster().teaching_groups(term.class);
    // Work that was planned before the class had groups is not to go out of sight.
    let has_own = term
        .mondays()
        .any(|monday| plan::tasks_of(&visit.books().tasks, term.class, monday).count() > 0);
    if has_own && !groups.contains(visit.class()) {
        groups.push(visit.class().clone());
    }
    html! {
        table.plan {
            thead {
                tr {
                    th scope="col" { (say!("column-week")) }
                    @for group in &groups { th scope="col" { (group.title()) } }
                }
            }
            tbody {
                @for monday in term.mondays() {
                    @let is_school = term.week(monday).is_some();
                    tr.now[monday == monday_of(visit.today())].holiday[!is_school] {
                        th scope="row" { a href=(visit.to(Route::Week).with("week", monday)) { (dates::short(monday)) } }
                        @if is_school {
                            @for group in &groups { (cell(visit, term, group, monday)) }
                        } @else {
                            td colspan=(groups.len()) { (say!("holiday")) }
                        }
                    }
                }
            }
        }
    }
}

fn cell(visit: &Visit, term: &Term, group: &Cohort, monday: Date) -> Markup {
    let books = visit.books();
    let tasks = Vec::from_iter(plan::tasks_of(&books.tasks, group.id, monday));
    let address = visit
        .to(Route::PlanWeek)
        .with("term", term.id)
        .with("group", group.id)
        .with("week", monday);
    html! {
        td {
            a href=(address) {
                @match tasks.first() {
                    Some(task) => (titled(task, &books.library).title),
                    None => span.quiet { (say!("no-list")) },
                }
                @if tasks.iter().any(|task| !task.unsent) { " " span.chip.good { (say!("given-out")) } }
            }
        }
    }
}
