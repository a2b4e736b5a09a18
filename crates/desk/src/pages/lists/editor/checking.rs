//! Judges a draft's rows by the rules that a file's are judged by.

use std::collections::HashSet;

use banana_core::rules::{self, Language};
use banana_core::store::{Draft, Row};
use banana_core::words::{self, Entry, ListSettings, SkipReason, guess_language};

use crate::dictionary;

pub struct Checked<'a> {
    pub draft: &'a Draft,
    /// Each row has its entry, or why it is left out.
    pub verdicts: Vec<Result<Entry, SkipReason>>,
    pub stated_language: Option<Language>,
    /// It is the stated one, or else the one that the words seem to be in.
    pub language: Option<Language>,
}

pub fn verdicts<'a>(
    rows: impl IntoIterator<Item = &'a Row>,
    language: Option<Language>,
) -> Vec<Result<Entry, SkipReason>> {
    let mut seen = HashSet::new();
    let verdict = |row: &Row| {
        row.aside.map_or(Ok(()), |aside| Err(aside.reason()))?;
        let entry = Entry::new(&row.word, &row.hint)?;
        seen.insert(rules::lower_case(entry.word(), language))
            .then_some(entry)
            .ok_or(SkipReason::Duplicate)
    };
    rows.into_iter().map(verdict).collect()
}

impl Checked<'_> {
    pub fn new(draft: &Draft) -> Checked<'_> {
        let stated_language = draft.language.as_deref().and_then(Language::named);
        let verdicts = verdicts(&draft.rows, stated_language);
        let words = || verdicts.iter().flatten().map(Entry::word);
        let guess = || {
            guess_language::of_words(words())
                .or_else(|| dictionary::are_english(words()).then_some(Language::ENGLISH))
        };
        Checked { draft, stated_language, language: stated_language.or_else(guess), verdicts }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.verdicts.iter().flatten()
    }

    /// The file states the language unless the game would guess the same from these words alone.
    pub fn file_of(&self, entries: &[Entry], settings: &ListSettings) -> Vec<u8> {
        let guess = guess_language::of_words(entries.iter().map(Entry::word));
        let language = self.stated_language.or(self.language.filter(|&own| Some(own) != guess));
        words::to_file(&Vec::from_iter(entries.iter().map(Entry::cells)), language, settings)
    }
}
