//! Storage for tests.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, BufRead, Cursor};
use std::rc::Rc;

use super::storage::{Item, Storage};

/// Clones share their content, as two games share a folder.
#[derive(Clone, Default)]
pub struct Memory {
    items: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    pub refuses_reads: Rc<Cell<bool>>,
    pub refuses_writes: Rc<Cell<bool>>,
}

impl Memory {
    pub fn put(&self, item: Item, text: &str) {
        self.items.borrow_mut().insert(self.place_of(item), text.into());
    }

    /// Empty for an item that is not there.
    pub fn text(&self, item: Item) -> String {
        let bytes = self.items.borrow().get(&self.place_of(item)).cloned();
        String::from_utf8(bytes.unwrap_or_default()).unwrap()
    }

    pub fn is_empty(&self) -> bool {
        self.items.borrow().is_empty()
    }
}

impl Storage for Memory {
    fn open(&self, item: Item) -> io::Result<Box<dyn BufRead>> {
        let bytes = self.items.borrow().get(&self.place_of(item)).cloned();
        match bytes {
            None => Err(io::ErrorKind::NotFound.into()),
            Some(_) if self.refuses_reads.get() => Err(io::ErrorKind::PermissionDenied.into()),
            Some(bytes) => Ok(Box::new(Cursor::new(bytes))),
        }
    }

    fn replace(&self, item: Item, bytes: &[u8]) -> io::Result<()> {
        if self.refuses_writes.get() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.items.borrow_mut().insert(self.place_of(item), bytes.to_vec());
        Ok(())
    }

    fn append_line(&self, item: Item, line: &str) -> io::Result<()> {
        self.replace(item, format!("{}{line}\n", self.text(item)).as_bytes())
    }

    fn rename(&self, from: Item, to: Item) -> io::Result<()> {
        let bytes =
            self.items.borrow().get(&from.path()).cloned().ok_or(io::ErrorKind::NotFound)?;
        self.remove(from).and_then(|()| self.replace(to, &bytes))
    }

    fn remove(&self, item: Item) -> io::Result<()> {
        if self.refuses_writes.get() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        self.items.borrow_mut().remove(&item.path()).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn lists(&self) -> Vec<String> {
        let items = self.items.borrow();
        items.keys().filter_map(|name| name.strip_prefix("lists/")).map(str::to_owned).collect()
    }

    fn place(&self) -> String {
        "memory".to_owned()
    }

    fn place_of(&self, item: Item) -> String {
        item.path()
    }
}
