//! What the game asks of the page. site/protocol.js has the same types.

use std::time::Duration;

use banana_core::words::Tempo;
use banana_reader::{Job, Query};
use jiff::Timestamp;
use jiff::tz::Offset;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::bridge;
use super::shown::Shown;
use crate::play::Now;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Request<'a> {
    /// A worker has none.
    Surroundings,
    /// The game can now be painted, and take events.
    Started,
    Clock,
    Frame,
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
    Paste {
        fallback: Fallback,
    },
    OpenFile,
    /// The file's bytes follow.
    AskReader {
        name: &'a str,
        query: &'a Query,
    },
    /// The file's bytes follow.
    Import {
        name: &'a str,
        language: &'a str,
        now: Timestamp,
    },
    /// The worker that did the import sends this. The receipt follows, or else why there is none.
    Imported,
    StopReader,
    /// The bytes follow.
    Save {
        name: &'a str,
    },
    /// The packed spreadsheet follows.
    SaveWorkbook {
        name: &'a str,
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

pub fn ask_reader(Job { file, query }: &Job) {
    bridge::ask(&Request::AskReader { name: &file.name, query }, &[&file.bytes])
}

/// The time since the page opened, and the time of day.
pub fn clock() -> (Duration, Now) {
    let Clock { since_1970, ahead_of_utc, since_start } = Request::Clock.ask();
    let time = Timestamp::from_millisecond(since_1970).unwrap_or_default();
    let offset = Offset::from_seconds(ahead_of_utc / 1000).unwrap_or(Offset::UTC);
    (Duration::from_millis(since_start), Now { time, date: offset.to_datetime(time).date() })
}
