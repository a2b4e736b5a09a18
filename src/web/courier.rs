//! Runs the courier in a worker, over the storage that the game uses too. site/app/courier.js makes its calls.
//!
//! The worker has a second copy of the game or of the desk, so a device downloads nothing more for it.

use banana_core::Now;
use banana_core::id::ConnectionId;
use banana_core::store::{Connections, ListReader, Store, Ticket};
use banana_core::sync::{Answer, Call, Courier, Response};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::bridge;
use super::storage::{self, Refusal};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Opening {
    Courier { chance: [u32; 2] },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Message {
    /// The body of any response follows.
    Turn {
        time: Timestamp,
        date: Date,
        number: Option<u32>,
        status: Option<u16>,
    },
    Stored {
        ticket: Ticket,
        refusal: Option<Refusal>,
    },
}

/// Its times are in milliseconds.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Reply<'a> {
    /// Its body follows.
    Call { connection: ConnectionId, number: u32, delay: u128, address: &'a str, token: &'a str },
    /// The turn is over. With `retry` it came to nothing, and another is wanted that much later.
    Done { retry: Option<u128> },
    /// A colleague's lists may come in any format, and only the desk can read those.
    NeedsDesk,
}

pub(super) fn wait_for_opening() {
    bridge::listen(|whole| {
        let (Opening::Courier { chance }, _) = bridge::split(whole);
        serve(chance, None);
    });
}

fn is_staff(store: &Store) -> bool {
    let Connections { connections, .. } = store.document().unwrap_or_default();
    connections.iter().any(|connection| connection.staff().is_some())
}

pub fn serve(chance: [u32; 2], list_reader: Option<ListReader>) {
    let store = storage::open(chance, list_reader);
    let mut courier = Courier::new(store.clone(), bridge::random);
    bridge::listen(move |whole| {
        match bridge::split(whole) {
            (Message::Turn { .. }, _) if list_reader.is_none() && is_staff(&store) => {
                return bridge::ask(&Reply::NeedsDesk, &[]);
            }
            (Message::Turn { time, date, number, status }, body) => {
                let response = status.map(|status| Response { status, body: body.to_vec() });
                courier.turn(
                    number.map(|number| Answer { number, response }).as_ref(),
                    Now { time, date },
                );
            }
            (Message::Stored { ticket, refusal }, _) => storage::settle(&store, ticket, refusal),
        }
        if store.is_sending() {
            return;
        }
        let calls = courier.take_calls();
        for Call { connection, number, delay, address, token, body } in calls.iter().flatten() {
            let call = Reply::Call {
                connection: *connection,
                number: *number,
                delay: delay.as_millis(),
                address,
                token,
            };
            bridge::ask::<()>(&call, &[body]);
        }
        bridge::ask(&Reply::Done { retry: calls.err().map(|rest| rest.as_millis()) }, &[])
    });
}
