//! The editor. Every form that it sends is kept as a draft, so a closed tab loses nothing.

mod checking;
mod draft;
mod file;
mod page;
mod parts;
mod reading;
mod saving;
mod splitting;

use banana_core::i18n::desk::say;
use banana_core::store::{Draft, Purpose};
pub use draft::{begin_copy, new_draft};
pub use page::show;
pub use reading::{Source, begin_reading};
use splitting::Earlier;

use crate::address::Route;
use crate::visit::{Outcome, Reply, Visit};

pub fn act(visit: &Visit) -> Outcome {
    let mut draft = draft::as_typed(visit)?;
    let mut page: usize = visit.parsed("page").unwrap_or(0);
    match visit.text("press") {
        "save" | "anyway" => return saving::save(visit, draft),
        "split" => return splitting::save(visit, &draft, Earlier::Keep),
        "update" if visit.has("listed") => return splitting::save(visit, &draft, Earlier::Update),
        "update" => return saving::update(visit, draft),
        "discard" => {
            visit.saved(
                Purpose::Lists,
                draft::store(visit, Draft { binned: true, ..draft }, Purpose::Lists),
            )?;
            visit.tell(say!("binned"));
            return Ok(Reply::Go(visit.to(Route::Lists)));
        }
        "" if reading::is_corrected(visit) => draft = reading::read_again(visit, draft)?,
        "keep" => {
            visit.saved(Purpose::Lists, draft::store(visit, draft, Purpose::Lists))?;
            return Ok(Reply::Text(String::new()));
        }
        other => page = other.parse().unwrap_or(page),
    }
    let (id, at) = (draft.id, Some(visit.text("cell")).filter(|cell| !cell.is_empty()));
    visit.saved(Purpose::Lists, draft::store(visit, draft, Purpose::Lists))?;
    Ok(Reply::Go(visit.to(Route::Editor).with("draft", id).with("page", page).with_all("at", at)))
}
