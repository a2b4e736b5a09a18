//! Works out what each box lacks, and puts that into messages.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::io;

use banana_protocol::Place;

use super::history::{self, Entry, History};
use super::logbook::{Board, BoxLog, Contact, Holding, Slot};
use super::message::{Message, fingerprint_of};
use super::notices::Notices;
use super::receiving::{LONGEST_ROUND, LOOKS, as_practice};
use super::share::{self, LARGEST_LIST};
use crate::Now;
use crate::classroom;
use crate::id::{PlayerId, RoundId};
use crate::store::{
    Books, Connection, Export, Item, Opening, Record, Role, Staff, Stamped, Store, Task, TaskOrigin,
};

/// Before it is compressed, a message takes things until it has this many bytes.
const MESSAGE_BYTES: usize = 400 << 10;
/// It stands for anything but a list's file or a task's words.
const THING_BYTES: usize = 1 << 10;
/// A box with more messages than this is sent afresh in a few large ones, for a new device's sake.
const MOST_MESSAGES: u32 = 1000;

pub struct Sender<'a> {
    pub store: &'a Store,
    pub books: &'a Books,
    pub history: &'a History,
    pub connection: &'a Connection,
    pub now: Now,
}

/// For each box, it has the last notice of this device's that was seen to count there.
///
/// Two desks may word a notice differently, and must not go on answering each other.
pub type Agreed = HashMap<Slot, u64>;

impl Sender<'_> {
    /// The boxes are in the order in which they are to be sent to, and none is without a message.
    pub fn messages(
        &self,
        contact: &mut Contact,
        agreed: &mut Agreed,
    ) -> io::Result<Vec<(Slot, Vec<Message>)>> {
        let staff = self.connection.staff();
        let notices =
            staff.map(|staff| (staff, Notices::new(staff.class, self.books, self.now.date)));
        let mut lacking = Vec::new();
        for slot in contact.slots(self.connection, &self.books.class) {
            let log = contact.boxes.entry(slot).or_default();
            if staff.is_some() && self.is_to_be_renewed(log) {
                (log.holding, log.renewing) = (Holding::default(), Some(log.read));
            }
            // A box that has gone unused is not made again for a pupil who has left.
            if let (Slot::Pupil(pupil), Some(staff)) = (slot, staff)
                && log.read == Place::default()
                && !self.books.class.is_in(pupil, staff.class)
            {
                continue;
            }
            let players = self.players(slot, &log.board);
            let belongs = |entry: Entry| {
                self.belongs(entry.task.and_then(|id| self.books.tasks.tasks.get(id)), slot)
            };
            lacking.push((slot, log.holding.lacking(&players, self.history, belongs)));
        }
        let wanted = HashSet::from_iter(lacking.iter().flat_map(|(_, rounds)| rounds).copied());
        let mut lines = history::lines_of(&wanted, self.store)?;
        lines.retain(|_, line| line.len() <= LONGEST_ROUND);

        let mut all = Vec::new();
        for (slot, rounds) in lacking {
            let log = contact.boxes.entry(slot).or_default();
            let mut messages = match (slot, staff) {
                (Slot::Staff, Some(staff)) => self.changes(staff, &mut log.holding)?,
                (Slot::Pupil(pupil), _) => Vec::from_iter(self.looks(pupil, &mut log.holding)),
                (Slot::Staff | Slot::Tablets, _) => Vec::new(),
            };
            if let Some((staff, notices)) = &notices {
                messages.extend(self.notice(slot, staff, notices, log, agreed));
            }
            messages.extend(rounds_for(slot, rounds, &lines, &mut log.holding)?);
            all.extend((!messages.is_empty()).then_some((slot, messages)));
        }
        Ok(all)
    }

    /// Renewing a box is how an erased pupil and a finished test leave the server.
    fn is_to_be_renewed(&self, BoxLog { holding, count, renewing, .. }: &BoxLog) -> bool {
        let is_finished = |&id| {
            self.books
                .tasks
                .tasks
                .get(id)
                .is_some_and(|task| task.opening == Some(Opening::Finished))
        };
        !holding.pupils.is_disjoint(&self.books.class.erased)
            || holding.tests.iter().any(is_finished)
            || (*count > MOST_MESSAGES && renewing.is_none())
    }

    /// Returns the ids whose rounds this device sends to the box.
    fn players(&self, slot: Slot, board: &Board) -> Vec<PlayerId> {
        let roster = &self.books.class;
        match (slot, &self.connection.role) {
            (Slot::Staff, Role::Staff(staff)) => share::pupils_of(staff.class, roster),
            (Slot::Tablets, Role::Tablet) => board.pupils.clone(),
            (Slot::Staff | Slot::Tablets, _) => Vec::new(),
            // A merge may be a mistake, so one card never gets the work of another.
            (Slot::Pupil(pupil), Role::Staff(staff)) => {
                let mut ids = roster.ids_of(pupil);
                ids.retain(|id| *id == pupil || !staff.keyring.cards.contains_key(id));
                ids
            }
            (Slot::Pupil(pupil), Role::Tablet | Role::Card(_)) => roster.ids_of(pupil),
        }
    }

    /// Whether a round of this task belongs in the box.
    fn belongs(&self, task: Option<&Task>, slot: Slot) -> bool {
        match slot {
            Slot::Staff => task.zip(self.connection.staff()).is_none_or(|(task, staff)| {
                task.origin == TaskOrigin::Link
                    || share::is_shared(task, staff.class, &self.books.class)
            }),
            Slot::Tablets => task.is_some_and(|task| task.opening.is_some()),
            Slot::Pupil(_) => {
                task.is_none_or(|task| !task.mode.is_test() || task.origin == TaskOrigin::Menu)
            }
        }
    }

    /// The keyring comes first, since it names the other boxes.
    fn changes(&self, staff: &Staff, holding: &mut Holding) -> io::Result<Vec<Message>> {
        if staff.keyring.tablets.is_none() {
            return Ok(Vec::new());
        }
        let (books, keyring) =
            (share::books_of(staff.class, self.books), fingerprint_of(&staff.keyring));
        let things = Vec::from_iter(
            books.class.erased.iter().map(|&id| id.into()).chain(books.fingerprints()),
        );
        let present = BTreeSet::from_iter(things.iter().copied().chain([keyring]));
        holding.fingerprints.retain(|fingerprint| present.contains(fingerprint));
        let is_lacking = |fingerprint: &u64| !holding.fingerprints.contains(fingerprint);

        let mut messages =
            Vec::from_iter(is_lacking(&keyring).then(|| Message::Keyring(staff.keyring.clone())));
        if !things.iter().any(is_lacking) {
            return Ok(messages);
        }
        let sizes = self.sizes(&books, is_lacking)?;
        let sized = things.into_iter().filter(is_lacking).filter_map(|thing| {
            Some((thing, THING_BYTES + sizes.get(&thing).copied().unwrap_or(Some(0))?))
        });
        for batch in batches(sized) {
            let mut part = books.clone();
            part.retain(|fingerprint| batch.contains(&fingerprint));
            part.class.erased.retain(|&id| batch.contains(&id.into()));
            let mut export = Export::new(|_| Ok(part))?;
            classroom::add_files(&mut export, self.store)?;
            messages.push(Message::Changes(serde_json::value::to_raw_value(&export)?));
        }
        Ok(messages)
    }

    /// A list has no size if it cannot go: it is too large, or its file has changed unnoticed.
    fn sizes(
        &self,
        books: &Books,
        is_wanted: impl Fn(&u64) -> bool,
    ) -> io::Result<HashMap<u64, Option<usize>>> {
        let size_of = |task: &Stamped<Task>| {
            task.thing.entries.iter().map(|(word, hint)| word.len() + hint.len()).sum()
        };
        let tasks = books.tasks.tasks.entries().iter();
        let mut sizes =
            HashMap::from_iter(tasks.map(|task| (task.fingerprint(), Some(size_of(task)))));
        for list in books.library.ledger().entries().iter().filter(|list| !list.thing.deleted) {
            if is_wanted(&list.fingerprint()) {
                let is_known = self
                    .store
                    .read(Item::List(&list.thing.file))?
                    .is_some_and(|bytes| list.thing.holds(&bytes));
                let size = share::size_of(&list.thing, self.store);
                sizes.insert(
                    list.fingerprint(),
                    Some(size).filter(|_| is_known && size <= LARGEST_LIST),
                );
            }
        }
        Ok(sizes)
    }

    fn looks(&self, pupil: PlayerId, holding: &mut Holding) -> Option<Message> {
        let looks = self.books.class.members().entry(pupil)?.excerpt(&LOOKS)?;
        let fingerprint = fingerprint_of(&looks);
        holding.fingerprints.retain(|&other| other == fingerprint);
        holding.fingerprints.is_empty().then_some(Message::Looks(looks))
    }

    fn notice(
        &self,
        slot: Slot,
        staff: &Staff,
        notices: &Notices,
        log: &BoxLog,
        agreed: &mut Agreed,
    ) -> Option<Message> {
        let notice = match slot {
            Slot::Staff => return None,
            Slot::Tablets => notices.for_tablets(staff, self.store),
            Slot::Pupil(pupil) => notices.for_pupil(pupil),
        };
        let fingerprint = fingerprint_of(&notice);
        if log.holding.notice == Some(fingerprint) {
            agreed.insert(slot, fingerprint);
        }
        let is_told = log.holding.notice.is_some() && agreed.get(&slot) == Some(&fingerprint);
        // The clock lets a desk outbid editions that only a wiped server had.
        let edition = log.board.edition.saturating_add(1).max(self.now.time.as_second());
        (!is_told).then_some(Message::Notice { edition, notice })
    }
}

fn rounds_for(
    slot: Slot,
    ids: Vec<RoundId>,
    lines: &HashMap<RoundId, Vec<u8>>,
    holding: &mut Holding,
) -> io::Result<Vec<Message>> {
    // A line that cannot be sent must not keep the others from counting as arrived.
    holding.rounds.extend(ids.iter().filter(|id| !lines.contains_key(id)));
    let sized = ids.iter().filter_map(|id| lines.get(id)).map(|line| (&line[..], line.len()));
    let message = |lines: Vec<&[u8]>| {
        let nameless = lines.iter().filter_map(|line| Record::of_line(line)).map(|mut round| {
            (round.id, round.player_id) = (Some(round.id()), Some(round.player_id()));
            round.player.clear();
            round
        });
        Ok(match slot {
            Slot::Staff => {
                let export = Export::new(|write| {
                    lines.iter().copied().for_each(write);
                    Ok(Books::default())
                });
                Message::Changes(serde_json::value::to_raw_value(&export?)?)
            }
            Slot::Tablets => Message::Rounds(nameless.collect()),
            Slot::Pupil(pupil) => {
                Message::Rounds(nameless.map(|round| as_practice(round, pupil)).collect())
            }
        })
    };
    batches(sized).into_iter().map(message).collect()
}

/// Each item comes with its size. A batch takes another for as long as it has room left.
fn batches<T>(items: impl Iterator<Item = (T, usize)>) -> Vec<Vec<T>> {
    let (mut batches, mut room) = (Vec::<Vec<T>>::new(), 0_usize);
    for (item, size) in items {
        match batches.last_mut() {
            Some(last) if room > 0 => last.push(item),
            _ => {
                batches.push(vec![item]);
                room = MESSAGE_BYTES;
            }
        }
        room = room.saturating_sub(size);
    }
    batches
}
