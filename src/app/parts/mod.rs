//! Pieces that several screens are built from.

pub mod bubble;
pub mod card;
pub mod caret;
pub mod draft;
pub mod letter_keys;
pub mod lettering;
pub mod month;
pub mod narration;
pub mod notice;
pub mod question;
pub mod squares;
pub mod status;
pub mod text_entry;
pub mod tile;
pub mod word_cards;
