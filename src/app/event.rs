//! What goes into the app, and what comes out of it besides a scene.

use std::time::Duration;

use banana_core::classroom::Receipt;
use banana_core::i18n::say;
use banana_core::rules::Round;
use banana_core::text::sheet::Spreadsheet;
use banana_core::words::{File, Problem, Speech, Voice, Warning};
use banana_reader::{Answer, Job};

use crate::view::{Point, Step, Symbol};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The size is in logical pixels.
    Resized {
        width: f32,
        height: f32,
    },
    Pointer(Point),
    /// The finger or the button of the next click went down at this time, which may be well before the
    /// click comes.
    Touched(Duration),
    Click(Point),
    /// The keyboard or a screen reader has come to the control at this place, outside the app.
    Focus(Point),
    /// A screen reader presses it, which no notice and no earlier click can get in the way of.
    Press(Point),
    Typed(char),
    /// What a real text field now holds.
    Edited(String),
    /// The characters that are selected in it, which are none at the caret.
    Selected(std::ops::Range<usize>),
    Enter,
    Escape,
    /// The browser's button, or a phone's gesture. Unlike Esc it never opens the menu.
    Back,
    Backspace,
    Step(Step),
    Edit(EditKey),
    /// A positive distance is downward, in canvas units.
    Scroll(f32),
    /// A button or a finger that went down at one place is now at another.
    Drag {
        from: Point,
        to: Point,
    },
    /// The shortcut, which [`Event::Pasted`] is to follow.
    Paste,
    Pasted(String),
    Copied,
    ToggleFullScreen,
    /// The browser has begun or ceased to fill the screen, asked or not.
    Extended(Extent),
    Quit,
    Dropped {
        name: String,
        bytes: Vec<u8>,
    },
    /// The answer to an [`Effect::Read`].
    Read(Box<Result<Answer, Problem>>),
    /// The answer to an [`Effect::Import`]: what was saved, or why nothing was.
    Imported(Box<Result<Receipt, String>>),
    /// The file of an [`Effect::Save`] went to `place`. The checksum is the CRC-32 of its bytes.
    Saved {
        place: String,
        checksum: u32,
    },
    /// A browser has answered a commit, or another tab has changed what is stored.
    StorageChanged,
    /// Whether the browser has promised not to clear its storage.
    Lasting(bool),
    /// Why a file or a paste never arrived, or a file could not be saved.
    Failed(Warning),
    /// What follows the `#` of the page's address.
    Link(String),
    /// What a QR code in front of the camera says. It comes again while the code stays there.
    Scanned(String),
    NoCamera,
    /// The best come first. It comes again if a voice fails or arrives.
    Voices(Vec<Voice>),
    /// The console's yes to "Play again?".
    PlayAgain,
}

/// A key that only a text field or the editor has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditKey {
    Move(Reach),
    Select(Reach),
    SelectAll,
    Delete,
    Copy,
    Cut,
    Undo,
    Redo,
    PageUp,
    PageDown,
}

/// How far the caret goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Left,
    Right,
    WordLeft,
    WordRight,
    Start,
    End,
}

impl Event {
    /// It follows the first of several files that were dropped together.
    pub fn more_files() -> Event {
        Event::failure(|| say!("one-file-at-a-time"))
    }

    pub fn failure(words: impl Fn() -> String) -> Event {
        Event::Failed(Warning::worded(words))
    }

    /// Whether it is more than the pointer or the focus passing by, or the window changing size.
    pub fn is_deliberate(&self) -> bool {
        !matches!(
            self,
            Event::Pointer(_)
                | Event::Touched(_)
                | Event::Scroll(_)
                | Event::Drag { .. }
                | Event::Focus(_)
                | Event::Selected(_)
                | Event::Resized { .. }
                | Event::Extended(_)
                | Event::Voices(_)
                | Event::Scanned(_)
                | Event::NoCamera
                | Event::Read(_)
                | Event::Imported(_)
                | Event::StorageChanged
                | Event::Lasting(_)
        )
    }
}

/// What the window is to do besides painting.
#[derive(Clone, Debug)]
pub enum Effect {
    Play(Sound),
    /// Send [`Event::Voices`].
    FindVoices,
    /// It cuts short whatever is being said.
    Say {
        speech: Speech,
        voice: String,
        after: Duration,
    },
    Hush,
    /// Print the verdict and any line to share, and ask whether to play again.
    Ask {
        round: Round,
        share_line: Option<String>,
    },
    /// The question has had its answer, in the console or in the window.
    Answered,
    /// A line for the console, where it can be copied from too.
    Print(String),
    Notify(String),
    /// Send [`Event::Copied`] if it works.
    Copy(String),
    /// Send the clipboard as [`Event::Pasted`].
    Paste,
    /// Ask for a file, and send it as [`Event::Dropped`].
    OpenFile,
    /// Send [`Event::Read`].
    Read(Job),
    /// Take in an export or results, and send [`Event::Imported`]. If a page's worker fails, it
    /// sends [`Event::Read`] with the problem.
    Import(File),
    StopReading,
    /// Offer a file to the user, under this name.
    Save {
        name: String,
        bytes: Vec<u8>,
    },
    /// Write the workbook, and offer it in the same way.
    SaveWorkbook {
        name: String,
        sheet: Spreadsheet,
    },
    Extend(Extent),
    Quit,
}

/// How much of the screen the game has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extent {
    #[default]
    Window,
    FullScreen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Hit,
    Fall,
    Win,
    Loss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Volume {
    On,
    Muted,
}

impl Volume {
    pub fn of_setting(sound: bool) -> Volume {
        if sound { Volume::On } else { Volume::Muted }
    }

    pub fn state(self) -> String {
        say!("switch", state = if self == Volume::On { "on" } else { "off" })
    }

    pub fn symbol(self) -> Symbol {
        match self {
            Volume::On => Symbol::Sound,
            Volume::Muted => Symbol::Mute,
        }
    }
}
