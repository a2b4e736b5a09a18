//! What can be done in the editor.

use super::table::Cell;
use crate::app::screen::Keystroke;
use crate::rules::Language;
use crate::view::Sheet;
use crate::words::{Borrowing, ReadOptions, Topic};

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
    SetLanguage(Option<Language>),
    SetBorrowing(Borrowing),
    Insert(char),
    Save,
    Play,
    /// Closes the picker, or else the cell, or else the editor.
    Escape,
    Leave,
}

/// What a picker asks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    About(Topic),
    /// Which of the topics, where there is no room for a button for each.
    Topic,
    Letter,
}
