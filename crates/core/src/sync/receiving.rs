//! Takes from each message what its sender has a right to say, and merges that as an import.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::io;

use banana_protocol::{Contents, Holder};

use super::history::History;
use super::keys::{BoxKey, lock_for};
use super::logbook::{Assignment, Board, BoxLog, Holding, Slot};
use super::message::{Message, Unreadable, fingerprint_of};
use super::notices::Notice;
use super::share;
use crate::Now;
use crate::classroom::{self, Class, Tasks};
use crate::id::{PlayerId, RoundId, TaskId};
use crate::rules::Mode;
use crate::store::{
    Books, Connection, Export, ExportError, Keyring, Line, Opening, Record, Role, Task, TaskFile,
    TaskOrigin, Token, Transaction, can_be_true,
};

/// These are the only parts of a pupil's entry that a card or a tablet can change.
pub const LOOKS: [&str; 2] = ["place", "outfit"];
/// A round takes a few hundred bytes.
pub const LONGEST_ROUND: usize = 4 << 10;
/// This is some twenty years of homework. No card is to fill a teacher's computer.
const MOST_ROUNDS: usize = 50_000;

pub struct Receiver<'a> {
    transaction: &'a Transaction<'a>,
    connection: &'a mut Connection,
    history: &'a mut History,
    now: Now,
    /// They are as they were after the last import.
    books: Books,
    /// One import takes many messages, since each reads the whole history.
    changes: Books,
    lines: Vec<Vec<u8>>,
    places: HashMap<RoundId, usize>,
    /// Many pupils' notices have the same task.
    tasks_taken: HashSet<u64>,
    pub refused: usize,
}

/// What has come of reading a box.
#[derive(PartialEq, Eq)]
pub enum Reading {
    Done,
    /// The box has something from a newer version, and is left as it was until this one is updated.
    Stopped,
}

/// Whatever a round in a pupil's box claims, it is that pupil's, and it is no test.
pub fn as_practice(mut round: Record, pupil: PlayerId) -> Record {
    if let Some(spelling) = round.spelling.as_mut().filter(|spelling| spelling.mode.is_test()) {
        (spelling.mode, round.task) = (Mode::Spell, None);
    }
    (round.player_id, round.resit) = (Some(pupil), 0);
    round
}

impl<'a> Receiver<'a> {
    pub fn new(
        transaction: &'a Transaction<'a>,
        connection: &'a mut Connection,
        history: &'a mut History,
        now: Now,
    ) -> Receiver<'a> {
        let (books, (changes, lines, places, tasks_taken)) =
            (transaction.books().0, Default::default());
        Receiver {
            transaction,
            connection,
            history,
            now,
            books,
            changes,
            lines,
            places,
            tasks_taken,
            refused: 0,
        }
    }

    pub fn read(
        &mut self,
        slot: Slot,
        contents: Contents,
        log: &mut BoxLog,
    ) -> io::Result<Reading> {
        if contents.is_restarted {
            log.restart();
        }
        let key = BoxKey::of(slot, self.connection);
        let (mut latest, mut rounds) = (None, Vec::new());
        for banana_protocol::Message { sender, sealed } in contents.messages {
            let message = key.open(&sealed, sender).ok_or(Unreadable::Damaged);
            match (message.and_then(|packed| Message::unpack(&packed)), slot, sender) {
                (Ok(Message::Changes(json)), Slot::Staff, Holder::Staff) => {
                    match Export::read(json.get().as_bytes(), self.now.time) {
                        Ok(export) => self.take_changes(&export, &mut log.holding)?,
                        Err(ExportError::Newer) => return Ok(Reading::Stopped),
                        Err(_) => self.refused += 1,
                    }
                }
                (Ok(Message::Keyring(keyring)), Slot::Staff, Holder::Staff) => {
                    log.holding.fingerprints.insert(fingerprint_of(&keyring));
                    self.take_keyring(keyring);
                }
                (
                    Ok(Message::Notice { edition, notice }),
                    Slot::Tablets | Slot::Pupil(_),
                    Holder::Staff,
                ) => {
                    if slot == Slot::Tablets {
                        log.holding.pupils.extend(notice.pupils.iter().map(|pupil| pupil.id));
                        log.holding.tests.extend(notice.tasks.iter().map(|task| task.id));
                    }
                    // An older one may be replayed, and must not open a test again.
                    if edition >= log.board.edition {
                        (log.board.edition, latest) = (edition, Some(notice));
                    }
                }
                (Ok(Message::Rounds(sent)), Slot::Tablets | Slot::Pupil(_), _) => {
                    rounds.extend(sent.into_iter().map(|round| (round, sender)));
                }
                (Ok(Message::Looks(looks)), Slot::Pupil(pupil), _) => {
                    log.holding.fingerprints.insert(fingerprint_of(&looks));
                    let member = self.books.class.members().entry(pupil);
                    let member = member.map(|member| member.with_excerpt(&looks, &LOOKS));
                    self.changes.class.members_mut().merge(&member);
                }
                (Err(Unreadable::Newer), _, Holder::Staff) => return Ok(Reading::Stopped),
                _ => self.refused += 1,
            }
        }
        if let Some(notice) = latest {
            log.holding.notice = Some(fingerprint_of(&notice));
            self.take_notice(notice, slot, &mut log.board)?;
        }
        self.take_rounds(rounds, slot, &mut log.holding)?;
        (log.read, log.count) = (contents.reached, contents.count);
        // The other boxes' rounds are judged by the pupils and the tests that this one has brought.
        if slot == Slot::Staff {
            self.import()?;
        }
        Ok(Reading::Done)
    }

    pub fn import(&mut self) -> io::Result<()> {
        let (changes, lines) = (std::mem::take(&mut self.changes), std::mem::take(&mut self.lines));
        self.places.clear();
        if !lines.is_empty()
            || !changes.class.erased.is_empty()
            || changes.fingerprints().next().is_some()
        {
            let export = Export::new(|write| {
                lines.iter().map(Vec::as_slice).for_each(write);
                Ok(changes)
            })?;
            self.merge(&export)?;
        }
        Ok(())
    }

    fn merge(&mut self, export: &Export) -> io::Result<()> {
        classroom::import(self.transaction, export, self.now.time)?;
        self.books = self.transaction.books().0;
        Ok(())
    }

    fn take_changes(&mut self, export: &Export, holding: &mut Holding) -> io::Result<()> {
        let books = export.books();
        holding
            .fingerprints
            .extend(books.fingerprints().chain(books.class.erased.iter().map(|&id| id.into())));
        holding.pupils.extend(books.class.members().iter().map(|member| member.id));
        holding.pupils.extend(books.marks.rulings.iter().map(|ruling| ruling.pupil));
        export.each_line(|line| {
            if let Some((id, player)) = line.ids() {
                holding.rounds.insert(id);
                holding.pupils.insert(player);
                self.gather(id, line.0.to_vec());
            }
        })?;
        // Two versions of a list are merged with their files at hand.
        if !books.library.ledger().is_empty() {
            return self.merge(export);
        }
        self.changes.class.merge(&books.class);
        self.changes.tasks.tasks.merge(books.tasks.tasks.entries());
        self.changes.marks.rulings.merge(books.marks.rulings.entries());
        Ok(())
    }

    fn gather(&mut self, id: RoundId, line: Vec<u8>) {
        let rank = |line: &[u8]| Line(line).record().as_ref().map(Record::rank);
        match self.places.entry(id) {
            Entry::Occupied(place) if rank(&line) > rank(&self.lines[*place.get()]) => {
                self.lines[*place.get()] = line
            }
            Entry::Occupied(_) => {}
            Entry::Vacant(place) => {
                place.insert(self.lines.len());
                self.lines.push(line);
            }
        }
    }

    /// Each token merges as its lock does on the server.
    fn take_keyring(&mut self, other: Keyring) {
        let Some(staff) = self.connection.staff_mut() else { return };
        let (own, later) = (&mut staff.keyring, |one, other| {
            std::cmp::max_by_key(one, other, |&token: &Token| lock_for(token))
        });
        own.joining_code = other.joining_code.max(own.joining_code.clone());
        own.former.extend(other.former);
        own.tablets = own.tablets.into_iter().chain(other.tablets).reduce(later);
        for (pupil, token) in other.cards {
            own.cards.entry(pupil).and_modify(|own| *own = later(*own, token)).or_insert(token);
        }
    }

    fn take_notice(&mut self, mut notice: Notice, slot: Slot, board: &mut Board) -> io::Result<()> {
        let assignment = |task: &Task| Assignment {
            task: task.id,
            from: task.date,
            due: task.due.unwrap_or(task.date),
        };
        let before =
            std::mem::replace(&mut board.tasks, notice.tasks.iter().map(assignment).collect());
        board.pupils = notice.pupils.iter().map(|pupil| pupil.id).collect();
        board.class = notice.class;
        let class = Class::new(self.transaction);
        match (&self.connection.role, slot) {
            (Role::Staff(_), _) => return Ok(()),
            (Role::Tablet, Slot::Tablets) => {
                class.take_names(&notice.pupils);
                self.changes
                    .class
                    .erased
                    .extend(notice.erased.difference(&self.books.class.erased));
                self.close_tests(before.iter().map(|old| old.task))?;
            }
            // The tablets' own list has names that tell two Sams apart.
            (Role::Tablet, _) => {}
            (&Role::Card(own), _) => {
                for card in notice.pupils.iter().filter(|card| card.id == own) {
                    class.take_card(card);
                }
            }
        }
        notice.tasks.retain(|task| self.tasks_taken.insert(fingerprint_of(task)));
        for task in notice.tasks {
            self.refused += usize::from(Tasks::new(self.transaction).receive(task).is_err());
        }
        if slot == Slot::Tablets {
            self.books = self.transaction.books().0;
        }
        Ok(())
    }

    fn close_tests(&mut self, ids: impl Iterator<Item = TaskId>) -> io::Result<()> {
        self.transaction.change(|file: &mut TaskFile| {
            for id in ids {
                let own = file
                    .tasks
                    .get(id)
                    .filter(|task| task.origin == TaskOrigin::Link && task.opening.is_some());
                if let Some(task) = own.cloned() {
                    file.tasks.hear(Task { opening: Some(Opening::Finished), ..task });
                }
            }
        })
    }

    fn take_rounds(
        &mut self,
        rounds: Vec<(Record, Holder)>,
        slot: Slot,
        holding: &mut Holding,
    ) -> io::Result<()> {
        if rounds.is_empty() {
            return Ok(());
        }
        self.history.catch_up(self.transaction)?;
        let pupils =
            self.connection.staff().map(|staff| share::pupils_of(staff.class, &self.books.class));
        for (round, sender) in rounds {
            let id = round.id();
            holding.rounds.insert(id);
            let round = match slot {
                Slot::Pupil(pupil) => {
                    (self.history.of(pupil).len() < MOST_ROUNDS).then(|| as_practice(round, pupil))
                }
                Slot::Staff | Slot::Tablets => {
                    holding.pupils.insert(round.player_id());
                    holding.tests.extend(round.task.map(|step| step.task));
                    let is_pupil =
                        pupils.as_ref().is_none_or(|all| all.contains(&round.player_id()));
                    Some(round).filter(|round| is_pupil && self.is_of_opened_test(round))
                }
            };
            // Only a teacher's copy of a round may take the place of one that is here.
            if !self.history.has(id) && !self.places.contains_key(&id) {
                match round.and_then(|round| self.line_of(round, id, sender)) {
                    Some(line) => self.gather(id, line),
                    None => self.refused += 1,
                }
            }
        }
        Ok(())
    }

    /// A tablet that was offline sends its answers after the test has finished, and they count.
    fn is_of_opened_test(&self, round: &Record) -> bool {
        let Some(task) = round.task.and_then(|step| self.books.tasks.tasks.get(step.task)) else {
            return false;
        };
        match self.connection.staff() {
            Some(staff) => {
                task.opening.is_some() && share::is_set_for(task, staff.class, &self.books.class)
            }
            None => task.opening == Some(Opening::Open),
        }
    }

    fn line_of(&self, mut round: Record, id: RoundId, sender: Holder) -> Option<Vec<u8>> {
        round.id = Some(id);
        round.player.clone_from(&self.books.class.member(round.player_id())?.name);
        let arrival = (!can_be_true(round.time, self.now.time)).then_some(self.now.time);
        round.received = round.received.filter(|_| sender == Holder::Staff).or(arrival);
        Some(round.to_line())
            .filter(|line| round.is_of_this_version() && line.len() <= LONGEST_ROUND)
    }
}
