//! The tasks that are outside the plan: those that were set here, and those that were done here.

use banana_core::classroom::Tasks;
use banana_core::i18n::desk::say;
use banana_core::store::{Task, TaskOrigin};
use maud::html;

use super::levels;
use super::one::caption;
use crate::address::Route;
use crate::html::{Page, empty, scrolling};
use crate::visit::{Outcome, Visit};

pub fn show(visit: &Visit) -> Outcome {
    let ([start, end], class) = (visit.period().0, visit.class().id);
    let is_shown = |task: &Task| {
        task.week.is_none()
            && (start..=end).contains(&task.date)
            && task.cohort.is_none_or(|cohort| visit.roster().class_of(cohort) == class)
    };
    let mut tasks =
        Vec::from_iter(Tasks::new(visit.store).all().into_iter().rev().filter(is_shown));
    tasks.sort_by_key(|task| std::cmp::Reverse(task.date));
    let table = html! {
        table.listing {
            thead { tr { th scope="col" { (say!("column-list")) } th scope="col" { (say!("task")) } } }
            tbody {
                @for task in &tasks {
                    tr {
                        th scope="row" { a href=(visit.to(Route::Task).with("task", task.id)) { (task.title) } }
                        td {
                            (caption(visit, task))
                            @if task.origin == TaskOrigin::Teacher && !task.unsent { " " span.chip.good { (say!("given-out")) } }
                        }
                    }
                }
            }
        }
    };
    let form = visit.filter();
    let body = html! {
        (form.around(html! { (visit.period_field(&form)) button { (say!("apply")) } }))
        @if tasks.is_empty() {
            (empty(say!("tasks-advice"), html! { a.button href=(visit.to(Route::Plan)) { (say!("plan")) } }))
        } @else {
            (scrolling(&say!("tasks"), table))
        }
    };
    let actions = html! { (levels::set_button(visit)) a.button.main href=(visit.to(Route::NewTask)) { (say!("new-task")) } };
    Page::new(say!("tasks"), body).about(visit.class().title()).actions(actions).reply()
}
