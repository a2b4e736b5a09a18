//! What the game asks of the page. site/protocol.js has the same types.

use std::io::Read;
use std::time::Duration;

use banana_core::Now;
use banana_core::words::{File, Tempo};
use jiff::Timestamp;
use jiff::tz::Offset;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::bridge;
use super::shown::Shown;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Request<'a> {
    Surroundings,
    /// The game can now be painted, and take events.
    Started,
    Clock,
    Frame,
    /// It asks for a sheet of word pictures. If that has yet to come, a frame follows when it does.
    Sheet {
        number: usize,
    },
    Show(&'a Shown),
    Bookmark {
        /// It is empty where the place cannot be kept.
        bookmark: &'a str,
    },
    /// The samples follow.
    Play {
        rate: u32,
    },
    FindVoices {
        online: bool,
    },
    Say {
        text: &'a str,
        language: &'a str,
        voice: &'a str,
        tempo: Tempo,
        /// The delay is in milliseconds.
        after: u128,
    },
    Hush,
    Copy {
        text: &'a str,
        fallback: Fallback,
    },

    /// The file's bytes follow.
    AskReader {
        name: &'a str,
    },
    StopReader,
    OpenDesk {
        address: &'a str,
    },
    FillScreen {
        on: bool,
    },
    /// It asks for the path of every stored file but the history.
    Paths,
    Read {
        path: &'a str,
    },
    HistoryState,
    History {
        from: u64,
    },
    /// Each file's bytes follow, and then the lines for the history.
    #[serde(rename_all = "camelCase")]
    Commit {
        files: Vec<Written<'a>>,
        clears_history: bool,
        is_synced: bool,
    },
    /// The note is for the next tab that opens.
    Leave {
        note: Option<&'a str>,
    },
    /// Asks the browser not to clear its storage.
    AskToLast,
}

#[derive(Serialize)]
pub struct Written<'a> {
    pub path: &'a str,
    /// A file with no size is removed.
    pub size: Option<usize>,
}

/// The wording of the box that takes the clipboard's place where the browser refuses that.
#[derive(Serialize)]
pub struct Fallback {
    pub advice: String,
    pub done: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Surroundings {
    pub address: String,
    pub bookmark: Option<String>,
    /// What tabs that have closed left unsaved.
    pub notes: Vec<String>,
    pub chance: [u32; 2],
    /// The most wanted language is first.
    pub languages: Vec<String>,
    pub has_touch: bool,
    pub can_fill_screen: bool,
    /// Whether iOS runs it as an app, with storage of its own that is still empty.
    pub is_new_app: bool,
}

/// All its times are in milliseconds.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Clock {
    since_1970: i64,
    ahead_of_utc: i32,
    since_start: u64,
}

impl Request<'_> {
    pub fn ask<T: DeserializeOwned>(&self) -> T {
        bridge::ask(self, &[])
    }

    pub fn tell(&self) {
        self.ask()
    }
}

pub fn sheet(number: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    bridge::fetch(&Request::Sheet { number })?.read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

pub fn ask_reader(File { name, bytes }: &File) {
    bridge::ask(&Request::AskReader { name }, &[bytes])
}

/// The time since the page opened, and the time of day.
pub fn clock() -> (Duration, Now) {
    let Clock { since_1970, ahead_of_utc, since_start } = Request::Clock.ask();
    let time = Timestamp::from_millisecond(since_1970).unwrap_or_default();
    let offset = Offset::from_seconds(ahead_of_utc / 1000).unwrap_or(Offset::UTC);
    (Duration::from_millis(since_start), Now { time, date: offset.to_datetime(time).date() })
}
