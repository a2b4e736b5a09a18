//! The system's dialog for opening a file. The window goes on being painted while it is up.

use std::fs::File;
use std::path::Path;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::app::Event;
use crate::language::say;
use crate::words::{ListError, Reading};

/// rfd answers alike when there is no dialog and when one is cancelled, but nobody cancels this fast.
const TOO_QUICK: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct FileDialog(Option<JoinHandle<Option<Event>>>);

impl FileDialog {
    /// What does not come at once comes from [`Self::take_answer`].
    pub fn open(&mut self) -> Option<Event> {
        // There a dialog belongs to the main thread.
        if cfg!(target_os = "macos") {
            return ask();
        }
        self.0.get_or_insert_with(|| thread::spawn(ask));
        None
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
        Some(path) => {
            Some(read(&path).unwrap_or_else(|error| Event::Unreadable(error.to_string())))
        }
        None => (start.elapsed() < TOO_QUICK).then(|| Event::Unreadable(say!("no-file-dialog"))),
    }
}

fn read(path: &Path) -> Result<Event, ListError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let file = File::open(path).map_err(|error| ListError::new(&name, error.into()))?;
    Ok(Event::Dropped { bytes: Reading::bytes_of(&name, file)?, name })
}
