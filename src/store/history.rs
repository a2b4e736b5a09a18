//! history.jsonl: a finished round a line, only ever appended to.

use std::io::{self, BufRead, Read};

use crc32fast::Hasher;

use super::list_changes::ListChanges;
use super::record::Record;
use super::roster::Roster;
use super::storage::{Home, Item, without_mark};

/// The history, and how far it has been read.
pub struct History {
    home: Home,
    unread: Option<Box<dyn BufRead>>,
    read: Passage,
}

/// Enough about some bytes to know them again.
#[derive(Default)]
struct Passage {
    length: u64,
    checksum: Hasher,
}

/// Where reading goes on from.
#[derive(Debug, PartialEq, Eq)]
pub enum Place {
    Beginning,
    AfterLastRead,
}

impl History {
    pub fn new(home: Home) -> History {
        History { home, unread: None, read: Passage::default() }
    }

    pub fn append(&self, record: &Record) -> io::Result<()> {
        self.home.append_line(Item::History, &serde_json::to_string(record)?)
    }

    /// Makes the rounds added since, by this game or another, the next to be read. If someone has
    /// edited, shortened or deleted what was read before, reading starts again.
    pub fn open(&mut self) -> io::Result<Place> {
        let mut stream = self.stream()?;
        let found = Passage::of(stream.by_ref().take(self.read.length))?;
        if found.fingerprint() != self.read.fingerprint() {
            stream = self.stream()?;
            self.rewind();
        }
        self.unread = Some(stream);
        Ok(if self.read.length == 0 { Place::Beginning } else { Place::AfterLastRead })
    }

    pub fn rewind(&mut self) {
        (self.unread, self.read) = (None, Passage::default());
    }

    /// Damaged lines and those of a newer version are passed over.
    pub fn next_round(&mut self) -> io::Result<Option<Record>> {
        let mut line = Vec::new();
        while let Some(unread) = &mut self.unread
            && unread.read_until(b'\n', &mut line)? > 0
        {
            let record = serde_json::from_slice::<Record>(without_mark(&line)).ok();
            // An unfinished last line may be one that another game is still writing.
            if record.is_some() || line.ends_with(b"\n") {
                self.read.extend(&line);
            }
            if let Some(record) = record.filter(Record::is_of_this_version) {
                return Ok(Some(record));
            }
            line.clear();
        }
        self.unread = None;
        Ok(None)
    }

    pub fn all_rounds(mut self) -> io::Result<Vec<Record>> {
        self.rewind();
        self.open()?;
        std::iter::from_fn(|| self.next_round().transpose()).collect()
    }

    /// Under the names that their players, lists and words have now.
    pub fn current_rounds(self) -> io::Result<Vec<Record>> {
        let roster: Roster = self.home.document().unwrap_or_default();
        let changes: ListChanges = self.home.document().unwrap_or_default();
        let mut records = self.all_rounds()?;
        for record in &mut records {
            changes.bring_up_to_date(record);
            record.player = roster.renamed.owner_of(record).to_string();
        }
        Ok(records)
    }

    fn stream(&self) -> io::Result<Box<dyn BufRead>> {
        match self.home.open(Item::History) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Box::new(io::empty())),
            other => other,
        }
    }
}

impl Passage {
    fn of(mut stream: impl BufRead) -> io::Result<Passage> {
        let mut passage = Passage::default();
        while let bytes @ [_, ..] = stream.fill_buf()? {
            passage.extend(bytes);
            let count = bytes.len();
            stream.consume(count);
        }
        Ok(passage)
    }

    fn extend(&mut self, bytes: &[u8]) {
        self.length += bytes.len() as u64;
        self.checksum.update(bytes);
    }

    fn fingerprint(&self) -> (u64, u32) {
        (self.length, self.checksum.clone().finalize())
    }
}
