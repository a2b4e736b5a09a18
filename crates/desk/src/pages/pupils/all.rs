//! A class's pupils at a glance, and all their pages for a parents' evening.

use banana_core::classroom::markbook::{learned, mean};
use banana_core::i18n::desk::say;
use banana_core::rules::Skill;
use maud::html;

use crate::address::Route;
use crate::html::marks::shares_of;
use crate::html::{Page, charts, empty, percent, scrolling};
use crate::pages::marks::book::keep_found;
use crate::pages::marks::files;
use crate::printing::{self, PupilSummary};
use crate::visit::{Outcome, Reply, Visit};

pub fn show(visit: &Visit) -> Outcome {
    let book = visit.chosen_marks()?;
    let mut pupils = book.pupils.clone();
    keep_found(visit, &mut pupils);
    if visit.has("print") {
        let current = pupils.iter().filter(|pupil| book.roster.is_in(pupil.id, visit.class().id));
        let summaries = Vec::from_iter(current.map(|pupil| PupilSummary::new(&book, pupil)));
        return Ok(Reply::Paper(printing::pupil_pages(
            visit.class().title(),
            &summaries,
            &files::as_of_today(visit),
        )));
    }
    let columns = book.columns(Skill::Test);
    let heads = [
        say!("column-pupil"),
        say!("role-group"),
        say!("average"),
        say!("trend"),
        say!("homework-done"),
        say!("words-learned"),
    ];
    let table = html! {
        table.listing {
            thead { tr { @for head in heads { th scope="col" { (head) } } } }
            tbody {
                @for pupil in &pupils {
                    @let (shares, homework) = (shares_of(pupil, &columns), book.homework_of(pupil));
                    tr {
                        th scope="row" { a href=(visit.keeping(Route::Pupil).without("group").with("pupil", pupil.id)) { (pupil.title()) } }
                        td { (book.roster.groups_of(pupil.id, Some(visit.class().id))) }
                        td.mark { (percent(mean(shares.clone()))) }
                        td { (charts::trend(&shares)) }
                        td { @if homework.out_of > 0 { (say!("sheet", number = homework.right, count = homework.out_of)) } }
                        td { (learned(&book.reports, pupil).len()) }
                    }
                }
            }
        }
    };
    let form = visit.filter();
    let body = html! {
        @if book.pupils.is_empty() && !visit.has("group") {
            (empty(say!("register-advice"), html! { a.button.main href=(visit.to(Route::Register)) { (say!("paste-register")) } }))
        } @else {
            (form.around(html! {
                (visit.group_field(&form)) (visit.period_field(&form))
                (form.input("search", "find", &say!("find-pupil"), ""))
                button { (say!("apply")) }
            }))
            (scrolling(&say!("pupils"), table))
        }
    };
    let actions = html! { @if !pupils.is_empty() { a.button href=(visit.here().with("print", "all")) { (say!("print-all")) } } };
    Page::new(say!("pupils"), body).about(visit.class().title()).actions(actions).live().reply()
}
