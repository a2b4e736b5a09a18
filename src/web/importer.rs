//! Takes a file in, away from the page. It runs in a worker, and saves as another tab would.

use banana_core::classroom::{self, Receipt};
use banana_core::i18n::{Audience, Locale, Locales};
use banana_core::library::Library;
use banana_core::link::Delivery;
use banana_core::store::{Failure, Home};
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

fn import(delivery: Delivery, home: Home, now: Timestamp) {
    let unread = Library::new(&home).unread(delivery.export());
    let take_in = {
        let home = home.clone();
        move |read: Result<(), ListError>| {
            if let Err(error) = read {
                return report(Err(error.as_warning().for_window));
            }
            // The page's own upgrade may have been refused.
            classroom::upgrade(&home, now);
            match delivery.take_in(&home, now) {
                Ok(receipt) => report_once_saved(receipt, home),
                Err(refusal) => report(Err(refusal)),
            }
        }
    };
    read_ahead(unread, home, Box::new(take_in));
}

fn report_once_saved(receipt: Receipt, home: Home) {
    if !home.is_in_doubt() {
        let refusal = home.take_failures().into_iter().find(Failure::is_undone);
        return report(refusal.map_or(Ok(receipt), |failure| Err(failure.message(&home.place()))));
    }
    bridge::listen(move |whole| {
        if let (Message::Stored { ticket, refusal }, _) = bridge::split(whole) {
            storage::settle(&home, ticket, refusal);
            report_once_saved(receipt.clone(), home.clone());
        }
    });
}

fn report(outcome: Result<Receipt, String>) {
    let packed = postcard::to_allocvec(&outcome).expect("a receipt is plain data");
    bridge::ask(&Request::Imported, &[&packed])
}
