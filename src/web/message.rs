//! What the page tells the game. site/protocol.js has the same types.

use std::time::Duration;

use banana_core::checksum::crc32;
use banana_core::i18n::say;
use banana_core::rules::Language;
use banana_core::store::Ticket;
use banana_core::words::{ListError, MAX_FILE_BYTES, Problem, Standing, Voice};
use serde::Deserialize;

use super::storage::Refusal;
use crate::app::{EditKey, Event, Extent, Reach};
use crate::view::{Point, Step};

#[derive(Deserialize)]
pub struct ListedVoice {
    lang: String,
    name: String,
    standing: Standing,
}

/// Places are shares of the canvas, from 0 to 1.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Message {
    Resized {
        width: f32,
        height: f32,
    },
    Pointer {
        x: f32,
        y: f32,
    },
    /// The time is in milliseconds since the page opened.
    Touched {
        at: u64,
    },
    Click {
        x: f32,
        y: f32,
    },
    Focus {
        x: f32,
        y: f32,
    },
    Press {
        x: f32,
        y: f32,
    },
    Drag {
        from: [f32; 2],
        to: [f32; 2],
    },
    /// The distance is in pixels, downward.
    Scroll {
        by: f32,
    },
    /// The key has the name that a keyboard event gives it.
    Key {
        key: String,
    },
    Edited {
        text: String,
    },
    Pasted {
        text: String,
    },
    Copied,
    /// The browser's own Back was pressed.
    Back,
    /// The answer to a commit.
    Stored {
        ticket: Ticket,
        refusal: Option<Refusal>,
    },
    StorageChanged,
    /// The tab may never run again.
    Closing,

    /// Its bytes follow, unless there are too many.
    File {
        name: String,
        size: u64,
    },
    /// More than one file was dropped.
    MoreFiles,
    Unreadable {
        name: String,
        cause: String,
    },
    Link {
        fragment: String,
    },
    /// The reader's answer follows.
    Answer,
    ReaderFailed {
        problem: Problem,
    },
    /// The best come first.
    Voices {
        voices: Vec<ListedVoice>,
    },
    FilledScreen {
        on: bool,
    },
}

impl Message {
    pub fn event(self, bytes: &[u8], in_scene: impl Fn(Point) -> Point) -> Option<Event> {
        let unreadable =
            |name: &str, problem| Event::Notice(ListError::new(name, problem).as_warning());
        Some(match self {
            Message::Resized { width, height } => {
                Event::Resized { width: width.max(1.0), height: height.max(1.0) }
            }
            Message::Pointer { x, y } => Event::Pointer(in_scene(Point { x, y })),
            Message::Touched { at } => Event::Touched(Duration::from_millis(at)),
            Message::Click { x, y } => Event::Click(in_scene(Point { x, y })),
            Message::Focus { x, y } => Event::Focus(in_scene(Point { x, y })),
            Message::Press { x, y } => Event::Press(in_scene(Point { x, y })),
            Message::Drag { from, to } => {
                let [from, to] = [from, to].map(|[x, y]| in_scene(Point { x, y }));
                Event::Drag { from, to }
            }
            Message::Scroll { by } => Event::Scroll(by),
            Message::MoreFiles => Event::more_files(),
            Message::Key { key } => return keystroke(&key),
            Message::Edited { text } => Event::Edited(text),
            Message::Pasted { text } => Event::Pasted(text),
            Message::Stored { .. } | Message::StorageChanged => Event::StorageChanged,
            Message::Closing => return None,
            Message::Back => Event::Back,
            Message::Copied => Event::Copied,
            Message::File { name, size } if size > MAX_FILE_BYTES as u64 => {
                unreadable(&name, Problem::TooLarge)
            }
            Message::File { name, .. } => Event::Dropped { name, bytes: bytes.to_vec() },
            Message::Unreadable { name, cause } => unreadable(&name, Problem::Unreadable(cause)),
            Message::Answer => Event::Read(banana_reader::unpack_digest(bytes).into()),
            Message::ReaderFailed { problem } => Event::Read(Err(problem).into()),
            Message::Link { fragment } => Event::Link(fragment),
            Message::Voices { voices } => {
                let known =
                    voices.into_iter().filter_map(|ListedVoice { lang, name, standing }| {
                        Some(Voice { language: Language::named(&lang)?, name, standing })
                    });
                Event::Voices(known.collect())
            }
            Message::FilledScreen { on: true } => Event::Extended(Extent::FullScreen),
            Message::FilledScreen { on: false } => Event::Extended(Extent::Window),
        })
    }
}

fn keystroke(key: &str) -> Option<Event> {
    Some(match key {
        "Enter" => Event::Enter,
        "Escape" => Event::Escape,
        "Backspace" => Event::Backspace,
        "ArrowLeft" => Event::Step(Step::Left),
        "ArrowRight" => Event::Step(Step::Right),
        "ArrowUp" => Event::Step(Step::Up),
        "ArrowDown" => Event::Step(Step::Down),
        "Home" => Event::Edit(EditKey::Move(Reach::Start)),
        "End" => Event::Edit(EditKey::Move(Reach::End)),
        "Undo" => Event::Edit(EditKey::Undo),
        character => Event::Typed(character.parse().ok()?),
    })
}
