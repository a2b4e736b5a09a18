//! Words that sound alike, which only a sentence can tell apart.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::borrowing::Borrowing;
use super::sentence;
use crate::i18n::say;
use crate::rules::Language;
use crate::words::entry::{Entry, word_in};
use crate::words::speech;

/// A longer list is a dictionary, not something to dictate.
pub const MOST_CHECKED: usize = 500;

static TABLES: [(&str, &str); 2] = [
    ("en", include_str!("../../../assets/lexicon/homophones-en.txt")),
    ("fr", include_str!("../../../assets/lexicon/homophones-fr.txt")),
];

/// For each language, it maps a word to the words that sound like it.
static GROUPS: LazyLock<[HashMap<String, &str>; 2]> = LazyLock::new(|| {
    let with_group =
        |group: &'static str| members(group).map(move |(word, _)| (word.to_lowercase(), group));
    TABLES.map(|(_, table)| sentence::lines(table).flat_map(with_group).collect())
});

fn key(word: &str) -> String {
    word.to_lowercase().replace('’', "'")
}

/// Each word comes with its meaning.
fn members(group: &str) -> impl Iterator<Item = (&str, &str)> {
    group.split(" | ").filter_map(|member| member.split_once(" = "))
}

fn group_of(word: &str, language: Option<Language>) -> &'static str {
    let table = TABLES.iter().position(|&(code, _)| Some(code) == language.map(Language::code));
    table.and_then(|table| GROUPS[table].get(&key(word))).copied().unwrap_or_default()
}

pub fn twins_of(word: &str, language: Option<Language>) -> Vec<&'static str> {
    let all = members(group_of(word, language)).map(|(twin, _)| twin);
    all.filter(|twin| key(twin) != key(word)).collect()
}

/// Returns what each means, if they are twins.
pub fn meanings(words: [&str; 2], language: Option<Language>) -> Option<[&'static str; 2]> {
    let group = group_of(words[0], language);
    let [one, other] = words.map(|word| members(group).find(|(own, _)| key(own) == key(word)));
    Some([one?.1, other.filter(|_| one != other)?.1])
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
