//! The desk as the site runs it: in a worker, over the storage that the game uses too.
//! site/app/desk/asking.js has the same messages.

fn main() {
    #[cfg(target_arch = "wasm32")]
    worker::start();
}

#[cfg(target_arch = "wasm32")]
mod worker {
    use banana_core::Now;
    use banana_core::store::{Store, Ticket};
    use banana_desk::{Desk, Host, Method, Request, Response, Upload};
    use falling_banana::storage::{self, Refusal};
    use falling_banana::{bridge, courier};
    use jiff::Timestamp;
    use jiff::civil::Date;
    use serde::{Deserialize, Serialize};

    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    enum Message {
        /// It comes first. The notes hold what tabs that have closed left unsaved.
        Open {
            site: String,
            chance: [u32; 2],
            notes: Vec<String>,
        },
        /// It comes in place of that, in the courier's worker.
        Courier {
            chance: [u32; 2],
        },
        Request(Asked),
        Stored {
            ticket: Ticket,
            refusal: Option<Refusal>,
        },
    }

    #[derive(Deserialize)]
    struct Asked {
        method: Method,
        address: String,
        fields: Vec<(String, String)>,
        /// This is the name of the file whose bytes follow.
        file: Option<String>,
        languages: Vec<String>,
        time: Timestamp,
        date: Date,
    }

    /// A file's bytes follow.
    #[derive(Serialize)]
    #[serde(tag = "type", rename = "response")]
    struct Answered<'a> {
        response: &'a Response,
        /// It holds whatever storage has refused, for the next tab to try again.
        note: Option<String>,
    }

    pub fn start() {
        bridge::supply_core();
        bridge::listen(|whole| match bridge::split(whole).0 {
            Message::Open { site, chance, notes } => {
                let store = storage::open(chance, Some(banana_reader::read));
                for note in &notes {
                    store.take_over(note);
                }
                serve(
                    Desk::new(store.clone(), Host::Site(site.parse().ok()), bridge::random),
                    store,
                );
            }
            Message::Courier { chance } => courier::serve(chance, Some(banana_reader::read)),
            Message::Request(_) | Message::Stored { .. } => {}
        });
    }

    /// A response waits until storage has answered for all that its request changed.
    fn serve(desk: Desk, store: Store) {
        let mut waiting = None;
        bridge::listen(move |whole| {
            match bridge::split(whole) {
                (Message::Request(asked), bytes) => {
                    let request = request_of(asked, bytes);
                    waiting = Some((desk.respond(&request), request));
                }
                (Message::Stored { ticket, refusal }, _) => {
                    let settle = || storage::settle(&store, ticket, refusal);
                    match &waiting {
                        Some((_, request)) => desk.in_language(request, settle),
                        None => settle(),
                    }
                }
                (Message::Open { .. } | Message::Courier { .. }, _) => {}
            }
            if let Some((response, request)) = waiting.take_if(|_| !store.is_sending()) {
                let response = desk.confirm(&request, response);
                let bytes =
                    if let Response::File { bytes, .. } = &response { &bytes[..] } else { &[] };
                bridge::ask(&Answered { response: &response, note: store.parting_note() }, &[bytes])
            }
        });
    }

    fn request_of(asked: Asked, bytes: &[u8]) -> Request {
        let Asked { method, address, fields, file, languages, time, date } = asked;
        let file = file.map(|name| Upload { name, bytes: bytes.to_vec() });
        Request { method, address, fields, file, languages, now: Now { time, date } }
    }
}
