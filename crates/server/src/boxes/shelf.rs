//! The table of boxes, and their tokens.

use banana_protocol::{BoxId, Holder, Lock, TokenHash};
use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use super::Day;

const HOLDERS: [Holder; 3] = [Holder::Staff, Holder::Tablets, Holder::Card];

pub struct Mailbox {
    pub row: i64,
    pub id: BoxId,
    pub class: BoxId,
    pub holder: Holder,
    /// A box that has been removed has none.
    pub lock: Option<Lock>,
    pub epoch: u32,
    pub count: u32,
    pub bytes: u64,
}

pub struct Size {
    pub boxes: usize,
    pub bytes: u64,
}

pub fn holder_in(row: &Row, column: &str) -> Result<Holder> {
    Ok(HOLDERS.get(usize::from(row.get::<_, u8>(column)?)).copied().unwrap_or(Holder::Card))
}

fn mailbox(row: &Row) -> Result<Mailbox> {
    let (serial, token) = (row.get("serial")?, row.get::<_, Option<_>>("token_hash")?);
    Ok(Mailbox {
        row: row.get("row")?,
        id: BoxId(row.get("id")?),
        class: BoxId(row.get("class")?),
        holder: holder_in(row, "holder")?,
        lock: token.map(|hash| Lock { serial, token: TokenHash(hash) }),
        epoch: row.get("epoch")?,
        count: row.get("count")?,
        bytes: row.get::<_, u32>("bytes")?.into(),
    })
}

pub fn with_id(database: &Connection, BoxId(id): BoxId) -> Result<Option<Mailbox>> {
    database.prepare_cached("SELECT * FROM boxes WHERE id = ?")?.query_row([id], mailbox).optional()
}

pub fn with_token(database: &Connection, TokenHash(hash): TokenHash) -> Result<Option<Mailbox>> {
    let mut query = database.prepare_cached("SELECT * FROM boxes WHERE token_hash = ?")?;
    query.query_row([hash], mailbox).optional()
}

pub fn of_class(database: &Connection, BoxId(class): BoxId) -> Result<Vec<Mailbox>> {
    database.prepare("SELECT * FROM boxes WHERE class = ?")?.query_map([class], mailbox)?.collect()
}

pub fn size_of_class(database: &Connection, BoxId(class): BoxId) -> Result<Size> {
    let mut query =
        database.prepare_cached("SELECT count(*), sum(bytes) FROM boxes WHERE class = ?")?;
    query.query_row([class], |row| {
        Ok(Size { boxes: row.get::<_, u32>(0)? as usize, bytes: row.get::<_, u32>(1)?.into() })
    })
}

pub fn is_former(database: &Connection, TokenHash(hash): TokenHash) -> Result<bool> {
    database.prepare_cached("SELECT 1 FROM former_tokens WHERE hash = ?")?.exists([hash])
}

pub fn add(
    database: &Connection,
    id: BoxId,
    class: BoxId,
    (holder, lock): (Holder, Lock),
    Day(today): Day,
) -> Result<Mailbox> {
    let mut insert = database.prepare_cached(
        "INSERT INTO boxes (id, class, holder, serial, token_hash, used) VALUES (?, ?, ?, ?, ?, ?)
         RETURNING *",
    )?;
    insert
        .query_row(params![id.0, class.0, holder as u8, lock.serial, lock.token.0, today], mailbox)
}

/// With no lock, the box is removed.
pub fn relock(
    database: &Connection,
    mailbox: &Mailbox,
    lock: Option<Lock>,
    Day(today): Day,
) -> Result<()> {
    if let Some(old) = mailbox.lock {
        database
            .execute("REPLACE INTO former_tokens VALUES (?, ?)", params![old.token.0, today])?;
    }
    let (serial, hash) = (lock.map_or(0, |lock| lock.serial), lock.map(|lock| lock.token.0));
    let values = params![serial, hash, today, mailbox.row];
    database
        .execute("UPDATE boxes SET serial = ?, token_hash = ?, used = ? WHERE row = ?", values)?;
    Ok(())
}

/// It writes only once a day for each token.
pub fn note_use(
    database: &Connection,
    TokenHash(hash): TokenHash,
    Day(today): Day,
) -> Result<usize> {
    let mut update = database
        .prepare_cached("UPDATE boxes SET used = ?1 WHERE token_hash = ?2 AND used < ?1")?;
    update.execute(params![today, hash])
}

/// Returns how many boxes went.
pub fn delete_unused_since(database: &Connection, Day(last): Day) -> Result<usize> {
    database.execute("DELETE FROM former_tokens WHERE used <= ?", [last])?;
    database.execute("DELETE FROM boxes WHERE used <= ?", [last])
}
