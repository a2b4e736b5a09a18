//! The one way out to wherever things are kept.

use std::any::Any;
use std::collections::BTreeMap;
use std::io::{self, BufRead, Read};
use std::rc::Rc;
use std::time::Duration;

use crate::id::ListId;
use crate::words::{CLASSIC_NAME, ListError, ReadOptions, Reading};

pub const HISTORY: &str = "history.jsonl";
pub const LISTS: &str = "lists/";

/// A file that is replaced whole, as all but the history are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item<'a> {
    /// A small JSON file, such as `settings.json`.
    Document(&'a str),
    List(&'a str),
    /// A kept list as it was before the editor first wrote over it.
    Original(&'a str),
    /// The rows of a kept list that cannot be played.
    LeftOut(ListId),
    /// The file of a list that has been deleted.
    Binned(ListId),
    /// The user's own `words1.txt`, which is played in place of the built-in one.
    ClassicWords,
}

impl Item<'_> {
    pub fn path(self) -> String {
        match self {
            Item::Document(name) => name.to_owned(),
            Item::List(name) => format!("{LISTS}{name}"),
            Item::Original(name) => format!("originals/{name}"),
            Item::LeftOut(list) => format!("left-out/{list}.json"),
            Item::Binned(list) => format!("bin/{list}"),
            Item::ClassicWords => CLASSIC_NAME.to_owned(),
        }
    }
}

/// What a file holds, or `None` where there is no such file.
pub type Content = Option<Rc<[u8]>>;

/// Changes that are made together or not at all.
#[derive(Clone, Default)]
pub struct Batch {
    /// The key is the file's path.
    pub files: BTreeMap<String, Replacement>,
    pub history: Option<NewHistory>,
    /// These go at the end of the history, and each has its line break.
    pub lines: Vec<u8>,
}

#[derive(Clone)]
pub struct Replacement {
    pub before: Content,
    pub after: Content,
}

#[derive(Clone)]
pub struct NewHistory {
    /// The history that it was made from had this length.
    pub old_length: u64,
    pub bytes: Rc<[u8]>,
}

/// Whether a batch must have reached the disk itself before it counts as saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    /// It outlives the game. Outliving a power cut is not worth holding up a frame.
    Quick,
    Synced,
}

pub enum Commit {
    Done,
    /// A browser answers later, through [`Store::settle`](super::Store::settle).
    Pending(Ticket),
}

pub type Ticket = u32;

/// Other games can change nothing until it is dropped.
pub type Lock = Box<dyn Any>;

pub type ListReader = fn(&str, &[u8], &ReadOptions) -> Result<Reading, ListError>;

/// Each front end brings its own. Several games may be using the same one at once.
pub trait Storage {
    /// A file that is not there is [`io::ErrorKind::NotFound`].
    fn open(&self, path: &str) -> io::Result<Box<dyn BufRead>>;

    /// Reads from this byte on. A history that is not there is empty.
    fn history(&self, from: u64) -> io::Result<Box<dyn BufRead>>;

    fn history_length(&self) -> u64;

    /// A number that stays the same while the history is only added to. A folder has none, since
    /// anyone may edit its files.
    fn history_edition(&self) -> Option<u32> {
        None
    }

    /// The names of the files under [`LISTS`], in any order.
    fn lists(&self) -> io::Result<Vec<String>>;

    /// Storage that cannot be locked must check, as it commits, that each file is as it was before.
    fn lock(&self, _patience: Duration) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn commit(&self, batch: &Batch, durability: Durability) -> io::Result<Commit>;

    /// A page has none. Its worker reads ahead any stored list that the game did not write.
    fn list_reader(&self) -> Option<ListReader>;

    /// Returns where the storage is, for a message.
    fn place(&self) -> String;

    /// Returns where a file is, for a message.
    fn place_of(&self, path: &str) -> String {
        path.to_owned()
    }

    fn read(&self, path: &str) -> io::Result<Content> {
        let mut bytes = Vec::new();
        match self.open(path).and_then(|mut stream| stream.read_to_end(&mut bytes)) {
            Ok(_) => Ok(Some(bytes.into())),
            Err(error) if is_missing(&error) => Ok(None),
            Err(error) => Err(error),
        }
    }
}

impl Batch {
    pub fn is_empty(&self) -> bool {
        self.files.is_empty() && self.history.is_none() && self.lines.is_empty()
    }
}

pub fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// An editor may have put a byte-order mark before the JSON.
pub(crate) fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}
