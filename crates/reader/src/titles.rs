//! Tells what stands among a list's words and is none of them: a title, a date or a rule.

use crate::prose::word_count;

/// Any short line that holds one of these may be a title.
const TITLE_WORDS: &str = "week unit lesson chapter list spelling spellings words sentences \
    vocabulary vocab grade semana unidad lección palabras semaine leçon mots woche lektion lernwörter";
/// These begin a title only when a number follows.
const COUNTED: &str = "wk year term autumn fall winter spring summer set group level stage phase \
    test part lista liste période dictée klasse";
const NUMBERS: &str = "one two three four five six seven eight nine ten eleven twelve";
/// Beside a day or a number, these say when the words are due, or which page this is.
const DUE: &str =
    "test tested due given date page w wc wb prueba examen página contrôle diktat seite";
const DAYS: &str = "monday tuesday wednesday thursday friday lunes martes miércoles jueves viernes \
    lundi mardi mercredi jeudi vendredi montag dienstag mittwoch donnerstag freitag";
const MONTHS: &str = "jan january feb february mar march apr april may jun june jul july aug \
    august sep sept september oct october nov november dec december";

/// `Week 12`, `Unit 3 spellings` and `[Set B]` are titles, but `Apollo 11` is not.
pub fn is_numbered(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    let Some((label, rest)) = text.split_once(' ') else { return false };
    let number = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    let is_number = number.starts_with(|c: char| c.is_ascii_digit())
        || (label.starts_with(char::is_uppercase) && has_any(number, NUMBERS))
        || matches!(number.as_bytes(), [b'A'..=b'H']);
    // `Test: 7th Sept` has a day, and no number of its own.
    let is_dated = || {
        label.ends_with(':')
            || rest
                .split(' ')
                .nth(1)
                .is_some_and(|next| has_any(label, DUE) && has_any(next, MONTHS))
    };
    let is_counted = || (has_any(label, COUNTED) || has_any(label, TITLE_WORDS)) && !is_dated();
    (is_number && is_counted() && word_count(text) <= 12) || (has_digit(text) && is_title(text))
}

pub fn is_title(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
        && (2..=8).contains(&word_count(text))
        && has_any(text, TITLE_WORDS)
}

/// `Term` and `Part of Speech` look like the heading of a column, and `It purrs` does not.
pub fn is_column_heading(cell: &str) -> bool {
    let last = cell.rsplit(' ').next().unwrap_or_default();
    cell.split(' ').count() <= 3
        && !cell.starts_with(char::is_lowercase)
        && !last.starts_with(char::is_lowercase)
}

/// `Test on Friday`, `7th Sept` and a web address are no words, wherever they stand.
pub fn is_note(text: &str) -> bool {
    let is_dated = || has_digit(text) && (has_any(text, MONTHS) || has_any(text, DAYS));
    let is_due = || has_any(text, DUE) && (has_digit(text) || has_any(text, DAYS));
    ["www.", "://", "© "].iter().any(|sign| text.contains(sign))
        || (text.contains(' ') && (is_dated() || is_due()))
}

/// It is asked of what comes between a heading and its words. `Statue of Liberty` is no rule.
pub fn is_rule(text: &str) -> bool {
    let names_letters =
        text.split(' ').any(|word| word.len() > 1 && word.starts_with(['-', '–', '/', '‘', '“']));
    let is_statement = word_count(text) > 2 && !is_column_heading(text) && !text.ends_with('?');
    text.starts_with(char::is_uppercase) && (names_letters || is_statement || is_title(text))
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

fn has_any(text: &str, words: &str) -> bool {
    let own = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).take(20);
    own.map(str::to_lowercase).any(|own| words.split(' ').any(|word| word == own))
}
