//! Takes a file in, away from the page. It runs in a worker, and saves as another tab would.

use banana_core::classroom::{self, Receipt};
use banana_core::i18n::{Audience, Locale, Locales};
use banana_core::library::Library;
use banana_core::link::Delivery;
use banana_core::store::{Failure, Store};
use banana_core::words::ListError;
use jiff::Timestamp;
use serde::Deserialize;

use super::message::Message;
use super::read_ahead::read_ahead;
use super::request::Request;
use super::{bridge, storage};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Question {
    /// The file's bytes follow.
    Import { name: String, language: String, now: Timestamp, chance: [u32; 2] },
}

/// Returns while it waits for the file.
pub fn start() {
    bridge::listen(|whole| {
        let (Question::Import { name, language, now, chance }, bytes) = bridge::split(whole);
        Locales::change(|locales| locales.window = Locale::first_of([language]));
        Audience::Window.address();
        match Delivery::read(&name, bytes, now) {
            Ok(delivery) => import(delivery, storage::open(chance), now),
            Err(refusal) => report(Err(refusal)),
        }
    });
}

fn import(delivery: Delivery, store: Store, now: Timestamp) {
    let unread = Library::new(&store).unread(delivery.export());
    let take_in = {
        let store = store.clone();
        move |read: Result<(), ListError>| {
            if let Err(error) = read {
                return report(Err(error.as_warning().for_window));
            }
            // The page's own upgrade may have been refused.
            classroom::upgrade(&store, now);
            match delivery.take_in(&store, now) {
                Ok(receipt) => report_once_saved(receipt, store),
                Err(refusal) => report(Err(refusal)),
            }
        }
    };
    read_ahead(unread, store, Box::new(take_in));
}

fn report_once_saved(receipt: Receipt, store: Store) {
    if !store.is_in_doubt() {
        let refusal = store.take_failures().into_iter().find(Failure::is_undone);
        return report(refusal.map_or(Ok(receipt), |failure| Err(failure.message(&store.place()))));
    }
    bridge::listen(move |whole| {
        if let (Message::Stored { ticket, refusal }, _) = bridge::split(whole) {
            storage::settle(&store, ticket, refusal);
            report_once_saved(receipt.clone(), store.clone());
        }
    });
}

fn report(outcome: Result<Receipt, String>) {
    let packed = postcard::to_allocvec(&outcome).expect("a receipt is plain data");
    bridge::ask(&Request::Imported, &[&packed])
}
