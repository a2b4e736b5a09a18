//! Judges a draft's rows by the rules that a file's are judged by.

use std::collections::HashSet;

use banana_core::rules::{self, Language};
use banana_core::store::{Draft, Row};
use banana_core::words::{self, Entry, SkipReason, guess_language};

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
        let guess = || guess_language::of_words(verdicts.iter().flatten().map(Entry::word));
        Checked { draft, stated_language, language: stated_language.or_else(guess), verdicts }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.verdicts.iter().flatten()
    }

    pub fn file_of<'a>(&self, entries: impl Iterator<Item = &'a Entry>) -> Vec<u8> {
        words::to_file(
            &Vec::from_iter(entries.map(Entry::cells)),
            self.stated_language,
            &self.draft.list_settings,
        )
    }
}
