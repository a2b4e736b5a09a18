//! Players, lists, tasks and history as one file. docs/stored-data.md has the format.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::books::all::Books;
use super::books::catalogue::Catalogue;
use super::books::roster::Roster;
use super::books::rulings::Rulings;
use super::books::tasks::TaskFile;
use super::drafts::Row;
use super::history::lines::{self, Line};
use super::migration::{ListChanges, Migration, Players};
use super::saving::storage::without_mark;
use crate::i18n::say;
use crate::id::ListId;
use crate::text;

const KEY: &str = "falling-banana-export";
const VERSION: u32 = 3;
/// This is some twenty years of a class. A small file could otherwise swell to fill the memory.
const MOST_HISTORY: u64 = 512 << 20;
/// Real rounds pack to about a twentieth.
const MOST_SWELLING: u64 = 200;
/// A round takes a few hundred bytes. This leaves room for the damaged blocks of a released export.
const LONGEST_LINE: u64 = 4 << 20;

#[derive(Serialize, Deserialize)]
pub struct Export {
    #[serde(rename = "falling-banana-export")]
    version: u32,
    class: Roster,
    library: Catalogue,
    /// Each list is under its file's name in the library.
    pub files: BTreeMap<String, Bytes>,
    pub left_out: BTreeMap<ListId, Vec<(usize, Row)>>,
    #[serde(default)]
    tasks: TaskFile,
    #[serde(default)]
    marks: Rulings,
    /// It is gzipped, which keeps five years well within what the window opens.
    history: Bytes,
}

/// Written in base64.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Bytes(pub Vec<u8>);

#[derive(Deserialize)]
struct Head {
    #[serde(rename = "falling-banana-export")]
    version: u32,
}

#[derive(Deserialize)]
struct Version1 {
    players: Players,
    list_changes: ListChanges,
    lists: Vec<File>,
    history: Vec<String>,
}

#[derive(Deserialize)]
struct File {
    name: String,
    base64: Bytes,
}

#[derive(Debug)]
pub enum ExportError {
    NotAnExport,
    Newer,
    TooLarge,
    NotRounds,
    Damaged,
}

/// Whether the bytes begin like an export, even one that is cut short.
pub fn is_export(bytes: &[u8]) -> bool {
    let inside = without_mark(bytes).trim_ascii_start().strip_prefix(b"{");
    inside.is_some_and(|inside| {
        inside.trim_ascii_start().starts_with(format!("\"{KEY}\"").as_bytes())
    })
}

impl Export {
    /// `lines` hands each line of the history to the function that it is given, and returns the rest.
    pub fn new(
        lines: impl FnOnce(&mut dyn FnMut(&[u8])) -> io::Result<Books>,
    ) -> io::Result<Export> {
        let mut packer = io::BufWriter::new(GzEncoder::new(Vec::new(), Compression::new(3)));
        let Books { class, library, tasks, marks } = lines(&mut |line| {
            let written = packer.write_all(line).and_then(|()| packer.write_all(b"\n"));
            written.expect("memory can be written to");
        })?;
        let history = Bytes(packer.into_inner()?.finish()?);
        let (files, left_out) = Default::default();
        Ok(Export { version: VERSION, class, library, files, left_out, tasks, marks, history })
    }

    pub fn books(&self) -> Books {
        let Export { class, library, tasks, marks, .. } = self;
        Books {
            class: class.clone(),
            library: library.clone(),
            tasks: tasks.clone(),
            marks: marks.clone(),
        }
    }

    /// Whether it is from before changes had stamps, or from a folder whose migration was put off.
    pub fn is_unstamped(&self) -> bool {
        self.version < VERSION || self.tasks.is_unstamped()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).expect("an export is plain data")
    }

    /// The whole file is checked, so none of it is taken unless all of it can be.
    pub fn read(bytes: &[u8], now: jiff::Timestamp) -> Result<Export, ExportError> {
        let export: Export = match parse(bytes) {
            Ok(Head { version: 1 }) => parse::<Version1>(bytes)?.migrate(now).map_err(damaged)?,
            Ok(Head { version: 2..=VERSION }) => parse(bytes)?,
            Ok(Head { .. }) => return Err(ExportError::Newer),
            Err(error) if is_export(bytes) => return Err(error),
            Err(_) => return Err(ExportError::NotAnExport),
        };
        export.check_history()?;
        Ok(export)
    }

    /// It stops at the first sign that the history is no real one.
    fn check_history(&self) -> Result<(), ExportError> {
        let packed = self.history.0.as_slice();
        let most = LONGEST_LINE + MOST_SWELLING * packed.len() as u64;
        let mut history = BufReader::with_capacity(64 << 10, GzDecoder::new(packed));
        let mut total = 0;
        loop {
            let length =
                (&mut history).take(LONGEST_LINE).skip_until(b'\n').map_err(damaged)? as u64;
            total += length;
            match length {
                0 => return Ok(()),
                _ if total > MOST_HISTORY => return Err(ExportError::TooLarge),
                _ if length == LONGEST_LINE || total > most => return Err(ExportError::NotRounds),
                _ => {}
            }
        }
    }

    pub fn each_line(&self, visit: impl FnMut(Line)) -> io::Result<()> {
        let history = GzDecoder::new(self.history.0.as_slice());
        lines::each_line(BufReader::with_capacity(64 << 10, history), visit)
    }
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ExportError> {
    serde_json::from_slice(without_mark(bytes)).map_err(damaged)
}

/// The libraries give their causes only in English, and the remedy is the same for all.
fn damaged<E>(_: E) -> ExportError {
    ExportError::Damaged
}

impl Version1 {
    /// Its renamings and corrections apply to its own rounds, and to no others.
    fn migrate(self, now: jiff::Timestamp) -> io::Result<Export> {
        let files =
            BTreeMap::from_iter(self.lists.into_iter().map(|file| (file.name, file.base64)));
        let mut migration = Migration::new(self.players, self.list_changes, now);
        for (name, Bytes(bytes)) in &files {
            migration.add_list(name, bytes);
        }
        let export = Export::new(|write| {
            lines::each_line(self.history.join("\n").as_bytes(), |line| {
                write(migration.line(line).as_deref().unwrap_or(line.0));
            })?;
            migration.add_players();
            Ok(Books { class: migration.roster, library: migration.catalogue, ..Books::default() })
        })?;
        Ok(Export { version: 2, files, ..export })
    }
}

impl TryFrom<String> for Bytes {
    type Error = String;

    fn try_from(text: String) -> Result<Bytes, String> {
        BASE64_STANDARD.decode(text).map(Bytes).map_err(|error| error.to_string())
    }
}

impl From<Bytes> for String {
    fn from(Bytes(bytes): Bytes) -> String {
        BASE64_STANDARD.encode(bytes)
    }
}

impl ExportError {
    /// Returns the message for the file of this name.
    pub fn about(&self, name: &str) -> String {
        let cause = match self {
            ExportError::NotAnExport => say!("import-not-an-export"),
            ExportError::Newer => say!("import-newer"),
            ExportError::TooLarge => say!("list-too-swollen", mebibytes = MOST_HISTORY >> 20),
            ExportError::NotRounds => say!("import-not-rounds"),
            ExportError::Damaged => say!("import-damaged"),
        };
        text::clean(&format!("{name}: {cause}"))
    }
}
