//! What the game keeps in its data folder. docs/stored-data.md describes the formats.

mod history;
mod lists;
mod player;
mod progress;
mod settings;
mod stats;

use std::fs::{self, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

pub use history::{History, Record};
pub use player::Player;
pub use progress::Progress;
pub use settings::{Settings, Source};
pub use stats::Stats;

/// The data folder. Nothing is created in it until there is something to keep.
#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    pub fn locate() -> Home {
        let chosen = std::env::var_os("FALLING_BANANA_HOME").filter(|path| !path.is_empty());
        let platform = || {
            directories::BaseDirs::new().map(|folders| folders.data_dir().join("falling-banana"))
        };
        Home::at(
            chosen
                .map(PathBuf::from)
                .or_else(platform)
                .unwrap_or_else(|| "falling-banana-data".into()),
        )
    }

    pub fn at(path: PathBuf) -> Home {
        Home(path)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn history(&self) -> History {
        History::new(self.0.join("history.jsonl"))
    }
}

/// Adds a line to a file in one write, on a fresh line even if the last one was cut short.
pub fn append_line(path: &Path, line: &str) -> io::Result<()> {
    let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
    // Where the file system has no locks, a single appending write is still not interleaved.
    let _ = file.lock();
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    let fresh_line = if last == [b'\n'] { "" } else { "\n" };
    file.write_all(format!("{fresh_line}{line}\n").as_bytes())?;
    let _ = file.unlock();
    // The line now outlives the process. Outliving a power cut is not worth holding up a frame.
    std::thread::spawn(move || file.sync_data());
    Ok(())
}

/// Writes a file so that a kill leaves the old content or the new, never a part.
fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    create_parent(path)?;
    let draft = path.with_file_name(format!(".draft-{}", std::process::id()));
    fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path)).inspect_err(|_| {
        let _ = fs::remove_file(&draft);
    })
}

fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
