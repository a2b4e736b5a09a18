//! The storage as a game sees it: what is saved, with any unsaved changes laid over it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::io::{self, BufRead, Cursor};
use std::ops::Deref;
use std::rc::Rc;

use super::digests::Digests;
use super::failure::{Failure, Purpose};
use super::queue::{Queue, Saving};
use super::storage::{
    Batch, Content, HISTORY, Item, LISTS, Lock, NewHistory, Replacement, Storage, Ticket,
    is_missing,
};
use crate::words::{ListError, ReadOptions, Reading};

/// A shared handle. Nothing is created in the storage until there is something to keep.
#[derive(Clone)]
pub struct Store(Rc<Shared>);

struct Shared {
    storage: Box<dyn Storage>,
    next_id: Cell<u64>,
    /// It collects the changes of the transaction under way.
    batch: RefCell<Option<Batch>>,
    queue: RefCell<Queue>,
    digests: Digests,
}

/// The only way to write. Reading through it gives what it has written.
pub struct Transaction<'a>(&'a Store);

impl Store {
    /// `chance` must be random, since this game's ids count up from it.
    pub fn new(storage: impl Storage + 'static, chance: u64) -> Store {
        Store(Rc::new(Shared {
            storage: Box::new(storage),
            next_id: Cell::new(chance),
            batch: RefCell::default(),
            queue: RefCell::default(),
            digests: Digests::default(),
        }))
    }

    /// Ids that run in order take little room in a link.
    pub fn new_id<Id: From<u64>>(&self) -> Id {
        self.0.next_id.replace(self.0.next_id.get().wrapping_add(1)).into()
    }

    /// Makes all of `work`'s changes or none, while no other game makes any. One that is held
    /// when it cannot be saved gives no error for that, but a [`Failure`] to tell of.
    pub fn transact<T, E: From<io::Error>>(
        &self,
        purpose: Purpose,
        work: impl FnOnce(&Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        let Shared { storage, batch, queue, .. } = &*self.0;
        if batch.borrow().is_some() {
            return work(&Transaction(self));
        }
        let lock = storage.lock(purpose.patience());
        // What has been held is saved first, so that this change is made on top of it.
        if !purpose.is_held() {
            queue.borrow_mut().retry_refused();
            self.0.send(&lock);
        }
        batch.replace(Some(Batch::default()));
        let done = work(&Transaction(self));
        let batch = batch.take().unwrap_or_default();
        let done = done?;
        if batch.is_empty() {
            return Ok(done);
        }
        let earlier = queue.borrow().failures.len();
        queue.borrow_mut().add(purpose, batch);
        queue.borrow_mut().retry_refused();
        self.0.send(&lock);
        let failures = &mut queue.borrow_mut().failures;
        let has_new = failures.len() > earlier;
        match failures.pop_if(|last| has_new && last.purpose == purpose && last.is_undone()) {
            Some(failure) => Err(io::Error::from(failure).into()),
            None => Ok(done),
        }
    }

    /// Whatever `look` would change is seen by `look` alone, and is never saved.
    pub fn without_changing<T>(&self, look: impl FnOnce() -> T) -> T {
        let outer = self.0.batch.replace(Some(Batch::default()));
        let seen = look();
        self.0.batch.replace(outer);
        seen
    }

    /// Makes a change that play does not wait for. Any error is told of as a [`Failure`].
    pub fn attempt<T>(
        &self,
        purpose: Purpose,
        work: impl FnOnce(&Transaction) -> io::Result<T>,
    ) -> Option<T> {
        let done = self.transact(purpose, work);
        done.map_err(|error| self.0.queue.borrow_mut().failures.push(Failure::new(purpose, &error)))
            .ok()
    }

    /// Takes the answer to a [`Commit::Pending`](super::Commit::Pending).
    pub fn settle(&self, ticket: Ticket, outcome: io::Result<()>) {
        self.0.queue.borrow_mut().settle(ticket, outcome);
        self.0.send(&self.0.storage.lock(Purpose::Round.patience()));
    }

    /// Tries again to save whatever is being held.
    pub fn retry(&self) {
        self.0.retry();
    }

    pub fn saving(&self, purpose: Purpose) -> Saving {
        self.0.queue.borrow().saving(|other| other == purpose)
    }

    /// Whether a browser has still to accept a change that is undone if it refuses.
    pub fn is_in_doubt(&self) -> bool {
        !matches!(self.0.queue.borrow().saving(|purpose| !purpose.is_held()), Saving::Done)
    }

    /// Whether storage has still to answer for any change.
    pub fn is_sending(&self) -> bool {
        self.0.queue.borrow().is_sending()
    }

    pub fn has_failure(&self, is_wanted: impl Fn(&Failure) -> bool) -> bool {
        self.0.queue.borrow().failures.iter().any(is_wanted)
    }

    pub fn take_failures(&self) -> Vec<Failure> {
        let mut failures = std::mem::take(&mut self.0.queue.borrow_mut().failures);
        failures.retain(|failure| failure.purpose != Purpose::Bookmark);
        failures
    }

    pub fn explain(&self, purpose: Purpose, error: &io::Error) -> String {
        Failure::new(purpose, error).message(&self.place())
    }

    pub fn read(&self, item: Item) -> io::Result<Content> {
        let path = item.path();
        self.unsaved(&path).map_or_else(|| self.0.storage.read(&path), Ok)
    }

    pub fn open(&self, item: Item) -> io::Result<Box<dyn BufRead>> {
        match self.unsaved(&item.path()) {
            Some(Some(bytes)) => Ok(Box::new(Cursor::new(bytes))),
            Some(None) => Err(io::ErrorKind::NotFound.into()),
            None => self.0.storage.open(&item.path()),
        }
    }

    pub fn has(&self, item: Item) -> bool {
        !self.open(item).is_err_and(|error| is_missing(&error))
    }

    /// Returns the names of the files in lists/.
    pub fn list_files(&self) -> io::Result<BTreeSet<String>> {
        let mut names = BTreeSet::from_iter(self.0.storage.lists()?);
        self.each_batch(|batch| {
            for (path, Replacement { after, .. }) in &batch.files {
                if let Some(name) = path.strip_prefix(LISTS) {
                    names.remove(name);
                    names.extend(after.is_some().then(|| name.to_owned()));
                }
            }
        });
        Ok(names)
    }

    /// Returns `None` where any file can be read at once.
    pub fn digests(&self) -> Option<&Digests> {
        self.0.storage.list_reader().is_none().then_some(&self.0.digests)
    }

    /// Only the desktop's command line gives any `options`.
    pub fn read_list(
        &self,
        name: &str,
        bytes: &[u8],
        options: &ReadOptions,
    ) -> Result<Reading, ListError> {
        match self.0.storage.list_reader() {
            Some(read) => read(name, bytes, options),
            None => self.0.digests.read(name, bytes),
        }
    }

    pub fn place(&self) -> String {
        self.0.storage.place()
    }

    pub fn place_of(&self, item: Item) -> String {
        self.0.storage.place_of(&item.path())
    }

    pub fn place_of_history(&self) -> String {
        self.0.storage.place_of(HISTORY)
    }

    pub(crate) fn unsaved_changes(&self) -> Vec<(Purpose, Batch)> {
        self.0.queue.borrow().unsaved()
    }

    pub(crate) fn submit(&self, purpose: Purpose, batch: Batch) {
        self.0.queue.borrow_mut().add(purpose, batch);
        self.0.send(&self.0.storage.lock(purpose.patience()));
    }

    pub(crate) fn history(&self, from: u64) -> io::Result<Box<dyn BufRead>> {
        let Some(bytes) = self.new_history() else { return self.0.storage.history(from) };
        let mut stream = Cursor::new(bytes);
        stream.set_position(from);
        Ok(Box::new(stream))
    }

    pub(crate) fn history_length(&self) -> u64 {
        self.new_history().map_or_else(|| self.0.storage.history_length(), |new| new.len() as u64)
    }

    pub(crate) fn history_edition(&self) -> Option<u32> {
        self.0.storage.history_edition().filter(|_| self.new_history().is_none())
    }

    pub(crate) fn unsaved_lines(&self) -> Vec<u8> {
        let mut lines = Vec::new();
        self.each_batch(|batch| lines.extend(&batch.lines));
        lines
    }

    fn new_history(&self) -> Option<Rc<[u8]>> {
        let mut newest = None;
        self.each_batch(|batch| newest = batch.history.clone().or(newest.take()));
        newest.map(|history| history.bytes)
    }

    /// What a file is to hold, if any change to it is unsaved.
    fn unsaved(&self, path: &str) -> Option<Content> {
        let mut content = None;
        self.each_batch(|batch| {
            if let Some(change) = batch.files.get(path) {
                let below = content.take().or_else(|| self.0.storage.read(path).ok());
                let merged = below.and_then(|below| change.onto(path, below));
                content = Some(merged.unwrap_or_else(|| change.clone()).after);
            }
        });
        content
    }

    fn each_batch(&self, mut visit: impl FnMut(&Batch)) {
        for batch in self.0.queue.borrow().batches().chain(self.0.batch.borrow().as_ref()) {
            visit(batch);
        }
    }
}

impl Shared {
    fn retry(&self) {
        if self.queue.borrow().batches().next().is_some() {
            self.queue.borrow_mut().retry_refused();
            self.send(&self.storage.lock(Purpose::Round.patience()));
        }
    }

    fn send(&self, lock: &io::Result<Lock>) {
        self.queue.borrow_mut().send(|batch, purpose| match lock {
            Ok(_) => self.storage.commit(&batch.onto(&*self.storage)?, purpose.durability()),
            Err(error) => Err(io::Error::new(error.kind(), error.to_string())),
        });
    }
}

/// A last try, in case the disk has room again or a lock has been let go.
impl Drop for Shared {
    fn drop(&mut self) {
        self.retry();
    }
}

impl Transaction<'_> {
    pub fn write(&self, item: Item, bytes: &[u8]) -> io::Result<()> {
        self.set(item, Some(bytes.into()))
    }

    pub fn remove(&self, item: Item) -> io::Result<()> {
        self.set(item, None)
    }

    pub fn append_line(&self, line: &[u8]) {
        self.append_lines(line);
        self.append_lines(b"\n");
    }

    pub(crate) fn append_lines(&self, lines: &[u8]) {
        self.with_batch(|batch| batch.lines.extend(lines));
    }

    pub(crate) fn take_lines(&self) -> Vec<u8> {
        self.with_batch(|batch| std::mem::take(&mut batch.lines))
    }

    pub(crate) fn replace_history(&self, bytes: Vec<u8>) {
        let old_length = self.history_length();
        self.with_batch(|batch| {
            let old_length = batch.history.as_ref().map_or(old_length, |new| new.old_length);
            batch.history = Some(NewHistory { old_length, bytes: bytes.into() });
        });
    }

    fn set(&self, item: Item, after: Content) -> io::Result<()> {
        let before = self.read(item)?;
        if before != after {
            self.with_batch(|batch| {
                let unchanged = Replacement { before, after: None };
                batch.files.entry(item.path()).or_insert(unchanged).after = after;
            });
        }
        Ok(())
    }

    fn with_batch<T>(&self, change: impl FnOnce(&mut Batch) -> T) -> T {
        change(self.0.0.batch.borrow_mut().get_or_insert_default())
    }
}

impl Deref for Transaction<'_> {
    type Target = Store;

    fn deref(&self) -> &Store {
        self.0
    }
}
