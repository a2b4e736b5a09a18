//! A file that is to be taken into the record.

use jiff::Timestamp;

use super::finding::Found;
use super::results;
use crate::classroom::{self, Receipt};
use crate::store::{self, Export, Purpose, Store};
use crate::text;

/// Each error is a whole message.
pub enum Delivery {
    Export(Box<Export>),
    /// Any text that has links to results in it gives these.
    Results(Vec<Found>),
}

impl Delivery {
    pub fn read(name: &str, bytes: &[u8], now: Timestamp) -> Result<Delivery, String> {
        let links = (!store::is_export(bytes)).then(|| Found::all_in(&text::decoded(bytes)));
        if let Some(links) = links.filter(|links| !links.is_empty()) {
            return Ok(Delivery::Results(links));
        }
        let export = Export::read(bytes, now).map_err(|error| error.about(name))?;
        Ok(Delivery::Export(export.into()))
    }

    pub fn take_in(self, store: &Store, now: Timestamp) -> Result<Receipt, String> {
        match self {
            Delivery::Export(export) => classroom::import(store, &export, now),
            Delivery::Results(links) => results::take_in(links, store, now),
        }
        .map_err(|error| store.explain(Purpose::Import, &error))
    }
}
