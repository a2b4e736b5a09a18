//! One task: who has done it, and all that can be done with it.

use banana_core::classroom::Tasks;
use banana_core::i18n::desk::say;
use banana_core::link::Local;
use banana_core::store::{Purpose, Task, TaskOrigin};
use maud::html;

use super::{levels, results, running};
use crate::address::Route;
use crate::html::marks::report_address;
use crate::html::{Page, dates, empty, roll};
use crate::pages::lists::correct;
use crate::pages::plan::saving;
use crate::scope::Period;
use crate::visit::{Outcome, Reply, Visit};

/// It tells a task from another on the same list.
pub fn caption(visit: &Visit, task: &Task) -> String {
    let group = task.cohort.map(|id| visit.roster().cohort(id).title());
    Vec::from_iter([task.mode.to_string(), dates::long(task.date)].into_iter().chain(group))
        .join(" · ")
}

pub fn show(visit: &Visit) -> Outcome {
    let task = visit.tasks()?.remove(0);
    let open = visit.form("open").button(&say!("task-sit-here"));
    // Its words and its marks are for the teacher who set it, and a child may be reading this.
    if task.origin == TaskOrigin::Link {
        let body = empty(say!("task-from-link"), open);
        return Page::new(task.title.clone(), body).about(caption(visit, &task)).reply();
    }
    let book = visit.markbook(Period([task.date; 2]))?;
    let report = book.report(task.id, task.mode.skill());
    let give = |route, label: String| visit.form("give").at(visit.keeping(route)).button(&label);
    let is_own = task.origin == TaskOrigin::Teacher;
    let is_placement = task.mode.adapts();
    let is_of_class =
        task.cohort.is_some_and(|own| visit.roster().class_of(own) == visit.class().id);
    let is_on_server = is_own && is_of_class && visit.is_on_server();
    let actions = html! {
        @if is_own {
            @if is_on_server {
                @if task.mode.is_test() { (running::button(visit, &[task.id])) }
                (give(Route::Give, say!("show-code")))
            } @else {
                (visit.form("give").at(visit.keeping(Route::Give)).main_button(&say!("show-code")))
            }
            @if !is_placement { (give(Route::Sheets, say!("print-sheets"))) }
            (open)
            @if task.mode.is_test() { (visit.form("dictate").button(&say!("dictate"))) }
            @if task.mode.climbs() { (visit.form("lesson").button(&say!("lesson-monday"))) }
        }
    };
    let body = html! {
        p.card { @if is_placement { (say!("placement-advice")) } @else { (Vec::from_iter(task.asked_words()).join(", ")) } }
        div.card {
            @if is_on_server && !task.mode.is_test() { p.quiet { (say!("task-goes-by-server", date = dates::long(task.date))) } }
            @if let Some(report) = report { (roll(visit, report)) }
            div.actions {
                (results::buttons(visit))
                @if let Some(report) = report.filter(|_| !is_placement) { a.button href=(report_address(visit, [report])) { (say!("report")) } }
                @if task.mode.is_test() { a.button href=(visit.keeping(Route::Marks)) { (say!("marks-enter")) } }
                @if !is_placement { (correct::button(visit, &task)) }
                @if is_own && report.is_some_and(|report| report.rows.is_empty()) { (visit.form("delete").button(&say!("delete"))) }
            }
        }
        @if let Some(report) = report.filter(|_| is_placement) { (levels::section(visit, report)) }
    };
    Page::new(task.title.clone(), body).about(caption(visit, &task)).actions(actions).live().reply()
}

pub fn act(visit: &Visit) -> Outcome {
    let tasks = visit.tasks()?;
    let (file, ids) = (Tasks::new(visit.store), Vec::from_iter(tasks.iter().map(|task| task.id)));
    match visit.action() {
        "groups" => return levels::make_groups(visit, &tasks[0]),
        "lesson" => return Ok(Reply::Play(Local::Lesson(ids[0]).to_string())),
        _ => {}
    }
    if visit.action() == "delete" {
        if !tasks[0].unsent
            && let Some(question) = saving::ask(visit, 1)
        {
            return question;
        }
        visit.saved(Purpose::Tasks, file.delete(ids[0]))?;
        visit.tell(say!("deleted", name = &tasks[0].title));
        return Ok(Reply::Go(visit.to(if tasks[0].week.is_some() {
            Route::Week
        } else {
            Route::Tasks
        })));
    }
    if tasks.iter().any(|task| task.unsent) {
        visit.saved(Purpose::Tasks, file.note_sent(&ids))?;
    }
    let local =
        if visit.action() == "dictate" { Local::Dictation(ids[0]) } else { Local::Tasks(ids) };
    Ok(Reply::Play(local.to_string()))
}
