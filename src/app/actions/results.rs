//! Hands a pupil's results in, and takes results and exports in.

use std::collections::HashSet;

use banana_core::classroom::{Receipt, Results};
use banana_core::i18n::say;
use banana_core::link::{self, Found};
use banana_core::store::{self, Purpose, Store};
use banana_core::words::File;
use banana_reader::Query;

use crate::app::navigation::{Go, Offer, Page, Shared};
use crate::app::ui::Ui;
use crate::play::Session;

/// Hands in the open task, and any other that the device has yet to give.
pub fn hand_in(session: &Session, ui: &mut Ui) -> Go {
    let Some(held) = &session.task else { return Go::Stay };
    match Results::to_hand_in(&held.task, &session.store, ui.now.date) {
        Ok(results) => {
            let mut seen = HashSet::new();
            let pupils =
                results.iter().flat_map(|each| &each.pupils).filter(|pupil| seen.insert(pupil.id));
            let title = Vec::from_iter(pupils.map(|pupil| pupil.name.as_str())).join(", ");
            Go::To(Page::Share(Offer { title, shared: Shared::Results(results) }.into()))
        }
        Err(error) => ui.refuse(say!("report-unreadable", cause = error.to_string())),
    }
}

/// The screen has asked for results, so nothing else is taken.
pub fn take_in_pasted(text: &str, store: &Store, ui: &mut Ui) -> Go {
    take_in(text, store, ui).unwrap_or_else(|| ui.refuse(say!("no-results")))
}

/// Returns `None` for a text with no results in it.
pub fn take_in(text: &str, store: &Store, ui: &mut Ui) -> Option<Go> {
    let links = Some(Found::all_in(text)).filter(|links| !links.is_empty())?;
    let taken = link::take_in(links, store, ui.now.time);
    Some(ui.if_saved(taken, Purpose::Import, store, |receipt, _| to_receipt(receipt)))
}

/// An export is taken in, and any other file is left to the reader.
pub fn take_in_file(file: File, otherwise: Query) -> Go {
    if store::is_export(&file.bytes) { Go::Import(file) } else { Go::read(file, otherwise) }
}

/// The file may have brought lists that a page has yet to read.
pub fn tell_of_import(outcome: Result<Receipt, String>, ui: &mut Ui) -> Go {
    match outcome {
        Ok(receipt) => Go::ReadAhead(to_receipt(receipt).into()),
        Err(refusal) => ui.refuse(refusal),
    }
}

fn to_receipt(receipt: Receipt) -> Go {
    Go::To(Page::Receipt(receipt.into()))
}
