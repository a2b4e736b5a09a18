//! One connection's conversation with its server. There is always one call out, until it is shut out.

use std::collections::HashMap;
use std::io;
use std::time::Duration;

use banana_protocol::{
    Contents, Exchange, Holder, Place, Refusal, Request, Visit, limits, read_reply,
};

use super::courier::Response;
use super::keys::{BoxKey, Random, as_sent, lock_for};
use super::logbook::{Contact, Slot, Trouble, holder_of};
use super::message::Message;
use super::receiving::{Reading, Receiver};
use super::sending::Agreed;
use crate::store::{Connection, Roster, Staff};

/// In a test, thirty tablets would otherwise each call for every answer of every other.
const REST: Duration = Duration::from_millis(300);
const LONGEST_RETRY: Duration = Duration::from_secs(10);
/// It leaves room for all else that a request holds.
const MOST_BYTES: usize = limits::REQUEST_BYTES - limits::MESSAGE_BYTES - (256 << 10);
const MOST_MESSAGES: usize = limits::REQUEST_MESSAGES / 2;

#[derive(Default)]
pub struct Line {
    pub credentials: u64,
    pub out: Option<Out>,
    pub agreed: Agreed,
    stage: Stage,
    failures: u32,
    /// A box is sent to only once it has been read to its end, so that nothing goes twice.
    sights: HashMap<Slot, Sight>,
}

/// The call that has yet to be answered.
pub struct Out {
    pub number: u32,
    pub purpose: Purpose,
    visits: Vec<Asked>,
}

/// What a call has asked of one box.
#[derive(PartialEq)]
struct Asked {
    slot: Slot,
    after: Place,
    trim: Option<Place>,
    adds: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Connecting,
    Leaving,
    Reading,
    Sending,
    /// It gives way to any other call.
    Listening,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Exchanging,
    Connecting,
    Stopped,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sight {
    Read,
    Missing,
    Full,
}

/// What an answer leaves to be done.
pub enum Outcome {
    Nothing,
    /// The server has removed the class.
    Left,
    Contents(Out, Vec<Option<Contents>>),
}

impl Line {
    pub fn new(credentials: u64) -> Line {
        Line { credentials, ..Line::default() }
    }

    pub fn fail(&mut self) {
        (self.out, self.failures) = (None, self.failures.saturating_add(1));
        self.sights.clear();
    }

    pub fn hear(
        &mut self,
        response: Option<&Response>,
        connection: &Connection,
        contact: &mut Contact,
    ) -> Outcome {
        let Some(out) = self.out.take() else { return Outcome::Nothing };
        let trouble = match (response.map(|own| (own.status, read_reply(&own.body))), out.purpose) {
            (Some((_, Some(Ok(_)))), Purpose::Leaving) => return Outcome::Left,
            (Some((_, Some(Ok(_)))), Purpose::Connecting) => {
                self.stage = Stage::Exchanging;
                return Outcome::Nothing;
            }
            (Some((_, Some(Ok(all)))), _) => return Outcome::Contents(out, all),
            (Some((_, Some(Err(Refusal::Unknown)))), _) if connection.staff().is_some() => {
                self.stage = Stage::Connecting;
                self.sights.clear();
                return Outcome::Nothing;
            }
            (Some((_, Some(Err(Refusal::WrongCode)))), _)
                if connection.staff().is_some_and(|staff| staff.is_leaving) =>
            {
                return Outcome::Left;
            }
            (Some((_, Some(Err(refusal)))), _) => trouble_of(refusal),
            // A static host refuses a post, and a proxy whose server is down gives 502 or more.
            (Some((200..=501, None)), _) if !contact.was_admitted => Trouble::NoServer,
            (Some((_, None)) | None, _) => Trouble::Offline,
        };
        if matches!(trouble, Trouble::Unknown | Trouble::WrongCode) {
            contact.boxes.values_mut().for_each(|log| log.restart());
        }
        contact.trouble = Some(trouble);
        self.fail();
        Outcome::Nothing
    }

    pub fn take(
        &mut self,
        out: Out,
        all: Vec<Option<Contents>>,
        receiver: &mut Receiver,
        contact: &mut Contact,
    ) -> io::Result<()> {
        self.sights.retain(|slot, _| out.visits.iter().all(|own| own.slot != *slot));
        for (Asked { slot, after, trim, adds }, contents) in out.visits.into_iter().zip(all) {
            let log = contact.boxes.entry(slot).or_default();
            // Another tab has read on meanwhile.
            if log.read != after {
                break;
            }
            log.renewing.take_if(|place| Some(*place) == trim);
            let Some(contents) = contents else {
                log.restart();
                self.sights.insert(slot, if adds { Sight::Full } else { Sight::Missing });
                continue;
            };
            let (sight, has_more) =
                (if contents.is_full { Sight::Full } else { Sight::Read }, contents.has_more);
            if receiver.read(slot, contents, log)? == Reading::Stopped {
                (self.stage, contact.trouble) = (Stage::Stopped, Some(Trouble::Newer));
                return Ok(());
            }
            if has_more {
                break;
            }
            self.sights.insert(slot, sight);
        }
        contact.was_admitted = true;
        // That the server can be read does not show that it has room again.
        if out.purpose == Purpose::Sending || contact.trouble != Some(Trouble::Full) {
            contact.trouble =
                self.sights.values().any(|&sight| sight == Sight::Full).then_some(Trouble::Full);
            self.failures = 0;
        }
        Ok(())
    }

    /// Returns `None` if the call that is out will do.
    pub fn next(&mut self, draft: Draft, number: u32) -> Option<(Request, Duration)> {
        let is_busy = self.out.as_ref().is_some_and(|out| out.purpose != Purpose::Listening);
        if is_busy
            || self.stage == Stage::Stopped
            || draft.contact.trouble == Some(Trouble::ShutOut)
        {
            return None;
        }
        let staff_box = BoxKey::of(Slot::Staff, draft.connection).id();
        let (purpose, request, visits) = match draft.connection.staff() {
            Some(Staff { keyring, .. }) if self.stage == Stage::Connecting => {
                let former = keyring.former.iter().copied().map(as_sent).collect();
                let joining_code = keyring.joining_code.typed.clone();
                (
                    Purpose::Connecting,
                    Request::Connect { staff_box, joining_code, former },
                    Vec::new(),
                )
            }
            Some(Staff { is_leaving: true, .. }) => {
                let exchange = Exchange { remove: vec![staff_box], ..Exchange::default() };
                (Purpose::Leaving, Request::Exchange(exchange), Vec::new())
            }
            _ => {
                let (purpose, exchange, slots) = self.exchange(&draft);
                let asked = |(slot, visit): (Slot, &Visit)| Asked {
                    slot,
                    after: visit.after,
                    trim: visit.trim,
                    adds: !visit.add.is_empty(),
                };
                let visits = slots.into_iter().zip(&exchange.visits).map(asked).collect();
                (purpose, Request::Exchange(exchange), visits)
            }
        };
        let is_the_same = |out: &Out| purpose == Purpose::Listening && out.visits == visits;
        if self.out.as_ref().is_some_and(is_the_same) {
            return None;
        }
        self.out = Some(Out { number, purpose, visits });
        let delay = match (purpose, self.failures) {
            (Purpose::Listening, _) => draft.pause.unwrap_or(REST),
            (Purpose::Sending, _) | (_, 0) => Duration::ZERO,
            (_, failures) => LONGEST_RETRY.min(Duration::from_secs(failures.into())),
        };
        Some((request, delay))
    }

    fn exchange(&self, draft: &Draft) -> (Purpose, Exchange, Vec<Slot>) {
        let Draft { connection, contact, roster, messages, random, pause } = *draft;
        let slots = contact.slots(connection, roster);
        let is_all_read = slots.iter().all(|slot| self.sights.contains_key(slot));
        let is_sent = |slot| messages.iter().all(|(own, _)| *own != slot);
        let (mut bytes, mut count) = (0, 0);
        let visit = |&slot: &Slot| {
            let (key, log) = (BoxKey::of(slot, connection), contact.boxes.get(&slot));
            let mut visit = Visit::reading(key.id(), log.map(|log| log.read).unwrap_or_default());
            visit.lock = connection.staff().and_then(|staff| lock_of(slot, staff));
            // What is trimmed from any box must be in the staff's first.
            visit.trim = log
                .and_then(|log| log.renewing)
                .filter(|_| is_all_read && is_sent(slot) && is_sent(Slot::Staff));
            let can_take = match self.sights.get(&slot) {
                Some(Sight::Read) => is_all_read,
                Some(Sight::Missing) => is_all_read && visit.lock.is_some(),
                Some(Sight::Full) | None => false,
            };
            for message in
                messages.iter().filter(|(own, _)| can_take && *own == slot).flat_map(|(_, all)| all)
            {
                if bytes < MOST_BYTES && count < MOST_MESSAGES {
                    let sealed = key.seal(&message.pack(), holder_of(connection), random);
                    (bytes, count) = (bytes + sealed.len(), count + 1);
                    visit.add.push(sealed);
                }
            }
            visit
        };
        let visits = Vec::from_iter(slots.iter().map(visit));
        let purpose = if visits.iter().any(|visit| !visit.add.is_empty() || visit.trim.is_some()) {
            Purpose::Sending
        } else if is_all_read {
            Purpose::Listening
        } else {
            Purpose::Reading
        };
        let cards = connection.staff().into_iter().flat_map(|staff| staff.keyring.cards.keys());
        let erased = cards.filter(|pupil| roster.erased.contains(pupil));
        let remove = erased.map(|&pupil| BoxKey::of(Slot::Pupil(pupil), connection).id()).collect();
        (
            purpose,
            Exchange { visits, remove, waits: purpose == Purpose::Listening && pause.is_none() },
            slots,
        )
    }
}

/// All that the next call is made from.
#[derive(Clone, Copy)]
pub struct Draft<'a> {
    pub connection: &'a Connection,
    pub contact: &'a Contact,
    pub roster: &'a Roster,
    pub messages: &'a [(Slot, Vec<Message>)],
    pub random: Random,
    /// With this, the line looks for news now and then, and holds no connection open.
    pub pause: Option<Duration>,
}

/// Every call has the locks, so a server that has been restored learns at once who is shut out.
fn lock_of(slot: Slot, Staff { keyring, .. }: &Staff) -> Option<(Holder, banana_protocol::Lock)> {
    match slot {
        Slot::Staff => None,
        Slot::Tablets => Some((Holder::Tablets, lock_for(keyring.tablets?))),
        Slot::Pupil(pupil) => Some((Holder::Card, lock_for(*keyring.cards.get(&pupil)?))),
    }
}

fn trouble_of(refusal: Refusal) -> Trouble {
    match refusal {
        Refusal::Unknown => Trouble::Unknown,
        Refusal::ShutOut => Trouble::ShutOut,
        Refusal::WrongCode => Trouble::WrongCode,
        Refusal::NotStored | Refusal::TooLarge => Trouble::Full,
        Refusal::Malformed | Refusal::Forbidden | Refusal::TooFast => Trouble::Offline,
    }
}
