//! Makes text from files and keyboards safe to print and fit to compare.

use std::borrow::Cow;

use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup};

/// Returns one trimmed line in NFC, with single spaces and no control or invisible characters.
pub fn clean(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) && !text.contains("  ") {
        return text.trim_ascii().to_owned();
    }
    let mut cleaned = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        if character == '\u{1b}' && characters.next_if_eq(&'[').is_some() {
            // A terminal colour code: its parameters and final letter are not text either.
            while characters.next_if(|c| ('0'..='?').contains(c)).is_some() {}
            characters.next_if(char::is_ascii_alphabetic);
        } else if character.is_whitespace() {
            if !cleaned.is_empty() && !cleaned.ends_with(' ') {
                cleaned.push(' ');
            }
        } else if !character.is_control() && !is_invisible(character) {
            cleaned.push(character);
        }
    }
    cleaned.truncate(cleaned.trim_end().len());
    match ComposingNormalizerBorrowed::new_nfc().normalize(&cleaned) {
        Cow::Borrowed(_) => cleaned,
        Cow::Owned(composed) => composed,
    }
}

/// Puts each accent after its letter, as a character of its own.
pub fn decomposed(text: &str) -> Cow<'_, str> {
    DecomposingNormalizerBorrowed::new_nfd().normalize(text)
}

pub fn is_combining_mark(character: char) -> bool {
    let category = || CodePointMapData::<GeneralCategory>::new().get(character);
    !character.is_ascii() && GeneralCategoryGroup::Mark.contains(category())
}

/// A name or a title as it is compared.
pub fn folded(text: &str) -> String {
    clean(text).to_lowercase()
}

/// The result is in lower case too.
pub fn unaccented(text: &str) -> String {
    decomposed(&folded(text)).chars().filter(|&character| !is_combining_mark(character)).collect()
}

/// UTF-8, or whatever its byte-order mark says. Anything else keeps at least its ASCII.
pub fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The text line for line, with whatever could steer a terminal spelled out, as `\u{1b}`.
pub fn printable(text: &str) -> String {
    let spell = |character: char| match character {
        '\n' => character.to_string(),
        _ if character.is_control() || is_invisible(character) => {
            character.escape_unicode().to_string()
        }
        _ => character.to_string(),
    };
    text.chars().map(spell).collect()
}

/// Soft hyphens, zero-width spaces, byte-order marks and changes of writing direction.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}'
    )
}

/// Splits text into what goes in one box each: a character with any marks that sit on it.
pub fn clusters(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let next = rest.char_indices().skip(1).find(|&(_, c)| !is_combining_mark(c));
        let (cluster, tail) = rest.split_at(next.map_or(rest.len(), |(at, _)| at));
        rest = tail;
        (!cluster.is_empty()).then_some(cluster)
    })
}

/// Returns at most `limit` characters of `text`, and an ellipsis if it had more.
pub fn excerpt(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// Replaces the phrase in any letter case, except where it is part of a longer word.
pub fn replace_phrase(text: &str, phrase: &str, instead: &str) -> String {
    let length_in = |rest: &str| {
        let mut own = rest.chars();
        let is_same =
            |wanted: char| own.next().is_some_and(|c| c.to_lowercase().eq(wanted.to_lowercase()));
        let is_found =
            phrase.chars().all(is_same) && !own.as_str().starts_with(char::is_alphanumeric);
        is_found.then_some(rest.len() - own.as_str().len()).filter(|&length| length > 0)
    };
    let mut replaced = String::new();
    let mut rest = text;
    while let Some(next) = rest.chars().next() {
        let found = length_in(rest).filter(|_| !replaced.ends_with(char::is_alphanumeric));
        let (passed, later) = rest.split_at(found.unwrap_or(next.len_utf8()));
        replaced += if found.is_some() { instead } else { passed };
        rest = later;
    }
    replaced
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_and_colour_codes_are_dropped() {
        assert_eq!(clean("\u{1b}[1;31mc\u{7}a\u{9b}t\u{202e}\u{1b}[0m\0"), "cat");
    }

    #[test]
    fn spaces_are_single_and_accents_composed() {
        assert_eq!(clean("\u{a0} cafe\u{301}\t\n noir "), "café noir");
    }

    #[test]
    fn a_mark_shares_a_box_with_its_letter() {
        assert_eq!(clusters("до\u{301}м").collect::<Vec<_>>(), ["д", "о\u{301}", "м"]);
    }
}
