//! The page's IndexedDB, which holds the files of the desktop's data folder.
//!
//! The page keeps a copy in memory, so a read is answered at once. A commit is answered later.

use std::io::{self, BufRead, Cursor, Read};

use banana_core::i18n::say;
use banana_core::store::{
    self, Batch, Commit, Durability, LISTS, ListReader, Storage, Store, Ticket,
};
use serde::Deserialize;

use super::bridge;
use super::request::{Request, Written};

struct Database {
    list_reader: Option<ListReader>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Refusal {
    Full,
    Forbidden,
    /// WebKit can lose its connection to the database, until the page is loaded again.
    Lost,
    /// Another tab has changed one of the files.
    Changed,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Reply {
    Ticket(Ticket),
    Refusal(Refusal),
}

#[derive(Deserialize)]
struct HistoryState {
    length: u64,
    edition: u32,
}

/// The history, fetched a piece at a time.
struct Pieces {
    next: u64,
    piece: Cursor<Vec<u8>>,
}

/// `chance` must be random. Only a program that runs in a worker has a `list_reader`.
pub fn open(chance: [u32; 2], list_reader: Option<ListReader>) -> Store {
    let [high, low] = chance.map(u64::from);
    Store::new(Database { list_reader }, high << 32 | low)
}

/// Takes the answer to a commit.
pub fn settle(store: &Store, ticket: Ticket, refusal: Option<Refusal>) {
    store.settle(ticket, refusal.map_or(Ok(()), |refusal| Err(refusal.into())));
}

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> io::Error {
        match refusal {
            Refusal::Full => io::Error::new(io::ErrorKind::StorageFull, say!("browser-full")),
            Refusal::Forbidden => io::Error::other(say!("browser-forbidden")),
            Refusal::Lost => io::Error::new(io::ErrorKind::ConnectionAborted, say!("browser-lost")),
            Refusal::Changed => store::conflict(),
        }
    }
}

impl Storage for Database {
    fn open(&self, path: &str) -> io::Result<Box<dyn BufRead>> {
        match bridge::fetch(&Request::Read { path }) {
            Some(bytes) => Ok(Box::new(bytes)),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn history(&self, from: u64) -> io::Result<Box<dyn BufRead>> {
        Ok(Box::new(Pieces { next: from, piece: Cursor::default() }))
    }

    fn history_length(&self) -> u64 {
        Request::HistoryState.ask::<HistoryState>().length
    }

    fn history_edition(&self) -> Option<u32> {
        Some(Request::HistoryState.ask::<HistoryState>().edition)
    }

    fn lists(&self) -> io::Result<Vec<String>> {
        let paths: Vec<String> = Request::Paths.ask();
        Ok(paths.iter().filter_map(|path| path.strip_prefix(LISTS)).map(str::to_owned).collect())
    }

    fn commit(&self, batch: &Batch, durability: Durability) -> io::Result<Commit> {
        let mut files = Vec::new();
        let mut parts = Vec::<&[u8]>::new();
        for (path, file) in &batch.files {
            files.push(Written { path, size: file.after.as_ref().map(|bytes| bytes.len()) });
            parts.extend(file.after.as_deref());
        }
        parts.extend(batch.history.as_ref().map(|history| &history.bytes[..]));
        parts.push(&batch.lines);
        let clears_history = batch.history.is_some();
        let is_synced = durability == Durability::Synced;
        match bridge::ask(&Request::Commit { files, clears_history, is_synced }, &parts) {
            Reply::Ticket(ticket) => Ok(Commit::Pending(ticket)),
            Reply::Refusal(refusal) => Err(refusal.into()),
        }
    }

    fn list_reader(&self) -> Option<ListReader> {
        self.list_reader
    }

    fn place(&self) -> String {
        say!("browser")
    }
}

impl BufRead for Pieces {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.piece.fill_buf()?.is_empty() {
            self.piece = bridge::fetch(&Request::History { from: self.next }).unwrap_or_default();
            self.next += self.piece.fill_buf()?.len() as u64;
        }
        self.piece.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        self.piece.consume(count);
    }
}

impl Read for Pieces {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.piece.read(room)
    }
}
