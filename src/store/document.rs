//! The small JSON files, each of which is replaced whole.

use std::{fmt, io};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::failure::Purpose;
use super::home::{Home, Transaction};
use super::storage::{Item, without_mark};
use crate::i18n::say;
use crate::text;

pub trait Document: Default + Serialize + DeserializeOwned {
    /// The file's name without `.json`.
    const STEM: &str;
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
}

impl fmt::Display for DocumentError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let file = &self.file;
        f.write_str(&text::clean(&match &self.fault {
            Fault::Unreadable(cause) => {
                say!("file-unreadable", file = file, cause = cause.to_string())
            }
            Fault::Damaged(cause) => say!("file-damaged", file = file, cause = cause.to_string()),
        }))
    }
}

pub(super) fn name_of<D: Document>() -> String {
    format!("{}.json", D::STEM)
}

impl From<DocumentError> for io::Error {
    fn from(error: DocumentError) -> io::Error {
        io::Error::other(error.to_string())
    }
}

impl Home {
    /// The default where there is no file.
    pub fn document<D: Document>(&self) -> Result<D, DocumentError> {
        let name = name_of::<D>();
        let failure = |fault| DocumentError { file: self.place_of(Item::Document(&name)), fault };
        match self.read(Item::Document(&name)).map_err(|cause| failure(Fault::Unreadable(cause)))? {
            Some(bytes) => serde_json::from_slice(without_mark(&bytes))
                .map_err(|cause| failure(Fault::Damaged(cause))),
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
        match self.document().map_err(|error| error.fault) {
            Ok(document) => Ok(document),
            Err(Fault::Damaged(_)) => self.set_aside::<D>().map(|()| D::default()),
            // What it holds may be good, so it is not replaced.
            Err(Fault::Unreadable(cause)) => Err(cause),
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

    fn set_aside<D: Document>(&self) -> io::Result<()> {
        let name = name_of::<D>();
        let damaged = self.read(Item::Document(&name))?.unwrap_or_default();
        let mut names = (1..).map(|number| format!("{}.damaged-{number}.json", D::STEM));
        let free = names.find(|name| !self.has(Item::Document(name))).expect("numbers never end");
        self.write(Item::Document(&free), &damaged)?;
        self.remove(Item::Document(&name))
    }
}
