//! Writes one file whole, or adds to one.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use banana_core::i18n::say;
use banana_core::store::Durability;

/// How long to wait for the lock before adding to a file without it. Its holder may have hung.
const APPEND_WAIT: Duration = Duration::from_millis(100);

/// Leaves the old content or the new, never a part.
pub fn write_whole(path: &Path, bytes: &[u8], durability: Durability) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe cannot be replaced.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    if old.is_some() {
        // Renaming would get round a file's being read-only.
        OpenOptions::new().write(true).open(path)?;
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = path.with_file_name(format!(".falling-banana-{}.part", std::process::id()));
    let written = File::create(&draft).and_then(|mut file| {
        // Some disks have no permissions to set.
        let _ = old.map(|old| file.set_permissions(old.permissions()));
        file.write_all(bytes)?;
        if durability == Durability::Synced { file.sync_all() } else { Ok(()) }
    });
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

pub fn append_line(path: &Path, line: &str) -> io::Result<()> {
    append(path, format!("{line}\n").as_bytes(), Durability::Quick)
}

/// Adds lines in one write, on a fresh line even if the last one was cut short.
pub(super) fn append(path: &Path, lines: &[u8], durability: Durability) -> io::Result<()> {
    let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
    // Without the lock, a single appending write is still not interleaved.
    let _ = lock(&file, APPEND_WAIT);
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    match last {
        [b'\n'] => file.write_all(lines)?,
        _ => file.write_all(&[b"\n", lines].concat())?,
    }
    let _ = file.unlock();
    match durability {
        Durability::Synced => file.sync_data()?,
        Durability::Quick => drop(thread::spawn(move || file.sync_data())),
    }
    Ok(())
}

/// A disk that has no locks is used without one.
pub(super) fn lock(file: &File, patience: Duration) -> io::Result<()> {
    let deadline = Instant::now() + patience;
    while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
        if Instant::now() >= deadline {
            return Err(io::Error::new(io::ErrorKind::ResourceBusy, say!("folder-busy")));
        }
        thread::sleep(Duration::from_millis(1));
    }
    Ok(())
}
