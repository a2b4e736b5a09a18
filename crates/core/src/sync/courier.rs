//! Decides what to ask of the server, and stores what it answers. A front end makes the calls.

use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use banana_protocol::PATH;

use super::history::History;
use super::keys::{Random, as_sent};
use super::line::{Draft, Line, Outcome};
use super::logbook::{Contact, Logbook, Trouble, credentials_of};
use super::receiving::Receiver;
use super::sending::Sender;
use super::staff;
use crate::Now;
use crate::id::ConnectionId;
use crate::store::{Connections, Purpose, Store, Transaction};

/// Over plain HTTP a browser opens only six connections to a host, so only the latest few listen.
const MOST_LISTENING: usize = 3;
const PAUSE: Duration = Duration::from_secs(20);
/// A store that cannot be written is tried again after this.
const STORAGE_RETRY: Duration = Duration::from_secs(2);

pub struct Courier {
    store: Store,
    random: Random,
    history: History,
    lines: BTreeMap<ConnectionId, Line>,
    /// It is the store's pulse at the last turn.
    pulse: Option<u64>,
    count: u32,
    calls: Vec<Call>,
    has_failed: bool,
}

/// A POST, which takes the place of any earlier call for the same connection.
pub struct Call {
    pub connection: ConnectionId,
    pub number: u32,
    pub delay: Duration,
    pub address: String,
    /// It is the bearer token.
    pub token: String,
    pub body: Vec<u8>,
}

pub struct Answer {
    pub number: u32,
    /// It is `None` if the server could not be reached.
    pub response: Option<Response>,
}

pub struct Response {
    pub status: u16,
    pub body: Vec<u8>,
}

impl Courier {
    pub fn new(store: Store, random: Random) -> Courier {
        let (history, lines, calls) = Default::default();
        Courier { store, random, history, lines, pulse: None, count: 0, calls, has_failed: false }
    }

    /// Call this at the start, with each answer, and whenever the store may have changed. Returns
    /// whether there was anything to look into.
    pub fn turn(&mut self, answer: Option<&Answer>, now: Now) -> bool {
        let is_unconnected = self.lines.is_empty() && self.store.connections().is_empty();
        if is_unconnected || (answer.is_none() && self.pulse == Some(self.store.pulse())) {
            return false;
        }
        let store = self.store.clone();
        let done = store.transact(Purpose::Import, |transaction| {
            let (mut file, mut logbook) = (transaction.to_change()?, transaction.to_change()?);
            self.match_lines(&file, &mut logbook);
            if let Some(answer) = answer {
                self.hear(answer, transaction, &mut file, &mut logbook, now)?;
            }
            staff::keep_house(transaction, &mut file, &logbook, now.date)?;
            transaction.save(&file)?;
            self.match_lines(&file, &mut logbook);
            self.draft_calls(transaction, &file, &mut logbook, now)?;
            transaction.save(&logbook)
        });
        self.has_failed |= done.is_err();
        true
    }

    /// Call this once storage has answered for a turn. After an error, take another turn that much later.
    pub fn take_calls(&mut self) -> Result<Vec<Call>, Duration> {
        let calls = std::mem::take(&mut self.calls);
        if !(std::mem::take(&mut self.has_failed) | !self.store.take_failures().is_empty()) {
            return Ok(calls);
        }
        // All that was learned is in doubt, and the logbook says where to go on from.
        (self.lines, self.history, self.pulse) = Default::default();
        Err(STORAGE_RETRY)
    }

    /// A connection that has been given a new pass or code begins afresh.
    fn match_lines(
        &mut self,
        Connections { connections, .. }: &Connections,
        logbook: &mut Logbook,
    ) {
        let is_kept = |id: &ConnectionId| connections.iter().any(|connection| connection.id == *id);
        self.lines.retain(|id, _| is_kept(id));
        logbook.contacts.retain(|id, _| is_kept(id));
        for connection in connections {
            let credentials = credentials_of(connection);
            let (line, contact) = (
                self.lines.entry(connection.id).or_default(),
                logbook.contacts.entry(connection.id).or_default(),
            );
            if line.credentials != credentials {
                *line = Line::new(credentials);
            }
            if contact.credentials != credentials {
                (contact.credentials, contact.trouble) = (credentials, None);
            }
        }
    }

    fn hear(
        &mut self,
        answer: &Answer,
        transaction: &Transaction,
        file: &mut Connections,
        logbook: &mut Logbook,
        now: Now,
    ) -> io::Result<()> {
        let is_waiting =
            |line: &Line| line.out.as_ref().is_some_and(|out| out.number == answer.number);
        let Some((&id, line)) = self.lines.iter_mut().find(|(_, line)| is_waiting(line)) else {
            return Ok(());
        };
        let Some(connection) = file.connections.iter_mut().find(|own| own.id == id) else {
            return Ok(());
        };
        let contact = logbook.contacts.entry(id).or_default();
        match line.hear(answer.response.as_ref(), connection, contact) {
            Outcome::Nothing => {}
            Outcome::Left => file.forget(id),
            Outcome::Contents(out, all) => {
                let mut receiver = Receiver::new(transaction, connection, &mut self.history, now);
                line.take(out, all, &mut receiver, contact)?;
                receiver.import()?;
                contact.refused += receiver.refused;
            }
        }
        Ok(())
    }

    fn draft_calls(
        &mut self,
        transaction: &Transaction,
        file: &Connections,
        logbook: &mut Logbook,
        now: Now,
    ) -> io::Result<()> {
        // A record with a file missing must not be taken for the whole, and sent as that.
        let (books, errors) = transaction.books();
        errors.into_iter().next().map_or(Ok(()), Err)?;
        self.history.catch_up(transaction)?;
        self.pulse = Some(transaction.pulse());
        for (age, connection) in file.connections.iter().rev().enumerate() {
            let (line, contact) = (
                self.lines.entry(connection.id).or_default(),
                logbook.contacts.entry(connection.id).or_default(),
            );
            let sender = Sender {
                store: transaction,
                books: &books,
                history: &self.history,
                connection,
                now,
            };
            let messages = sender.messages(contact, &mut line.agreed)?;
            let is_settled = messages.is_empty()
                && is_at_rest(contact)
                && connection.staff().is_none_or(|staff| !staff.is_leaving);
            contact.settled = self.pulse.filter(|_| is_settled);
            contact.trouble.take_if(|trouble| is_settled && *trouble == Trouble::Full);

            let pause = (age >= MOST_LISTENING).then_some(PAUSE);
            let draft = Draft {
                connection,
                contact,
                roster: &books.class,
                messages: &messages,
                random: self.random,
                pause,
            };
            self.count += 1;
            self.calls.extend(line.next(draft, self.count).map(|(request, delay)| Call {
                connection: connection.id,
                number: self.count,
                delay,
                address: format!("{}{PATH}", connection.site),
                token: as_sent(connection.pass.token.secret).to_string(),
                body: request.to_bytes(),
            }));
        }
        Ok(())
    }
}

fn is_at_rest(contact: &Contact) -> bool {
    contact.boxes.values().all(|log| log.renewing.is_none())
}
