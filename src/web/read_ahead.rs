//! Has the reader read the lists that the game did not write, before anything that needs their words.

use banana_core::store::Store;
use banana_core::words::{File, ListError, Problem};

use super::message::Message;
use super::{bridge, request};
use crate::app::{self, Event};

pub fn read_ahead(mut unread: Vec<File>, store: Store, then: Box<dyn FnOnce()>) {
    let Some(file) = unread.pop() else { return then() };
    request::ask_reader(&file);
    let mut rest = Some((unread, store, then));
    bridge::listen(move |whole| {
        let (message, bytes): (Message, _) = bridge::split(whole);
        let Some(Event::Read(answer)) = message.event(bytes, |share| share) else { return };
        let Some((unread, store, then)) = rest.take() else { return };
        if *answer == Err(Problem::NoReader) {
            return then();
        }
        app::keep_digest(&file, *answer, &store);
        read_ahead(unread, store, then);
    });
}
