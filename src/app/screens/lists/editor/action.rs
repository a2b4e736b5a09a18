//! What can be done in the editor.

use banana_core::rules::Language;
use banana_core::words::{ListSettings, ReadOptions, Topic};

use super::table::Cell;
use crate::app::screen::Keystroke;
use crate::view::Sheet;

#[derive(Clone)]
pub enum Action {
    Open(Cell),
    Key(Keystroke),
    AddRow,
    Remove(usize),
    TakeIn(usize),
    Swap,
    Undo,
    PageUp,
    PageDown,
    /// Shows the next row that is left out.
    FindLeftOut,
    DismissDoubt,
    Offer(Question),
    Turn(Sheet),
    Read(ReadOptions),
    KeepReading,
    SetLanguage(Option<Language>),
    SetListSettings(ListSettings),
    Insert(char),
    Extend(Addition),
    Save,
    /// Makes a list of each part.
    SaveParts,
    Play,
    /// Closes the open cell, which Esc does before it leaves.
    CloseCell,
}

/// What can follow a word in its cell.
#[derive(Clone, Copy)]
pub enum Addition {
    Spelling,
    Pronunciation,
}

/// What a picker asks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    About(Topic),
    /// Which of all the choices, since only some have buttons of their own.
    Topic,
    Letter,
    /// Which of two likely readings is right.
    Reading,
}
