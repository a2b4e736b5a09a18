//! One link and one code for some tasks. Each child who opens it gets their own.

use banana_core::classroom::Tasks;
use banana_core::classroom::markbook::Report;
use banana_core::i18n::desk::say;
use banana_core::link::Link;
use banana_core::store::{Purpose, Task, TaskOrigin, Venue};
use maud::{Markup, html};

use super::one::caption;
use super::results;
use crate::address::Route;
use crate::html::{Page, link_and_code};
use crate::pages::settings::site;
use crate::visit::{Outcome, Refusal, Reply, Visit};

pub fn button(visit: &Visit, reports: &[&Report], label: &str) -> Markup {
    let address = visit.to(Route::Give).with_all("task", reports.iter().map(|report| report.id));
    html! { @if !reports.is_empty() { (visit.form("give").at(address).main_button(label)) } }
}

/// Returns the teacher's own tasks. No link is shown until the record says that it is out, so a
/// page that comes too early gives the form that says so.
pub fn given_tasks(visit: &Visit) -> Outcome<Result<Vec<Task>, Outcome>> {
    let tasks = visit.tasks()?;
    if tasks.iter().any(|task| task.origin != TaskOrigin::Teacher) {
        return Err(Refusal::gone());
    }
    if tasks.iter().all(|task| !task.unsent) {
        return Ok(Ok(tasks));
    }
    Ok(Err(Page::new(tasks[0].title.clone(), visit.form("give").main_button(&say!("give-out")))
        .reply()))
}

pub fn show(visit: &Visit) -> Outcome {
    let Some(site) = visit.site() else { return site::ask(visit) };
    let tasks = match given_tasks(visit)? {
        Ok(tasks) => tasks,
        Err(page) => return page,
    };
    let link = Link::to_tasks(Tasks::new(visit.store).as_sent(&tasks))
        .at(&site)
        .map_err(|error| error.to_string())?;
    let (title, privacy) = match (tasks[0].venue, tasks[0].mode.is_test()) {
        (Venue::Class, true) => (say!("test-code"), say!("venue-class-advice")),
        (Venue::Class, false) => (say!("show-code"), say!("venue-class-advice")),
        (Venue::Home, _) => (say!("homework-link"), say!("venue-home-advice")),
    };
    let beside = html! {
        p.quiet { (privacy) }
        // The page goes on the projector, so it shows no word.
        @for task in &tasks { p { strong { (task.title) } br; small { (caption(visit, task)) } } }
        div.actions {
            (results::buttons(visit))
            (visit.form("open").at(visit.keeping(Route::Task)).button(&say!("task-sit-here")))
        }
    };
    Page::new(title, link_and_code(&link, beside)).reply()
}

pub fn act(visit: &Visit) -> Outcome {
    let ids = Vec::from_iter(visit.tasks()?.iter().map(|task| task.id));
    visit.saved(Purpose::Tasks, Tasks::new(visit.store).note_sent(&ids))?;
    Ok(Reply::Go(visit.here()))
}
