//! The messages of one box, in the order of their arrival.

use banana_protocol::{Contents, Holder, Message, Place};
use rusqlite::{Connection, OptionalExtension, Result, params};
use sha2::{Digest, Sha256};

use super::Day;
use super::shelf::{self, Mailbox};

/// It stands for what a row takes on the disk, so that empty messages fill a box too.
const ROW_BYTES: u32 = 128;
/// A device that is further behind than this reads its box afresh, which does no harm.
const MOST_TRIMMED: u32 = 20_000;

type Hash = [u8; 16];

pub fn cost_of(sealed: &[u8]) -> u64 {
    sealed.len() as u64 + u64::from(ROW_BYTES)
}

fn hash_of(sealed: &[u8]) -> Hash {
    let whole = Sha256::digest(sealed);
    std::array::from_fn(|at| whole[at])
}

fn place_of(number: u32, [a, b, c, d, ..]: Hash, mailbox: &Mailbox) -> Place {
    Place { number, check: u32::from_be_bytes([a, b, c, d]) ^ mailbox.epoch }
}

fn has_place(database: &Connection, mailbox: &Mailbox, place: Place) -> Result<bool> {
    let mut query =
        database.prepare_cached("SELECT hash FROM messages WHERE box = ? AND number = ?")?;
    let hash = query.query_row(params![mailbox.row, place.number], |row| row.get(0)).optional()?;
    Ok(place == hash.map(|hash| place_of(place.number, hash, mailbox)).unwrap_or_default())
}

/// A message that the box has had before changes nothing.
pub fn append(
    database: &Connection,
    mailbox: &Mailbox,
    sender: Holder,
    sealed: &[u8],
    Day(today): Day,
) -> Result<()> {
    let mut insert = database.prepare_cached(
        "INSERT OR IGNORE INTO messages
         VALUES (?1, 1 + coalesce((SELECT max(number) FROM messages WHERE box = ?1), 0), ?2, ?3, ?4)",
    )?;
    if insert.execute(params![mailbox.row, hash_of(sealed), sender as u8, sealed])? > 0 {
        database
            .prepare_cached(
                "UPDATE boxes SET count = count + 1, bytes = bytes + ?, used = ? WHERE row = ?",
            )?
            .execute(params![cost_of(sealed) as u32, today, mailbox.row])?;
    }
    Ok(())
}

/// It takes what it returns out of `room`, and stops when none is left.
pub fn read(
    database: &Connection,
    mailbox: Mailbox,
    after: Place,
    room: &mut usize,
) -> Result<Contents> {
    let is_restarted = !has_place(database, &mailbox, after)?;
    let mut contents = Contents {
        is_restarted,
        messages: Vec::new(),
        reached: if is_restarted { Place::default() } else { after },
        has_more: false,
        count: mailbox.count,
        is_full: false,
    };
    let mut query = database
        .prepare_cached("SELECT * FROM messages WHERE box = ? AND number > ? ORDER BY number")?;
    let mut rows = query.query(params![mailbox.row, contents.reached.number])?;
    while let Some(row) = rows.next()? {
        if *room == 0 {
            return Ok(Contents { has_more: true, ..contents });
        }
        let (number, hash) = (row.get("number")?, row.get("hash")?);
        if let Some(sealed) = row.get::<_, Option<Vec<u8>>>("sealed")? {
            if hash_of(&sealed) != hash {
                drop_damaged(database, &mailbox, number)?;
                return Ok(Contents { has_more: true, ..contents });
            }
            *room = room.saturating_sub(cost_of(&sealed) as usize);
            contents.messages.push(Message { sender: shelf::holder_in(row, "sender")?, sealed });
        }
        contents.reached = place_of(number, hash, &mailbox);
    }
    Ok(contents)
}

/// Every device then reads the box afresh, so the one that sent the message sees that it is gone.
fn drop_damaged(database: &Connection, mailbox: &Mailbox, number: u32) -> Result<()> {
    let values = params![mailbox.row, number];
    database.execute("UPDATE messages SET sealed = NULL WHERE box = ? AND number = ?", values)?;
    database.execute("UPDATE boxes SET epoch = epoch + 1 WHERE row = ?", [mailbox.row])?;
    measure(database, mailbox)
}

/// Returns whether any message went. A place that the box does not have trims nothing.
pub fn trim(database: &Connection, mailbox: &Mailbox, place: Place) -> Result<bool> {
    if !has_place(database, mailbox, place)? {
        return Ok(false);
    }
    let forgotten = params![mailbox.row, place.number.saturating_sub(MOST_TRIMMED)];
    let trimmed = database.execute(
        "UPDATE messages SET sealed = NULL WHERE box = ? AND number <= ? AND sealed NOT NULL",
        params![mailbox.row, place.number],
    )?;
    database.execute("DELETE FROM messages WHERE box = ? AND number <= ?", forgotten)?;
    measure(database, mailbox).map(|()| trimmed > 0)
}

pub fn clear(database: &Connection, mailbox: &Mailbox) -> Result<()> {
    database.execute("DELETE FROM messages WHERE box = ?", [mailbox.row])?;
    measure(database, mailbox)
}

fn measure(database: &Connection, mailbox: &Mailbox) -> Result<()> {
    database.execute(
        "UPDATE boxes SET (count, bytes) =
           (SELECT count(sealed), coalesce(sum(length(sealed) + ?2), 0) FROM messages WHERE box = ?1)
         WHERE row = ?1",
        params![mailbox.row, ROW_BYTES],
    )?;
    Ok(())
}
