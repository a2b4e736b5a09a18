//! Hands a pupil's results in, and takes in those that a link brings.

use std::collections::HashSet;

use banana_core::classroom::{Receipt, Results};
use banana_core::i18n::say;
use banana_core::link::{self, Found};
use banana_core::store::{self, Purpose, Store};
use banana_core::words::File;

use crate::app::navigation::{Go, Page, Parcel, Sent};
use crate::app::ui::Ui;
use crate::play::Session;

/// Hands in the open task, and any other that the device has yet to give.
pub fn hand_in(session: &Session, ui: &mut Ui) -> Go {
    let Some(held) = &session.task else { return Go::Stay };
    match Results::to_hand_in(&held.tasks(), &session.store, ui.now.date) {
        Ok(results) => {
            let mut seen = HashSet::new();
            let pupils =
                results.iter().flat_map(|each| &each.pupils).filter(|pupil| seen.insert(pupil.id));
            let title = Vec::from_iter(pupils.map(|pupil| pupil.name.as_str())).join(", ");
            Go::To(Page::Send(Parcel { title, content: Sent::Results(results) }.into()))
        }
        Err(error) => ui.refuse(say!("report-unreadable", cause = error.to_string())),
    }
}

/// Returns `None` for a text with no results in it.
pub fn take_in(text: &str, store: &Store, ui: &mut Ui) -> Option<Go> {
    let links = Some(Found::all_in(text)).filter(|links| !links.is_empty())?;
    let taken = link::take_in(links, store, ui.now.time);
    Some(ui.if_saved(
        taken,
        Purpose::Import,
        store,
        |Receipt { summary, notes, faults, .. }, ui| {
            ui.notice = Some([vec![summary], notes, faults].concat().join(" "));
            Go::Through(Page::way_to_grown_ups())
        },
    ))
}

/// A file of results is taken in, and any other is played as a list.
pub fn open_file(file: File, store: &Store, ui: &mut Ui) -> Go {
    if store::is_export(&file.bytes) {
        return ui.refuse(say!("export-dropped"));
    }
    // A link is ASCII, even in UTF-16, so finding one needs none of the reader's encodings.
    let text = String::from_utf8_lossy(&file.bytes).replace('\0', "");
    take_in(&text, store, ui).unwrap_or(Go::Read(file))
}
