//! The words that are still wrong, and making a list of them.

use banana_core::classroom::markbook::{Report, still_wrong};
use banana_core::i18n::desk::say;
use banana_core::id::PlayerId;
use banana_core::store::Purpose;
use banana_core::{library, words};
use maud::html;

use crate::address::Route;
use crate::html::{Page, empty};
use crate::visit::{Outcome, Reply, Visit};

pub fn show(visit: &Visit) -> Outcome {
    let missed = still_wrong(&visit.chosen_marks()?.reports);
    let body = html! {
        @if missed.is_empty() {
            (empty(say!("nothing-missed"), html! {}))
        } @else {
            div.card { ol.words { @for word in &missed { li { (word.word) } } } }
            (visit.form("list").main_button(&say!("make-list")))
        }
    };
    Page::new(say!("still-wrong"), body).about(say!("hardest-first")).reply()
}

pub fn act(visit: &Visit) -> Outcome {
    let reports = visit.chosen_marks()?.reports;
    let missed = still_wrong(&reports);
    let is_wrong_in = |report: &&Report| {
        report.words.iter().any(|(word, _)| missed.iter().any(|own| own.word == *word))
    };
    let latest = reports.iter().rfind(is_wrong_in).ok_or_else(|| say!("nothing-missed"))?;
    let cells = Vec::from_iter(missed.iter().map(|missed| [missed.cell.as_str(), &missed.hint]));
    let file = words::to_file(&cells, latest.language, &latest.list_settings);
    let pupil = visit.parsed::<PlayerId>("pupil");
    // A name is kept out of the title, which goes into links and outlasts an erasure.
    let title = match (pupil, visit.parsed("group")) {
        (Some(_), _) => say!("missed-words"),
        _ if visit.has("task") => say!("missed-list", list = &latest.title),
        (_, group) => say!(
            "missed-by",
            names = visit.roster().cohort(group.unwrap_or(visit.class().id)).title()
        ),
    };
    let list =
        visit.saved(Purpose::Lists, library::keep(&visit.library(), &title, &file, pupil))?;
    Ok(Reply::Go(visit.to(Route::List).with("list", list.id)))
}
