//! What a list has to teach: its rule, and the part of each word to look at.

use super::entry::Entry;
use super::list::WordList;
use crate::i18n::say;
use crate::rules::groups::{Letters, Sounds};
use crate::rules::pattern::{self, Highlight};

pub struct Lesson {
    /// It is `None` where the list has neither a rule nor a pattern.
    pub rule: Option<String>,
    pub pattern: String,
}

impl Lesson {
    /// Exercises are made from this many of a list's words.
    pub const MOST_WORDS: usize = 40;

    /// A list that states no pattern has one looked for, unless all its words are known to be tricky.
    pub fn of(list: &WordList) -> Lesson {
        let own = &list.list_settings;
        let is_review =
            || (0..list.entries().len()).all(|index| tricky_part(list, index).is_some());
        let pattern = match own.pattern.as_str() {
            "" if is_review() => None,
            "" => pattern::shared(
                list.entries().iter().map(Entry::word),
                &Sounds::of(list.spoken_language()),
            ),
            stated => Some(stated.to_lowercase()),
        };
        let rule = match own.rule.as_str() {
            "" => pattern
                .as_ref()
                .map(|pattern| say!("rule-shared", letters = pattern::in_words(pattern))),
            stated => Some(stated.to_owned()),
        };
        Lesson { rule, pattern: pattern.unwrap_or_default() }
    }

    /// The result is empty for a word that has nothing to point at.
    pub fn highlight(&self, list: &WordList, index: usize) -> Highlight {
        let word = Letters::of(list.entries()[index].word());
        pattern::highlight(&self.pattern, &word)
            .or_else(|| tricky_part(list, index))
            .unwrap_or_default()
    }
}

fn tricky_part(list: &WordList, index: usize) -> Option<Highlight> {
    list.borrowed_sentence(index)?.tricky
}
