//! Looks at what was read, whatever the format, for signs that it is not a list of words.

use banana_core::words::reading::{Collector, Flaw, choices};
use banana_core::words::{Doubt, Entry, Format, ReadOptions, SkipReason};

use crate::column_names;
use crate::marking::Marked;
use crate::prose::{is_number, is_sentence, word_count};
use crate::wordness::fault;

const SAMPLE_WORDS: usize = 500;
const MARKUP: &str = "<>{}[]()*_=#\\/~^@$%`\"";
const SEPARATORS: &str = ",;|:";

pub fn raise(format: Format, marked: &Marked, found: &mut Collector) {
    // A second doubt about the same lines would only bury the one that says how to read them.
    if !is_in_doubt(found) {
        let doubt = shared_flaw(format, found).or_else(|| odd_first_row(format, marked, found));
        found.findings.doubts.extend(doubt);
    }
}

pub fn is_in_doubt(found: &Collector) -> bool {
    found.findings.doubts.iter().any(|doubt| {
        !matches!(doubt, Doubt::Sheets { .. } | Doubt::Encoding(_) | Doubt::UnknownLanguage(_))
    })
}

/// A table of contents, for example, has a header that names no words.
pub fn is_table_of_other_things(marked: &Marked) -> bool {
    let headings = || marked.names.iter().map(String::as_str);
    let names_words =
        |heading| column_names::is_column_name(heading) || column_names::is_language(heading);
    headings().any(|heading| !heading.is_empty()) && !headings().any(names_words)
}

/// Whether it is a page of instructions, as a workbook's first sheet may be.
pub fn is_prose(found: &Collector) -> bool {
    let skipped = found.skipped.iter().filter(|line| line.reason != SkipReason::Duplicate);
    let texts = found.entries.iter().map(Entry::word).chain(skipped.map(|line| line.text));
    let texts = Vec::from_iter(texts.take(SAMPLE_WORDS));
    let is_statement = |text: &&&str| text.starts_with(char::is_uppercase) && word_count(text) > 2;
    found.entries.is_empty() || texts.iter().filter(is_statement).count() * 2 >= texts.len()
}

/// A document has more on its page than the list, so one entry that is no word is enough.
pub fn doubt_strays(found: &mut Collector) {
    let words = || found.entries.iter().map(Entry::word).take(SAMPLE_WORDS);
    let are_single = words().filter(|word| fault(word) == 0.0).count() * 3 > words().count() * 2;
    if let Some(stray) =
        words().find(|word| fault(word) > 0.5).filter(|_| are_single && !is_in_doubt(found))
    {
        found.findings.doubts.push(Doubt::Words(Flaw::Stray, choices::sample(stray)));
    }
}

fn shared_flaw(format: Format, found: &Collector) -> Option<Doubt> {
    let step = found.entries.len().div_ceil(SAMPLE_WORDS).max(1);
    let entries: Vec<&Entry> = found.entries.iter().step_by(step).collect();
    // A line that was too long to be a word is evidence too.
    let too_long = found.skipped.iter().filter(|line| line.reason == SkipReason::TooLong);
    let words: Vec<&str> = entries
        .iter()
        .map(|entry| entry.word())
        .chain(too_long.step_by(step).take(SAMPLE_WORDS).map(|line| line.text))
        .collect();
    // One `C#` or `How are you?` among ordinary words is a word like them.
    let shared = |flaw, thirds: usize, has: &dyn Fn(&str) -> bool| {
        let flawed: Vec<&&str> = words.iter().filter(|word| has(word)).collect();
        let is_many =
            flawed.len() * 3 >= words.len() * thirds && flawed.len() >= words.len().clamp(2, 3);
        is_many.then(|| Doubt::Words(flaw, choices::sample(flawed[0])))
    };
    let of = |flaw, word: &str| Doubt::Words(flaw, choices::sample(word));

    let texts = || entries.iter().flat_map(|entry| entry.cells());
    (texts().find(|text| is_garbled(text)).map(|text| of(Flaw::Garbled, text)))
        .or_else(|| {
            MARKUP.chars().find_map(|sign| shared(Flaw::Markup, 1, &|word| word.contains(sign)))
        })
        .or_else(|| {
            texts()
                .find(|text| ["{{", "</", "[anki:"].iter().any(|sign| text.contains(sign)))
                .map(|text| of(Flaw::Markup, text))
        })
        .or_else(|| shared(Flaw::Sentence, 1, &is_sentence))
        .or_else(|| {
            SEPARATORS
                .chars()
                .find_map(|sign| shared(Flaw::Flattened, 2, &|word| word.contains(sign)))
        })
        .or_else(|| {
            shared(Flaw::Flattened, 3, &|word| word.split(' ').any(is_number))
                .filter(|_| format == Format::Lines)
        })
        .or_else(|| {
            shared(Flaw::Flattened, 2, &has_hint_run_on).filter(|_| format == Format::Lines)
        })
        .or_else(|| {
            is_flattened(format, found).then(|| of(Flaw::Flattened, found.entries[0].word()))
        })
}

/// UTF-8 that was once read as Windows-1252, and saved again so: `cafÃ©`.
fn is_garbled(text: &str) -> bool {
    text.split(['Ã', 'Â'])
        .skip(1)
        .any(|rest| rest.starts_with(|c| ('\u{a1}'..='\u{bf}').contains(&c)))
        || text.contains("â€")
}

/// `cat It purrs` is an example.
fn has_hint_run_on(word: &str) -> bool {
    word.starts_with(char::is_lowercase)
        && word_count(word) > 2
        && word.split(' ').nth(1).is_some_and(|second| second.starts_with(char::is_uppercase))
}

/// A table that is copied from a page comes a cell to a line, or with spaces between its cells.
fn is_flattened(format: Format, found: &Collector) -> bool {
    let words: Vec<&str> = found.entries.iter().take(SAMPLE_WORDS).map(Entry::word).collect();
    if format == Format::Run && words.len() >= 4 {
        return words.iter().filter(|word| word_count(word) >= 3).count() * 3 >= words.len();
    }
    if found.gapped >= 2 && found.gapped * 3 >= found.entries.len() {
        return true;
    }
    if format != Format::Lines || words.len() < 4 {
        return false;
    }
    let takes_turns = words.as_chunks().0.iter().all(|[word, hint]| {
        word_count(word) < word_count(hint)
            && (words.len() >= 6 || hint.starts_with(char::is_uppercase))
    });
    let (word, hint) = column_names::named(words[..3].iter().copied(), &ReadOptions::default());
    let has_header = word.is_some() && hint.is_some() && words[0].starts_with(char::is_uppercase);
    let is_grid = word_count(words[0]) >= 3
        && words.iter().all(|word| word_count(word) == word_count(words[0]));
    takes_turns || has_header || is_grid
}

/// Two capitalised cells above words that have no capitals are likely a header in some other language.
fn odd_first_row(format: Format, marked: &Marked, found: &Collector) -> Option<Doubt> {
    let (first, rest) = found.entries.split_first()?;
    let has_capital = |text: &str| text.starts_with(char::is_uppercase);
    let is_name = |cell: &str| has_capital(cell) && word_count(cell) == 1;
    let is_headless = matches!(format, Format::Table(_)) && marked.names.is_empty();
    (is_headless
        && rest.len() >= 2
        && first.cells().into_iter().all(is_name)
        && !rest.iter().any(|entry| has_capital(entry.word())))
    .then(|| Doubt::FirstRow(choices::sample(first.word())))
}

/// Excel makes a truth value of `wahr` or `vrai`, and the file keeps only that.
pub fn doubt_truth_values(found: &mut Collector) {
    let is_value = |cell: &&str| matches!(*cell, "true" | "false");
    let value = found.entries.iter().flat_map(Entry::cells).find(is_value);
    found.findings.doubts.extend(value.map(|cell| Doubt::TruthValue(cell.to_owned())));
}
