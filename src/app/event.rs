//! What goes into the app, and what comes out of it besides a scene.

use std::time::Duration;

use banana_core::i18n::say;
use banana_core::rules::Round;
use banana_core::words::{Digest, File, Problem, Speech, Voice, Warning};

use crate::app::DeskPage;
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
    Enter,
    Escape,
    /// The browser's button, or a phone's gesture. Unlike Esc it never opens the menu.
    Back,
    Backspace,
    Step(Step),
    Edit(EditKey),
    /// A button or a finger that went down at one place is now at another.
    Drag {
        from: Point,
        to: Point,
    },
    /// A wheel has been turned to move down a page by this many canvas units.
    Scroll(f32),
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
    Read(Box<Result<Digest, Problem>>),
    /// A browser has answered a commit, or another tab has changed what is stored.
    StorageChanged,
    /// The player is to be told this, such as why a file or a paste never arrived.
    Notice(Warning),
    /// What follows the `#` of the page's address, or what the desk has asked to be opened.
    Link(String),
    /// The best come first. It comes again if a voice fails or arrives.
    Voices(Vec<Voice>),
    /// The console's yes to "Play again?".
    PlayAgain,
}

/// A key that only a text field or the teams' scoreboard has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditKey {
    Move(Reach),
    Select(Reach),
    SelectAll,
    Delete,
    Copy,
    Cut,
    Undo,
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
        Event::notice(|| say!("one-file-at-a-time"))
    }

    pub fn notice(words: impl Fn() -> String) -> Event {
        Event::Notice(Warning::worded(words))
    }

    /// Whether it is more than the pointer or the focus passing by, or the window changing size.
    pub fn is_deliberate(&self) -> bool {
        !matches!(
            self,
            Event::Pointer(_)
                | Event::Touched(_)
                | Event::Drag { .. }
                | Event::Scroll(_)
                | Event::Focus(_)
                | Event::Resized { .. }
                | Event::Extended(_)
                | Event::Voices(_)
                | Event::Read(_)
                | Event::StorageChanged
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
    /// Send [`Event::Read`].
    Read(File),
    StopReading,
    /// Open it in the browser.
    OpenDesk(DeskPage),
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
    /// Its pitch rises with the run of catches.
    Catch {
        run: u32,
    },
    Bump,
    Gift,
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
