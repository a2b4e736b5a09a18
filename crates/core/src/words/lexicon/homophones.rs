//! Words that sound alike, which only a sentence can tell apart.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::borrowing::Borrowing;
use super::sentence;
use crate::i18n::say;
use crate::rules::groups::Sounds;
use crate::rules::{Language, Slip, slips};
use crate::words::entry::{Entry, word_in};
use crate::words::speech;

/// A longer list is a dictionary, not something to dictate.
pub const MOST_CHECKED: usize = 500;

const TABLES: [(&str, &str); 2] = [
    ("en", include_str!("../../../assets/lexicon/homophones-en.txt")),
    ("fr", include_str!("../../../assets/lexicon/homophones-fr.txt")),
];

/// For each language, it maps a word to the words that sound like it.
static GROUPS: LazyLock<[HashMap<String, &str>; 2]> = LazyLock::new(|| {
    let with_group =
        |group: &'static str| group.split(' ').map(move |word| (word.to_lowercase(), group));
    TABLES.map(|(_, table)| sentence::lines(table).flat_map(with_group).collect())
});

fn key(word: &str) -> String {
    word.to_lowercase().replace('’', "'")
}

pub fn twins_of(word: &str, language: Option<Language>) -> Vec<&'static str> {
    let word = key(word);
    let table = TABLES.iter().position(|&(code, _)| Some(code) == language.map(Language::code));
    let group = table.and_then(|table| GROUPS[table].get(&word)).copied();
    group.into_iter().flat_map(|group| group.split(' ')).filter(|twin| key(twin) != word).collect()
}

/// Warns of a word that would be dictated bare, and so could be taken for another word.
pub fn warning(
    [cell, hint]: [&str; 2],
    language: Option<Language>,
    borrowing: Borrowing,
) -> Option<String> {
    let word = word_in(cell);
    let twin = *twins_of(word, language).first()?;
    let from_pack = borrowing.loan(word, language).hint.filter(|_| hint.trim().is_empty());
    let has_sentence = speech::is_sentence(&Entry::new(cell, from_pack.unwrap_or(hint)).ok()?)
        || borrowing.sentence(word, language).is_some();
    (!has_sentence).then(|| say!("homophone-warning", word = word, twin = twin))
}

/// Names what went wrong in the tries of one language.
pub struct Diagnosis {
    language: Option<Language>,
    pub sounds: Sounds,
}

impl Diagnosis {
    pub fn new(language: Option<Language>) -> Diagnosis {
        Diagnosis { language, sounds: Sounds::of(language) }
    }

    pub fn slips(&self, typed: &str, word: &str) -> Vec<Slip> {
        if twins_of(word, self.language).into_iter().any(|twin| key(twin) == key(typed)) {
            return vec![Slip::Homophone];
        }
        slips::in_try(typed, word, &self.sounds)
    }
}
