//! The one way out to wherever things are kept.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, BufRead, Read};
use std::ops::Deref;
use std::rc::Rc;

use crate::words::CLASSIC_NAME;

/// Something that can be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item<'a> {
    History,
    /// A small JSON file, such as `settings.json`.
    Document(&'a str),
    List(&'a str),
    /// A kept list as it was before the editor first wrote over it.
    Original(&'a str),
    /// The user's own `words1.txt`, which is played in place of the built-in one.
    ClassicWords,
}

impl Item<'_> {
    /// Within the data folder, or whatever stands for one.
    pub fn path(self) -> String {
        match self {
            Item::History => "history.jsonl".to_owned(),
            Item::Document(name) => name.to_owned(),
            Item::List(name) => format!("lists/{name}"),
            Item::Original(name) => format!("originals/{name}"),
            Item::ClassicWords => CLASSIC_NAME.to_owned(),
        }
    }
}

/// Each front end brings its own. Several games may be using the same one at once.
pub trait Storage {
    /// An item that is not there is [`io::ErrorKind::NotFound`].
    fn open(&self, item: Item) -> io::Result<Box<dyn BufRead>>;

    /// An interruption leaves the old content or the new, never a part.
    fn replace(&self, item: Item, bytes: &[u8]) -> io::Result<()>;

    /// Adds a line in one piece, on a fresh line even if the last one was cut short.
    fn append_line(&self, item: Item, line: &str) -> io::Result<()>;

    /// Replaces whatever has the new name.
    fn rename(&self, from: Item, to: Item) -> io::Result<()>;

    fn remove(&self, item: Item) -> io::Result<()>;

    /// The names of the kept lists, in any order.
    fn lists(&self) -> Vec<String>;

    /// Where the storage is, for a message.
    fn place(&self) -> String;

    /// Where an item is, for a message.
    fn place_of(&self, item: Item) -> String;
}

/// A shared handle on the storage. Nothing is created there until there is something to keep.
#[derive(Clone)]
pub struct Home {
    storage: Rc<dyn Storage>,
    /// Documents that the storage refused, by name.
    pub(super) unsaved: Rc<RefCell<HashMap<String, Vec<u8>>>>,
}

impl Home {
    pub fn new(storage: impl Storage + 'static) -> Home {
        Home { storage: Rc::new(storage), unsaved: Rc::default() }
    }

    /// `None` where there is no such item.
    pub fn read(&self, item: Item) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        match self.open(item).and_then(|mut stream| stream.read_to_end(&mut bytes)) {
            Ok(_) => Ok(Some(bytes)),
            Err(error) if is_missing(&error) => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub fn has(&self, item: Item) -> bool {
        !self.open(item).is_err_and(|error| is_missing(&error))
    }
}

impl Deref for Home {
    type Target = dyn Storage;

    fn deref(&self) -> &Self::Target {
        &*self.storage
    }
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// An editor may have put a byte-order mark before the JSON.
pub(super) fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}
