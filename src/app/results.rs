//! Hands a pupil's results in, and takes results and exports in.

use std::io;

use super::navigation::{Go, Offer, Page, Shared};
use super::ui::Ui;
use crate::classroom::{self, Receipt, Results};
use crate::i18n::say;
use crate::link::{self, Found};
use crate::play::Session;
use crate::reader::Errand;
use crate::store::{self, Export, ExportError, Home, Purpose};
use crate::text;
use crate::words::File;

/// For the open task.
pub fn hand_in(session: &Session, ui: &mut Ui) -> Go {
    let Some(held) = &session.task else { return Go::Stay };
    match Results::of_task(&held.task, &session.home) {
        Ok(results) => {
            let names = Vec::from_iter(results.pupils.iter().map(|pupil| pupil.name.as_str()));
            let title = names.join(", ");
            Go::To(Page::Share(Offer { title, shared: Shared::Results(results) }.into()))
        }
        Err(error) => ui.refuse(say!("report-unreadable", cause = error.to_string())),
    }
}

/// For a screen that has asked for results, and takes nothing else.
pub fn take_in_pasted(text: &str, home: &Home, ui: &mut Ui) -> Go {
    take_in(text, home, ui).unwrap_or_else(|| ui.refuse(say!("no-results")))
}

/// `None` for a text with no results in it.
pub fn take_in(text: &str, home: &Home, ui: &mut Ui) -> Option<Go> {
    let links = Some(Found::all_in(text)).filter(|links| !links.is_empty())?;
    Some(show_receipt(link::take_in(links, home, ui.now.time), home, ui))
}

/// An export is taken in, and any other file is left to the reader.
pub fn take_in_file(name: &str, bytes: &[u8], otherwise: Errand, ui: &mut Ui) -> Go {
    if !store::is_export(bytes) {
        return Go::read(File::new(name, bytes), otherwise);
    }
    Export::read(bytes, ui.now.time)
        .map_or_else(|error| refuse(name, error, ui), |export| Go::Import(export.into()))
}

pub fn refuse(name: &str, error: ExportError, ui: &mut Ui) -> Go {
    ui.refuse(text::clean(&format!("{name}: {error}")))
}

pub fn import(export: &Export, home: &Home, ui: &mut Ui) -> Go {
    show_receipt(classroom::import(home, export), home, ui)
}

fn show_receipt(taken: io::Result<Receipt>, home: &Home, ui: &mut Ui) -> Go {
    ui.if_saved(taken, Purpose::Import, home, |receipt, _| Go::To(Page::Receipt(receipt.into())))
}
