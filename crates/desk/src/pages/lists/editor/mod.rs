//! The editor. Every form that it sends is kept as a draft, so a closed tab loses nothing.

mod checking;
mod draft;
mod page;
mod parts;
mod reading;
mod saving;

use banana_core::i18n::say;
use banana_core::store::{Draft, Purpose};
pub use draft::{begin_copy, new_draft};
pub use page::show;
pub use reading::{Source, begin_reading};

use crate::address::Route;
use crate::visit::{Outcome, Reply, Visit};

pub fn act(visit: &Visit) -> Outcome {
    let mut draft = draft::as_typed(visit)?;
    let mut page: usize = visit.parsed("page").unwrap_or(0);
    match visit.text("press") {
        "save" | "anyway" => return saving::save(visit, draft),
        "split" => return saving::save_parts(visit, &draft),
        "discard" => {
            visit.saved(
                Purpose::Lists,
                draft::store(visit, Draft { binned: true, ..draft }, Purpose::Lists),
            )?;
            visit.tell(say!("binned"));
            return Ok(Reply::Go(visit.to(Route::Lists)));
        }
        "read" => draft = reading::read_again(visit, draft)?,
        "swap" => {
            for row in draft.rows.iter_mut().filter(|row| !row.hint.trim().is_empty()) {
                std::mem::swap(&mut row.word, &mut row.hint);
                row.was = None;
            }
        }
        "keep" => {
            visit.saved(Purpose::Lists, draft::store(visit, draft, Purpose::Lists))?;
            return Ok(Reply::Text(String::new()));
        }
        other => page = other.parse().unwrap_or(page),
    }
    let id = draft.id;
    visit.saved(Purpose::Lists, draft::store(visit, draft, Purpose::Lists))?;
    Ok(Reply::Go(visit.to(Route::Editor).with("draft", id).with("page", page)))
}
