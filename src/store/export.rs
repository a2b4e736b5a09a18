//! Players, history and lists as one file, for another machine. docs/stored-data.md has the format.

use std::{fmt, io};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::list_changes::ListChanges;
use super::lists::safe_list_name;
use super::roster::Roster;
use super::storage::{Home, Item, without_mark};
use crate::language::say;

const KEY: &str = "falling-banana-export";
/// Released games refuse any other, so new fields are optional ones.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Export {
    #[serde(rename = "falling-banana-export")]
    version: u32,
    players: Roster,
    list_changes: ListChanges,
    lists: Vec<List>,
    history: Vec<String>,
}

#[derive(Deserialize)]
struct Head {
    #[serde(rename = "falling-banana-export")]
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct List {
    name: String,
    /// The file as it is, which may be a workbook.
    base64: String,
}

/// What was new.
#[derive(Debug, PartialEq, Eq)]
pub struct Imported {
    players: usize,
    rounds: usize,
    lists: usize,
}

#[derive(Debug)]
pub enum ImportError {
    NotAnExport,
    Newer,
    Damaged(String),
    Storage(io::Error),
}

/// Even one that is cut short.
pub fn is_export(bytes: &[u8]) -> bool {
    let inside = without_mark(bytes).trim_ascii_start().strip_prefix(b"{");
    inside.is_some_and(|inside| {
        inside.trim_ascii_start().starts_with(format!("\"{KEY}\"").as_bytes())
    })
}

impl Export {
    fn read(bytes: &[u8]) -> Result<Export, ImportError> {
        let damaged = |error: serde_json::Error| ImportError::Damaged(error.to_string());
        match serde_json::from_slice(without_mark(bytes)) {
            Ok(Head { version: VERSION }) => {
                serde_json::from_slice(without_mark(bytes)).map_err(damaged)
            }
            Ok(Head { .. }) => Err(ImportError::Newer),
            Err(error) if is_export(bytes) => Err(damaged(error)),
            Err(_) => Err(ImportError::NotAnExport),
        }
    }
}

impl Home {
    pub fn export(&self) -> io::Result<Vec<u8>> {
        let list = |name: String| {
            let bytes = self.read(Item::List(&name))?.unwrap_or_default();
            Ok(List { name, base64: BASE64_STANDARD.encode(bytes) })
        };
        let export = Export {
            version: VERSION,
            players: self.document().map_err(|error| io::Error::other(error.to_string()))?,
            list_changes: self.document().map_err(|error| io::Error::other(error.to_string()))?,
            lists: self.list_names().into_iter().map(list).collect::<io::Result<_>>()?,
            history: self.history_lines()?,
        };
        Ok(serde_json::to_vec_pretty(&export)?)
    }

    /// Nothing is written unless the whole file can be read, and nothing that is here is replaced.
    pub fn import(&self, bytes: &[u8]) -> Result<Imported, ImportError> {
        let Export { players, list_changes, lists, history, .. } = Export::read(bytes)?;
        let decoded = |List { name, base64 }| match BASE64_STANDARD.decode(base64) {
            Ok(bytes) => Ok((safe_list_name(&name), bytes)),
            Err(error) => Err(ImportError::Damaged(error.to_string())),
        };
        let lists: Vec<_> = lists.into_iter().map(decoded).collect::<Result<_, _>>()?;

        let mut imported =
            Imported { players: 0, rounds: self.merger()?.add_lines(&history)?, lists: 0 };
        if !players.is_empty() {
            self.change(|roster: &mut Roster| imported.players = roster.merge(players))?;
        }
        if !list_changes.changes.is_empty() {
            self.change(|own: &mut ListChanges| own.merge(list_changes))?;
        }
        for (wanted, bytes) in lists {
            let is_free = self.list_like(&wanted).is_none();
            let is_here =
                self.read(Item::List(&wanted)).is_ok_and(|own| own.as_ref() == Some(&bytes));
            let name =
                if is_free || is_here { wanted } else { self.name_for_list(&wanted, &bytes)? };
            if !self.has(Item::List(&name)) {
                self.replace(Item::List(&name), &bytes)?;
                imported.lists += 1;
            }
        }
        Ok(imported)
    }
}

impl From<io::Error> for ImportError {
    fn from(error: io::Error) -> ImportError {
        ImportError::Storage(error)
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Imported { players, rounds, lists } = *self;
        f.write_str(&match players + rounds + lists {
            0 => say!("imported-nothing"),
            _ => say!("imported", players = players, rounds = rounds, lists = lists),
        })
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            ImportError::NotAnExport => say!("import-not-an-export"),
            ImportError::Newer => say!("import-newer"),
            ImportError::Damaged(cause) => {
                say!("import-damaged", cause = crate::text::excerpt(cause, 200))
            }
            ImportError::Storage(error) => say!("import-unsaved", cause = error.to_string()),
        })
    }
}
