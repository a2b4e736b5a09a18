//! Tells a sentence or a title from a word or a phrase.

const ENDS: [char; 4] = ['.', '!', '?', '…'];
/// Any short line that holds one of these may be a title.
const TITLE_WORDS: &[&str] = &[
    "week",
    "unit",
    "lesson",
    "chapter",
    "list",
    "spelling",
    "spellings",
    "words",
    "sentences",
    "vocabulary",
    "vocab",
    "grade",
    "semana",
    "unidad",
    "lección",
    "palabras",
    "semaine",
    "leçon",
    "mots",
    "woche",
    "lektion",
    "lernwörter",
];
/// These begin a title only when a number follows.
const COUNTED: &[&str] = &[
    "year", "term", "autumn", "fall", "winter", "spring", "summer", "set", "group", "level",
    "stage", "phase", "test", "part", "lista", "liste", "période", "dictée", "klasse",
];
const NUMBERS: &[&str] = &[
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
];

pub fn word_count(text: &str) -> usize {
    text.split_whitespace().take(100).count()
}

pub fn is_sentence(text: &str) -> bool {
    let has_stop = text.trim_end_matches(['"', '”', '’', ')', ' ']).ends_with(ENDS);
    word_count(text) >= if has_stop { 3 } else { 6 }
}

/// Whether it reads as the rest of something that began on the line above.
pub fn is_continuation(text: &str) -> bool {
    const JOINING: [&str; 14] = [
        "that", "which", "who", "and", "or", "but", "with", "when", "where", "of", "as", "e.g.",
        "ex:", "example:",
    ];
    let first = text.split_whitespace().next().unwrap_or_default().to_lowercase();
    let words = word_count(text);
    is_sentence(text)
        || text.starts_with('(')
        || words >= 4
        || (words >= 2 && JOINING.contains(&first.as_str()))
}

/// `Week 12`, `Unit 3 spellings` and `[Set B]` are titles, but `Apollo 11` is not.
pub fn is_numbered_title(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    let Some((label, rest)) = text.split_once(' ') else { return false };
    let number = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    let is_number = number.starts_with(|c: char| c.is_ascii_digit())
        || (label.starts_with(char::is_uppercase) && is_among(number, NUMBERS))
        || matches!(number.as_bytes(), [b'A'..=b'H']);
    let is_counted = || is_among(label, COUNTED) || is_among(label, TITLE_WORDS);
    (is_number && is_counted() && word_count(text) <= 8)
        || (text.contains(|c: char| c.is_ascii_digit()) && is_title(text))
}

pub fn is_title(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic());
    text.starts_with(char::is_uppercase)
        && (2..=8).contains(&word_count(text))
        && words.any(|word| is_among(word, TITLE_WORDS))
}

/// Three or more single words, with commas between them.
pub fn is_run_of_words(line: &str) -> bool {
    let words = || line.split(',').map(str::trim).filter(|word| !word.is_empty());
    words().nth(2).is_some() && words().all(|word| !word.contains(' '))
}

pub fn is_number(cell: &str) -> bool {
    !cell.contains(char::is_alphabetic) && cell.contains(|c: char| c.is_ascii_digit())
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.contains(&word.to_lowercase().as_str())
}
