//! Folds amendments.json, which had the latest changes to each long draft, into drafts.json.

use std::io;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::store::saving::document::{Document, name_of};
use crate::store::{Draft, Drafts, Item, Store, Transaction};

#[derive(Default, Serialize, Deserialize)]
struct Amendments {
    amendments: Vec<Amendment>,
}

#[derive(Serialize, Deserialize)]
struct Amendment {
    /// It is the draft as it was left, but with only the rows that go in `place`.
    draft: Draft,
    /// It is a range of the rows in drafts.json.
    place: Range<usize>,
}

impl Document for Amendments {
    const STEM: &str = "amendments";
}

pub fn exist(store: &Store) -> bool {
    store.has(Item::Document(&name_of::<Amendments>()))
}

pub fn migrate(transaction: &Transaction) -> io::Result<()> {
    let Amendments { amendments } = transaction.to_change()?;
    transaction.change(|file: &mut Drafts| {
        for Amendment { draft, place } in amendments {
            if let Some(saved) = file.drafts.iter_mut().find(|saved| saved.id == draft.id) {
                let before = saved.rows.iter().take(place.start);
                let rows = before.chain(&draft.rows).chain(saved.rows.iter().skip(place.end));
                *saved = Draft { rows: rows.cloned().collect(), ..draft };
            }
        }
    })?;
    transaction.remove(Item::Document(&name_of::<Amendments>()))
}
