//! What a screen reader is told.

use banana_core::i18n::say;
use banana_core::rules::{CellState, Round};
use banana_core::text;

/// Each part ends in a stop of some kind, at which a voice pauses.
pub fn narrate(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let sentence = |part: &str| {
        if part.ends_with(['.', '!', '?']) { part.to_owned() } else { format!("{part}.") }
    };
    let parts = parts.into_iter().filter(|part| !part.as_ref().is_empty());
    parts.map(|part| sentence(part.as_ref())).collect::<Vec<_>>().join(" ")
}

/// Spells the word out. A voice passes over underscores and spaces, so those are named.
pub fn word_so_far(round: &Round) -> String {
    let spoken = round.cells().map(|cell| match cell.state {
        CellState::Hidden => say!("spoken-blank"),
        CellState::Given if cell.text == " " => say!("spoken-space"),
        CellState::Given | CellState::Found => cell.text.to_owned(),
    });
    say!("spoken-word", letters = spoken.collect::<Vec<_>>().join(", "))
}

/// A voice would say a misspelling as if it were the word.
pub fn letter_by_letter(text: &str) -> String {
    let named = |each: &str| match each {
        " " => say!("spoken-space"),
        "'" | "’" => say!("apostrophe"),
        "-" => say!("hyphen"),
        _ => each.to_owned(),
    };
    text::clusters(text).map(named).collect::<Vec<_>>().join(", ")
}
