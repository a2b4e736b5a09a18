//! Tells a sentence from a word or a phrase.

/// It begins another spelling of the word above.
pub const OR: &str = "OR ";
const ENDS: [char; 4] = ['.', '!', '?', '…'];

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

/// Three or more words, with commas between them. A few may be short phrases.
pub fn is_run_of_words(line: &str) -> bool {
    let words = || line.split(',').map(str::trim).filter(|word| !word.is_empty());
    let extra = || words().map(|word| word_count(word) - 1).sum::<usize>();
    words().nth(2).is_some() && extra() * 4 <= words().count()
}

pub fn is_number(cell: &str) -> bool {
    !cell.contains(char::is_alphabetic) && cell.contains(|c: char| c.is_ascii_digit())
}
