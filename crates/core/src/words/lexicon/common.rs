//! The common words of each built-in language: all that its sentences, hints and packs use.
//!
//! The classic list is left out, so that the coach does not know the daily word's choices by heart.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::borrowing::{PICTURES, SOURCES};
use super::sentence::lines;
use super::sentences;
use crate::i18n::Locales;
use crate::rules::Language;
use crate::words::built_in::catalogue::{BuiltIn, PACKS, Pack};
use crate::words::built_in::course::{STAGES, WEEKS};
use crate::words::{WordList, word_in};

static MORE_ENGLISH: &str = include_str!("../../../assets/lexicon/common.txt");
const SHORTEST: usize = 3;

static GATHERED: [OnceLock<String>; SOURCES.len()] = [const { OnceLock::new() }; SOURCES.len()];

pub fn exist_in(language: Language) -> bool {
    column_of(language).is_some()
}

/// Returns each once and in lower case, with spaces between them.
pub fn words_of(language: Language) -> Option<&'static str> {
    let column = column_of(language)?;
    Some(GATHERED[column].get_or_init(|| gather(language, column)))
}

/// Returns the words of all the packs of the list's level, or of its stage of the course. Any other
/// list has none.
pub fn at_level_of(list: &WordList) -> Vec<String> {
    match BuiltIn::named(list.name()).filter(|_| list.is_pack()) {
        Some(BuiltIn::Pack(own)) => {
            let is_alike =
                |pack: &&Pack| pack.level == own.level && pack.language() == own.language();
            let rows = PACKS.iter().filter(is_alike).flat_map(|pack| lines(pack.text));
            rows.filter_map(|row| Some(word_in(row.split_once(" - ")?.0).to_owned())).collect()
        }
        Some(BuiltIn::Week(own)) => {
            let weeks = WEEKS.iter().filter(|week| week.stage == own.stage);
            weeks.flat_map(|week| week.words(Locales::current().english)).collect()
        }
        Some(BuiltIn::Placement) | None => Vec::new(),
    }
}

fn column_of(language: Language) -> Option<usize> {
    SOURCES.iter().position(|&(code, ..)| code == language.code())
}

fn gather(language: Language, column: usize) -> String {
    let (code, glossary, _) = SOURCES[column];
    let mut texts = match code {
        "en" => [&STAGES[..], &[sentences::ENGLISH, MORE_ENGLISH]].concat(),
        "fr" => vec![sentences::FRENCH],
        _ => Vec::new(),
    };
    let packs = PACKS.iter().filter(|pack| pack.language() == Some(language));
    texts.extend(packs.map(|pack| pack.text));
    let hints = lines(glossary).filter_map(|row| Some(row.split_once(" - ")?.1));
    let pictured = lines(PICTURES).filter_map(|row| row.split('|').nth(column));
    let rows = Vec::from_iter(texts.into_iter().flat_map(lines).chain(hints).chain(pictured));
    // Round brackets mark a word's tricky part.
    let text = rows.join(" ").replace(['(', ')'], "").to_lowercase();
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() >= SHORTEST);
    let mut words = Vec::from_iter(HashSet::<&str>::from_iter(words));
    words.sort_by_cached_key(|&word| word);
    words.join(" ")
}
