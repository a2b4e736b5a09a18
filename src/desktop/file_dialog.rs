//! The system's dialog for opening or saving a file. The window goes on being painted while it is up.

use std::path::Path;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use banana_core::checksum::crc32;
use banana_core::i18n::{Locales, say};
use banana_core::store::Durability;
use banana_core::text;

use super::folder;
use crate::app::Event;
use crate::game;

/// rfd answers alike when there is no dialog and when one is cancelled, but nobody cancels this fast.
const TOO_QUICK: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct FileDialog(Option<JoinHandle<Option<Event>>>);

impl FileDialog {
    /// What does not come at once comes from [`Self::take_answer`].
    pub fn open(&mut self) -> Option<Event> {
        self.show(ask)
    }

    pub fn save(&mut self, name: String, bytes: Vec<u8>) -> Option<Event> {
        self.show(move || offer(&name, &bytes))
    }

    fn show(&mut self, dialog: impl FnOnce() -> Option<Event> + Send + 'static) -> Option<Event> {
        // On macOS a dialog must be opened on the main thread.
        if cfg!(target_os = "macos") {
            return dialog();
        }
        let locales = Locales::current();
        self.0.get_or_insert_with(|| {
            thread::spawn(move || {
                locales.adopt();
                dialog()
            })
        });
        None
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    pub fn has_answer(&self) -> bool {
        self.0.as_ref().is_some_and(JoinHandle::is_finished)
    }

    pub fn take_answer(&mut self) -> Option<Event> {
        self.0.take_if(|dialog| dialog.is_finished())?.join().ok()?
    }
}

fn ask() -> Option<Event> {
    let start = Instant::now();
    match rfd::FileDialog::new().set_title(say!("file-dialog-title")).pick_file() {
        Some(path) => Some(read(&path)),
        None => (start.elapsed() < TOO_QUICK).then(|| Event::failure(|| say!("no-file-dialog"))),
    }
}

fn offer(name: &str, bytes: &[u8]) -> Option<Event> {
    let start = Instant::now();
    let Some(path) = rfd::FileDialog::new().set_file_name(name).save_file() else {
        return (start.elapsed() < TOO_QUICK).then(|| Event::failure(|| say!("no-save-dialog")));
    };
    let place = text::clean(&path.to_string_lossy());
    Some(match folder::write_whole(&path, bytes, Durability::Synced) {
        Ok(()) => Event::Saved { place, checksum: crc32(bytes) },
        Err(error) => {
            Event::failure(|| say!("save-failed", place = &place, cause = error.to_string()))
        }
    })
}

/// A file that was chosen or dropped.
pub fn read(path: &Path) -> Event {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    match game::read_bytes(path, &name) {
        Ok(bytes) => Event::Dropped { name, bytes },
        Err(error) => Event::Failed(error.as_warning()),
    }
}
