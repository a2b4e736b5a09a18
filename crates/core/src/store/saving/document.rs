//! The small JSON files, each of which is replaced whole.

use std::{fmt, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::failure::Purpose;
use super::storage::{Item, without_mark};
use super::store::{Store, Transaction};
use crate::i18n::say;
use crate::text;

pub trait Document: Default + Serialize + DeserializeOwned {
    /// The file's name without `.json`.
    const STEM: &str;
    /// A file of a higher version is neither read nor written over.
    const VERSION: u32 = 1;
}

#[derive(Deserialize)]
struct Head {
    version: u32,
}

/// Why a file that exists gave nothing. It displays with the file's name.
#[derive(Debug)]
pub struct DocumentError {
    file: String,
    fault: Fault,
}

#[derive(Debug)]
enum Fault {
    Unreadable(io::Error),
    Damaged(serde_json::Error),
    Newer,
}

impl fmt::Display for DocumentError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let file = &self.file;
        f.write_str(&text::clean(&match &self.fault {
            Fault::Unreadable(cause) => {
                say!("file-unreadable", file = file, cause = cause.to_string())
            }
            Fault::Damaged(cause) => say!("file-damaged", file = file, line = cause.line()),
            Fault::Newer => say!("file-newer", file = file),
        }))
    }
}

pub(crate) fn name_of<D: Document>() -> String {
    format!("{}.json", D::STEM)
}

fn parse<D: Document>(bytes: &[u8]) -> Result<D, Fault> {
    match serde_json::from_slice(bytes) {
        Ok(Head { version }) if version > D::VERSION => Err(Fault::Newer),
        _ => serde_json::from_slice(bytes).map_err(Fault::Damaged),
    }
}

impl From<DocumentError> for io::Error {
    fn from(error: DocumentError) -> io::Error {
        io::Error::other(error.to_string())
    }
}

impl Store {
    /// The default where there is no file.
    pub fn document<D: Document>(&self) -> Result<D, DocumentError> {
        let name = name_of::<D>();
        let failure = |fault| DocumentError { file: self.place_of(Item::Document(&name)), fault };
        match self.read(Item::Document(&name)).map_err(|cause| failure(Fault::Unreadable(cause)))? {
            Some(bytes) => parse(without_mark(&bytes)).map_err(failure),
            None => Ok(D::default()),
        }
    }

    /// Remembers a choice, which holds while this game runs even if it cannot be saved.
    pub fn remember<D: Document>(&self, change: impl FnOnce(&mut D)) {
        self.attempt(Purpose::Choice, |transaction| transaction.change(change));
    }
}

impl Transaction<'_> {
    /// Changes the file as it is now, which another game may have changed too.
    pub fn change<D: Document, T>(&self, change: impl FnOnce(&mut D) -> T) -> io::Result<T> {
        let mut document = self.to_change()?;
        let outcome = change(&mut document);
        self.save(&document)?;
        Ok(outcome)
    }

    /// A damaged file is set aside, so that saving does not destroy it.
    pub fn to_change<D: Document>(&self) -> io::Result<D> {
        match self.document() {
            Ok(document) => Ok(document),
            Err(error) => match error.fault {
                Fault::Damaged(_) => {
                    let name = name_of::<D>();
                    let damaged = self.read(Item::Document(&name))?.unwrap_or_default();
                    self.set_aside(D::STEM, &damaged)?;
                    self.remove(Item::Document(&name)).map(|()| D::default())
                }
                // What it holds may be good, so it is not replaced.
                Fault::Unreadable(cause) => Err(cause),
                Fault::Newer => Err(io::Error::new(io::ErrorKind::Unsupported, error.to_string())),
            },
        }
    }

    pub fn save<D: Document>(&self, document: &D) -> io::Result<()> {
        let name = name_of::<D>();
        let bytes = serde_json::to_vec_pretty(document)?;
        let says_nothing = bytes == serde_json::to_vec_pretty(&D::default())?;
        if says_nothing && !self.has(Item::Document(&name)) {
            return Ok(());
        }
        self.write(Item::Document(&name), &bytes)
    }

    /// Returns the name of the copy.
    pub fn set_aside(&self, stem: &str, damaged: &[u8]) -> io::Result<String> {
        let mut names = (1..).map(|number| damaged_name(stem, number));
        let free = names.find(|name| !self.has(Item::Document(name))).expect("numbers never end");
        self.write(Item::Document(&free), damaged)?;
        Ok(free)
    }
}

pub fn damaged_name(stem: &str, number: usize) -> String {
    format!("{stem}.damaged-{number}.json")
}
