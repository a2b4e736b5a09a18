//! Storage for tests, which can fail, and can answer late as a browser's does.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, BufRead, Cursor};
use std::rc::Rc;

use super::failure::conflict;
use super::storage::{
    Batch, Commit, Durability, HISTORY, Item, LISTS, ListReader, Storage, Ticket,
};
use super::store::Store;

thread_local! {
    static GAMES: Cell<u64> = const { Cell::new(0) };
}

/// Clones share their content, as two games share a folder.
#[derive(Clone, Default)]
pub struct Memory {
    files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    reader: Option<ListReader>,
    pub refuses_reads: Rc<Cell<bool>>,
    pub refuses_writes: Rc<Cell<bool>>,
    /// While this is set, a commit waits for [`Memory::answer`].
    pub answers_late: Rc<Cell<bool>>,
    unanswered: Rc<RefCell<Vec<(Ticket, Batch)>>>,
    tickets: Rc<Cell<Ticket>>,
}

impl Memory {
    /// The default has no reader, and so opens only the lists that the game wrote.
    pub fn with_reader(reader: ListReader) -> Memory {
        Memory { reader: Some(reader), ..Memory::default() }
    }

    /// Each call gives another game's way in to the same memory.
    pub fn store(&self) -> Store {
        GAMES.set(GAMES.get() + 1);
        Store::new(self.clone(), GAMES.get().wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    pub fn put(&self, item: Item, bytes: impl AsRef<[u8]>) {
        self.files.borrow_mut().insert(item.path(), bytes.as_ref().to_vec());
    }

    /// An item that is not there has an empty text.
    pub fn text(&self, item: Item) -> String {
        let bytes = self.files.borrow().get(&item.path()).cloned();
        String::from_utf8(bytes.unwrap_or_default()).unwrap()
    }

    pub fn history_text(&self) -> String {
        self.text(Item::Document(HISTORY))
    }

    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        self.files.borrow().clone()
    }

    /// Carries out the oldest commit that is waiting.
    pub fn answer(&self) -> Option<(Ticket, io::Result<()>)> {
        let mut unanswered = self.unanswered.borrow_mut();
        let (ticket, batch) = (!unanswered.is_empty()).then(|| unanswered.remove(0))?;
        Some((ticket, self.apply(&batch)))
    }

    fn apply(&self, batch: &Batch) -> io::Result<()> {
        if self.refuses_writes.get() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        let is_stale = batch.history.iter().any(|new| new.old_length != self.history_length());
        let mut files = self.files.borrow_mut();
        let has_changed = batch.files.iter().any(|(path, replacement)| {
            files.get(path).map(Vec::as_slice) != replacement.before.as_deref()
        });
        if is_stale || has_changed {
            return Err(conflict());
        }
        for (path, replacement) in &batch.files {
            match &replacement.after {
                Some(bytes) => files.insert(path.clone(), bytes.to_vec()),
                None => files.remove(path),
            };
        }
        if let Some(history) = &batch.history {
            files.insert(HISTORY.to_owned(), history.bytes.to_vec());
        }
        if !batch.lines.is_empty() {
            files.entry(HISTORY.to_owned()).or_default().extend(&batch.lines);
        }
        Ok(())
    }
}

impl Storage for Memory {
    fn open(&self, path: &str) -> io::Result<Box<dyn BufRead>> {
        match self.files.borrow().get(path).cloned() {
            None => Err(io::ErrorKind::NotFound.into()),
            Some(_) if self.refuses_reads.get() => Err(io::ErrorKind::PermissionDenied.into()),
            Some(bytes) => Ok(Box::new(Cursor::new(bytes))),
        }
    }

    fn history(&self, from: u64) -> io::Result<Box<dyn BufRead>> {
        let mut stream = Cursor::new(self.read(HISTORY)?.unwrap_or_default());
        stream.set_position(from);
        Ok(Box::new(stream))
    }

    fn history_length(&self) -> u64 {
        self.files.borrow().get(HISTORY).map_or(0, |bytes| bytes.len() as u64)
    }

    fn lists(&self) -> io::Result<Vec<String>> {
        let files = self.files.borrow();
        Ok(files.keys().filter_map(|path| path.strip_prefix(LISTS)).map(str::to_owned).collect())
    }

    fn commit(&self, batch: &Batch, _: Durability) -> io::Result<Commit> {
        if !self.answers_late.get() {
            return self.apply(batch).map(|()| Commit::Done);
        }
        let ticket = self.tickets.replace(self.tickets.get() + 1);
        self.unanswered.borrow_mut().push((ticket, batch.clone()));
        Ok(Commit::Pending(ticket))
    }

    fn list_reader(&self) -> Option<ListReader> {
        self.reader
    }

    fn place(&self) -> String {
        "memory".to_owned()
    }
}
