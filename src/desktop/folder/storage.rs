//! The data folder as storage.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::time::Duration;

use banana_core::store::{
    Batch, Commit, Durability, HISTORY, LISTS, ListReader, Lock, Replacement, Storage, Store,
    is_missing,
};
use banana_core::words::CLASSIC_NAME;

use super::files;
use super::journal::Journal;

const LOCK: &str = ".lock";
const BUFFER_BYTES: usize = 64 << 10;
/// Another game may be in the middle of a change, and is given this long.
const OPENING_WAIT: Duration = Duration::from_secs(30);

struct Folder(PathBuf);

/// Any change that was cut short is undone first.
pub fn open_store() -> Store {
    let chosen = std::env::var_os("FALLING_BANANA_HOME").filter(|path| !path.is_empty());
    let usual =
        || directories::BaseDirs::new().map(|folders| folders.data_dir().join("falling-banana"));
    let path = chosen.map(PathBuf::from).or_else(usual);
    let folder = Folder(path.unwrap_or_else(|| "falling-banana-data".into()));
    if Journal::of(&folder.0).is_unfinished() {
        // Locking undoes it. If that fails, the first write fails likewise and says why.
        let _ = folder.lock(OPENING_WAIT);
    }
    Store::new(folder, rand::random())
}

impl Folder {
    fn path(&self, path: &str) -> PathBuf {
        match path {
            CLASSIC_NAME => CLASSIC_NAME.into(),
            _ => path.split('/').fold(self.0.clone(), |folder, part| folder.join(part)),
        }
    }
}

impl Storage for Folder {
    fn open(&self, path: &str) -> io::Result<Box<dyn BufRead>> {
        let file = File::open(self.path(path))?;
        // A link to a device would otherwise be read without end. The user's words may be a pipe.
        let length = if path == CLASSIC_NAME { u64::MAX } else { file.metadata()?.len() };
        Ok(Box::new(BufReader::with_capacity(BUFFER_BYTES, file.take(length))))
    }

    fn history(&self, from: u64) -> io::Result<Box<dyn BufRead>> {
        let mut file = match File::open(self.path(HISTORY)) {
            Err(error) if is_missing(&error) => return Ok(Box::new(io::empty())),
            file => file?,
        };
        let length = file.metadata()?.len().saturating_sub(from);
        file.seek(SeekFrom::Start(from))?;
        Ok(Box::new(BufReader::with_capacity(BUFFER_BYTES, file.take(length))))
    }

    fn history_length(&self) -> u64 {
        fs::metadata(self.path(HISTORY)).map_or(0, |file| file.len())
    }

    fn lists(&self) -> io::Result<Vec<String>> {
        let files = match fs::read_dir(self.path(LISTS)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            files => files?,
        };
        let mut names = Vec::new();
        for file in files {
            let file = file?;
            // A folder may give the names of its files, and refuse all else about them.
            if let Err(error) = file.metadata()
                && !is_missing(&error)
            {
                return Err(error);
            }
            names.extend(file.file_name().into_string().ok().filter(|_| file.path().is_file()));
        }
        names.retain(|name| !name.starts_with('.'));
        Ok(names)
    }

    fn lock(&self, patience: Duration) -> io::Result<Lock> {
        fs::create_dir_all(&self.0)?;
        let file =
            OpenOptions::new().create(true).truncate(false).write(true).open(self.path(LOCK))?;
        files::lock(&file, patience)?;
        Journal::of(&self.0).recover()?;
        Ok(Box::new(file))
    }

    fn commit(&self, batch: &Batch, durability: Durability) -> io::Result<Commit> {
        let is_quick = durability == Durability::Quick && batch.history.is_none();
        // A move's changes need no journal: at worst, a kill leaves one damaged line in the history.
        match (&Vec::from_iter(&batch.files)[..], batch.lines.as_slice()) {
            ([], lines) if is_quick => files::append(&self.path(HISTORY), lines, durability)?,
            ([(path, Replacement { after: Some(bytes), .. })], []) if is_quick => {
                files::write_whole(&self.path(path), bytes, durability)?
            }
            _ => Journal::of(&self.0).commit(batch)?,
        }
        Ok(Commit::Done)
    }

    fn list_reader(&self) -> Option<ListReader> {
        Some(banana_reader::read)
    }

    fn place(&self) -> String {
        self.0.to_string_lossy().into_owned()
    }

    fn place_of(&self, path: &str) -> String {
        self.path(path).to_string_lossy().into_owned()
    }
}
