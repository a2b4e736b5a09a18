//! The database, and who may do what to it.

mod log;
mod shelf;
#[cfg(test)]
mod tests;

use std::path::Path;

use banana_protocol::{
    BoxId, Contents, Exchange, Holder, Lock, Refusal, Reply, Request, Token, Visit, limits,
};
use rusqlite::{Connection, OpenFlags};

use crate::JoiningCode;
use shelf::Mailbox;

const VERSION: u32 = 1;

/// It counts from the start of 1970. The server keeps no finer time.
#[derive(Clone, Copy)]
pub struct Day(pub u32);

pub struct Boxes {
    database: Connection,
    joining_code: JoiningCode,
}

/// Who is behind a token.
#[derive(Clone, Copy)]
pub struct Caller {
    pub own_box: BoxId,
    pub class: BoxId,
    pub holder: Holder,
}

/// What has come of a request.
pub struct Served {
    pub reply: Reply,
    /// Whoever is waiting at one of these boxes has something to learn.
    pub changed: Vec<BoxId>,
}

enum Fault {
    Refused(Refusal),
    Database(rusqlite::Error),
}

/// One request's work on the database.
struct Work<'a> {
    database: &'a Connection,
    today: Day,
    changed: Vec<BoxId>,
    has_deleted: bool,
}

impl Boxes {
    pub fn open(path: &Path, joining_code: JoiningCode) -> Result<Boxes, String> {
        let database = Connection::open(path).map_err(|error| error.to_string())?;
        match prepare(&database).map_err(|error| error.to_string())? {
            VERSION => Ok(Boxes { database, joining_code }),
            _ => Err("it is from a newer version of this server".to_owned()),
        }
    }

    /// Copies a database that a server may be using.
    pub fn back_up(path: &Path, copy: &Path) -> rusqlite::Result<()> {
        let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        database.execute("VACUUM INTO ?", [copy.to_string_lossy()]).map(drop)
    }

    pub fn caller(&self, token: Token) -> Result<Caller, Refusal> {
        Ok(caller_in(&self.database, token)?)
    }

    pub fn is_sound(&self) -> bool {
        shelf::with_id(&self.database, BoxId([0; 16])).is_ok()
    }

    /// What it has stored is on the disk by the time that it returns.
    pub fn serve(&self, token: Token, request: &Request, today: Day) -> Served {
        let mut work = Work::new(&self.database, today);
        let reply = work.transact(|work| match request {
            Request::Exchange(exchange) => work.exchange(token, exchange),
            Request::Connect { staff_box, joining_code, former } => {
                let has_code = joining_code.parse().is_ok_and(|code| self.joining_code == code);
                work.connect(token, *staff_box, former, has_code).map(|()| Vec::new())
            }
        });
        if reply.is_ok() {
            // A full disk must not stop anyone from reading, so a failure here is let pass.
            let _ = shelf::note_use(&self.database, token.hash(), today);
        }
        Served { reply, changed: work.changed }
    }

    /// Deletes each box that nobody has used for too long.
    pub fn expire(&self, Day(today): Day) -> Result<(), Refusal> {
        Work::new(&self.database, Day(today)).transact(|work| {
            let last = Day(today.saturating_sub(limits::UNUSED_DAYS));
            work.has_deleted = shelf::delete_unused_since(work.database, last)? > 0;
            Ok(())
        })
    }
}

/// Returns the database's version.
fn prepare(database: &Connection) -> rusqlite::Result<u32> {
    // FULL waits for the disk at every commit, and secure_delete overwrites what is deleted.
    database.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
         PRAGMA foreign_keys = ON",
    )?;
    database.set_prepared_statement_cache_capacity(32);
    let version = || database.pragma_query_value(None, "user_version", |row| row.get(0));
    if version()? == 0 {
        database.execute_batch(concat!("BEGIN;", include_str!("schema.sql"), "COMMIT"))?;
    }
    version()
}

fn caller_in(database: &Connection, token: Token) -> Result<Caller, Fault> {
    match shelf::with_token(database, token.hash())? {
        Some(Mailbox { id, class, holder, .. }) => Ok(Caller { own_box: id, class, holder }),
        None if shelf::is_former(database, token.hash())? => Err(Refusal::ShutOut.into()),
        None => Err(Refusal::Unknown.into()),
    }
}

impl Work<'_> {
    fn new(database: &Connection, today: Day) -> Work<'_> {
        Work { database, today, changed: Vec::new(), has_deleted: false }
    }

    fn transact<T>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<T, Fault>,
    ) -> Result<T, Refusal> {
        let transaction = self.database.unchecked_transaction().map_err(Fault::from)?;
        let done = change(self)?;
        transaction.commit().map_err(Fault::from)?;
        if self.has_deleted {
            // The write-ahead log would otherwise keep a copy. The next checkpoint makes up for a failure.
            let _ = self.database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        }
        Ok(done)
    }

    fn connect(
        &mut self,
        token: Token,
        id: BoxId,
        former: &[Token],
        has_code: bool,
    ) -> Result<(), Fault> {
        let lock = Lock { serial: 0, token: token.hash() };
        let Some(staff) = shelf::with_id(self.database, id)? else {
            require(has_code, Refusal::WrongCode)?;
            shelf::add(self.database, id, id, (Holder::Staff, lock), self.today)?;
            return Ok(());
        };
        if staff.lock != Some(lock) {
            let is_heir =
                former.iter().any(|old| staff.lock.is_some_and(|own| own.token == old.hash()));
            require(staff.holder == Holder::Staff && is_heir, Refusal::ShutOut)?;
            self.relock(&staff, Some(lock))?;
        }
        Ok(())
    }

    fn exchange(
        &mut self,
        token: Token,
        Exchange { visits, remove, .. }: &Exchange,
    ) -> Result<Vec<Option<Contents>>, Fault> {
        let caller = caller_in(self.database, token)?;
        let messages = || visits.iter().flat_map(|visit| &visit.add);
        let is_small = visits.len().max(remove.len()) <= limits::CLASS_BOXES
            && messages().count() <= limits::REQUEST_MESSAGES
            && messages().all(|message| message.len() <= limits::MESSAGE_BYTES);
        require(is_small, Refusal::TooLarge)?;
        let is_plain = |visit: &Visit| visit.lock.is_none() && visit.trim.is_none();
        let is_plain = remove.is_empty() && visits.iter().all(is_plain);
        require(is_plain || caller.holder == Holder::Staff, Refusal::Forbidden)?;

        for &id in remove {
            self.remove(id, caller)?;
        }
        let fitted = visits.iter().map(|visit| self.change(visit, caller));
        let fitted = fitted.collect::<Result<Vec<_>, _>>()?;
        let (mut all, mut room) = (Vec::new(), limits::REPLY_BYTES);
        for (visit, has_fitted) in visits.iter().zip(fitted) {
            let open = self.allowed(visit.id, caller)?.filter(|own| own.lock.is_some());
            let contents = open.map(|own| log::read(self.database, own, visit.after, &mut room));
            all.push(contents.transpose()?.map(|own| Contents { is_full: !has_fitted, ..own }));
            if room == 0 {
                break;
            }
        }
        Ok(all)
    }

    /// A card is refused whether or not another box exists, so it learns nothing of its classmates.
    fn allowed(&self, id: BoxId, caller: Caller) -> Result<Option<Mailbox>, Fault> {
        let found = shelf::with_id(self.database, id)?;
        let is_below = |own: &Mailbox| own.class == caller.class && own.holder > caller.holder;
        let is_allowed = id == caller.own_box
            || (caller.holder != Holder::Card && found.as_ref().is_none_or(is_below));
        require(is_allowed, Refusal::Forbidden).map(|()| found)
    }

    /// Returns whether there was room for the visit's messages.
    fn change(&mut self, visit: &Visit, caller: Caller) -> Result<bool, Fault> {
        let is_for_staff = |(holder, _): (Holder, Lock)| holder == Holder::Staff;
        require(!visit.lock.is_some_and(is_for_staff), Refusal::Forbidden)?;
        let mailbox = match (self.allowed(visit.id, caller)?, visit.lock) {
            (Some(mailbox), _) if mailbox.lock.is_some() => mailbox,
            (None, Some(lock)) if !visit.add.is_empty() => {
                let count = shelf::size_of_class(self.database, caller.class)?.boxes;
                require(count < limits::CLASS_BOXES, Refusal::TooLarge)?;
                shelf::add(self.database, visit.id, caller.class, lock, self.today)?
            }
            _ => return Ok(true),
        };
        if let Some((holder, lock)) = visit.lock
            && holder == mailbox.holder
            && Some(lock) > mailbox.lock
        {
            self.relock(&mailbox, Some(lock))?;
        }
        if let Some(place) = visit.trim {
            self.has_deleted |= log::trim(self.database, &mailbox, place)?;
        }
        self.add(&visit.add, &mailbox, caller)
    }

    fn add(
        &mut self,
        messages: &[Vec<u8>],
        mailbox: &Mailbox,
        caller: Caller,
    ) -> Result<bool, Fault> {
        if messages.is_empty() {
            return Ok(true);
        }
        let bytes = messages.iter().map(|sealed| log::cost_of(sealed)).sum::<u64>();
        let most =
            if caller.holder == Holder::Card { limits::CARD_BYTES } else { limits::BOX_BYTES };
        let has_room = mailbox.bytes + bytes <= most
            && shelf::size_of_class(self.database, caller.class)?.bytes + bytes
                <= limits::CLASS_BYTES;
        if has_room {
            for sealed in messages {
                log::append(self.database, mailbox, caller.holder, sealed, self.today)?;
            }
            self.changed.push(mailbox.id);
        }
        Ok(has_room)
    }

    fn remove(&mut self, id: BoxId, caller: Caller) -> Result<(), Fault> {
        let mut gone = Vec::from_iter(self.allowed(id, caller)?);
        if id == caller.class {
            gone = shelf::of_class(self.database, id)?;
        }
        for mailbox in gone.iter().filter(|mailbox| mailbox.lock.is_some()) {
            log::clear(self.database, mailbox)?;
            self.relock(mailbox, None)?;
            self.has_deleted = true;
        }
        Ok(())
    }

    fn relock(&mut self, mailbox: &Mailbox, lock: Option<Lock>) -> rusqlite::Result<()> {
        self.changed.push(mailbox.id);
        shelf::relock(self.database, mailbox, lock, self.today)
    }
}

fn require(is_so: bool, refusal: Refusal) -> Result<(), Fault> {
    if is_so { Ok(()) } else { Err(refusal.into()) }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Fault {
        Fault::Refused(refusal)
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Fault {
        Fault::Database(error)
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        match fault {
            Fault::Refused(refusal) => refusal,
            Fault::Database(error) => {
                crate::program::complain(format_args!("the database failed: {error}"));
                Refusal::NotStored
            }
        }
    }
}
