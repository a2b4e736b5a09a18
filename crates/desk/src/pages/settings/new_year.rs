//! Starts a new year: first an export, and only then the clearing of what it holds.

use banana_core::classroom;
use banana_core::i18n::desk::say;
use banana_core::store::{Cohort, Purpose};
use maud::html;

use super::backup;
use crate::address::{Address, Route};
use crate::html::{Page, confirm};
use crate::visit::{Outcome, Reply, Visit};

pub fn show(visit: &Visit) -> Outcome {
    // An earlier export may be gone by now, so it does not count.
    if visit.action().is_empty() {
        visit.memory().exported = None;
    }
    let body = html! {
        div.card.narrow {
            @if let Some(class) = class_on_server(visit) {
                p { (say!("new-year-on-server", name = class.title())) }
                p.actions { a.button.main href=(Address::from(Route::Server).with("class", class.id)) { (say!("school-server")) } }
            } @else {
                p { (say!("new-year-advice")) }
                div.actions {
                    (visit.form("export").main_button(&say!("export")))
                    (visit.form("clear").button(&say!("clear-results")))
                }
            }
        }
    };
    Page::new(say!("new-year"), body).reply()
}

pub fn act(visit: &Visit) -> Outcome {
    if visit.action() == "export" {
        let (file, checkpoint) = backup::export(visit)?;
        visit.memory().exported = Some(checkpoint);
        return Ok(file);
    }
    if let Some(class) = class_on_server(visit) {
        return Err(say!("new-year-on-server", name = class.title()).into());
    }
    let count = visit.memory().exported.as_ref().map(|saved| saved.rounds.len());
    let count = count.ok_or_else(|| say!("export-first"))?;
    if let Some(question) =
        confirm(visit, say!("new-year-check", count = count), say!("clear-results"))
    {
        return question;
    }
    let saved = visit.memory().exported.take().unwrap_or_default();
    visit.saved(Purpose::NewYear, classroom::start_new_year(visit.store, &saved, visit.today()))?;
    visit.tell(say!("new-year-started", count = count));
    Ok(Reply::Go(visit.to(Route::Classes)))
}

/// The server would keep the year's results, and give them to each new device.
fn class_on_server<'a>(visit: &'a Visit) -> Option<&'a Cohort> {
    visit.classes().iter().find(|class| visit.has_on_server(class.id))
}
