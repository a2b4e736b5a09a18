//! A page that keeps itself up to date asks again and again whether anything has changed.

use banana_core::id;
use banana_core::store::Store;
use banana_core::sync::School;

use crate::exchange::{Method, Request};

/// Returns a number that changes with all that such a page can show.
pub fn edition(store: &Store) -> String {
    let school = School::of(store);
    let statuses =
        Vec::from_iter(store.connections().iter().map(|connection| school.status(connection)));
    id::hash(&[format!("{} {statuses:?}", store.pulse()).as_bytes()]).to_string()
}

impl Request {
    /// Returns the edition that a page has, if this is that page asking by itself.
    pub(crate) fn edition_shown(&self) -> Option<&str> {
        match &self.fields[..] {
            [(name, edition)] if name == "edition" => Some(edition),
            _ => None,
        }
    }

    pub(crate) fn as_get(&self) -> Request {
        let (address, languages) = (self.address.clone(), self.languages.clone());
        Request {
            method: Method::Get,
            address,
            fields: Vec::new(),
            file: None,
            languages,
            now: self.now,
        }
    }
}
