//! Tells a sentence or a title from a word or a phrase.

const ENDS: [char; 4] = ['.', '!', '?', '…'];
const TITLE_WORDS: [&str; 19] = [
    "week",
    "unit",
    "lesson",
    "chapter",
    "list",
    "spelling",
    "spellings",
    "words",
    "vocabulary",
    "vocab",
    "grade",
    "semana",
    "unidad",
    "lección",
    "semaine",
    "leçon",
    "woche",
    "lektion",
    "lernwörter",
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

/// `Week 12` or `Unit 3 spellings`, but not `Apollo 11`.
pub fn is_numbered_title(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) && is_title(text)
}

pub fn is_title(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic());
    text.starts_with(char::is_uppercase)
        && (2..=8).contains(&word_count(text))
        && words.any(|word| TITLE_WORDS.contains(&word.to_lowercase().as_str()))
}
