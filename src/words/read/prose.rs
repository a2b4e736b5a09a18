//! Tells a sentence from a word or a phrase.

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
