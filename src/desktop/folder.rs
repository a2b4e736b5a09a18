//! The data folder.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use crate::store::{Home, Item, Storage};
use crate::words::CLASSIC_NAME;

/// Another game holds the lock for microseconds. Whatever holds it longer may never let go.
const LOCK_WAIT: Duration = Duration::from_millis(100);

struct Folder(PathBuf);

pub fn home() -> Home {
    let chosen = std::env::var_os("FALLING_BANANA_HOME").filter(|path| !path.is_empty());
    let usual =
        || directories::BaseDirs::new().map(|folders| folders.data_dir().join("falling-banana"));
    let path = chosen.map(PathBuf::from).or_else(usual);
    Home::new(Folder(path.unwrap_or_else(|| "falling-banana-data".into())))
}

impl Folder {
    fn path(&self, item: Item) -> PathBuf {
        match item {
            Item::History => self.0.join("history.jsonl"),
            Item::Document(name) => self.0.join(name),
            Item::List(name) => self.0.join("lists").join(name),
            Item::Original(name) => self.0.join("originals").join(name),
            Item::ClassicWords => CLASSIC_NAME.into(),
        }
    }

    fn prepared_path(&self, item: Item) -> io::Result<PathBuf> {
        let path = self.path(item);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(path)
    }
}

impl Storage for Folder {
    fn open(&self, item: Item) -> io::Result<Box<dyn BufRead>> {
        let file = File::open(self.path(item))?;
        let length = match item {
            // A link to a device would otherwise be read without end.
            Item::History | Item::Document(_) => file.metadata()?.len(),
            Item::List(_) | Item::Original(_) | Item::ClassicWords => u64::MAX,
        };
        Ok(Box::new(BufReader::with_capacity(64 << 10, file.take(length))))
    }

    fn replace(&self, item: Item, bytes: &[u8]) -> io::Result<()> {
        let path = self.prepared_path(item)?;
        let draft = path.with_file_name(format!(".draft-{}", std::process::id()));
        fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path)).inspect_err(|_| {
            let _ = fs::remove_file(&draft);
        })
    }

    fn append_line(&self, item: Item, line: &str) -> io::Result<()> {
        append_line(&self.prepared_path(item)?, line)
    }

    fn rename(&self, from: Item, to: Item) -> io::Result<()> {
        fs::rename(self.path(from), self.prepared_path(to)?)
    }

    fn remove(&self, item: Item) -> io::Result<()> {
        fs::remove_file(self.path(item))
    }

    fn lists(&self) -> Vec<String> {
        let files = fs::read_dir(self.path(Item::List(""))).into_iter().flatten().flatten();
        let files = files.filter(|file| file.path().is_file());
        let names = files.filter_map(|file| file.file_name().into_string().ok());
        names.filter(|name| !name.starts_with('.')).collect()
    }

    fn place(&self) -> String {
        self.0.to_string_lossy().into_owned()
    }

    fn place_of(&self, item: Item) -> String {
        self.path(item).to_string_lossy().into_owned()
    }
}

/// Adds a line to a file in one write, on a fresh line even if the last one was cut short.
pub fn append_line(path: &Path, line: &str) -> io::Result<()> {
    let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
    // Without the lock, a single appending write is still not interleaved.
    let deadline = Instant::now() + LOCK_WAIT;
    while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(1));
    }
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    let fresh_line = if last == [b'\n'] { "" } else { "\n" };
    file.write_all(format!("{fresh_line}{line}\n").as_bytes())?;
    let _ = file.unlock();
    // The line now outlives the process. Outliving a power cut is not worth holding up a frame.
    thread::spawn(move || file.sync_data());
    Ok(())
}
