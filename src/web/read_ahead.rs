//! Has the reader read the lists that the game did not write, before anything that needs their words.

use banana_core::store::Store;
use banana_core::words::{File, ListError, Problem};
use banana_reader::{Job, Query};

use super::message::Message;
use super::{bridge, request};
use crate::app::{self, Event};

/// It is given an error if the reader could not be downloaded.
type Then = Box<dyn FnOnce(Result<(), ListError>)>;

pub fn read_ahead(mut unread: Vec<File>, store: Store, then: Then) {
    let Some(file) = unread.pop() else { return then(Ok(())) };
    request::ask_reader(&Job { file: file.clone(), query: Query::Digest });
    let mut rest = Some((unread, store, then));
    bridge::listen(move |whole| {
        let (message, bytes): (Message, _) = bridge::split(whole);
        let Some(Event::Read(answer)) = message.event(bytes, |share| share) else { return };
        let Some((unread, store, then)) = rest.take() else { return };
        if let Err(problem @ Problem::NoReader) = *answer {
            return then(Err(ListError::new(&file.name, problem)));
        }
        app::keep_digest(&file, *answer, &store);
        read_ahead(unread, store, then);
    });
}
