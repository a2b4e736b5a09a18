//! The order of the keys on a keyboard.

use crate::rules::Key;

/// The commonest keyboards for Latin, Greek and Cyrillic letters.
const ROWS: [&str; 9] = [
    "qwertyuiop",
    "asdfghjkl",
    "zxcvbnm",
    "ερτυθιοπ",
    "ασδφγηξκλ",
    "ζχψωβνμ",
    "йцукенгшщзхъ",
    "фывапролджэё",
    "ячсмитьбю",
];
const FURTHER_ROW: usize = 10;

/// Keys that those keyboards lack follow in rows of their own.
pub fn rows(keys: &[Key]) -> Vec<Vec<Key>> {
    let key_for = |letter| keys.iter().copied().find(|key| key.letter() == letter);
    let mut rows: Vec<Vec<Key>> =
        ROWS.iter().map(|row| row.chars().filter_map(key_for).collect()).collect();
    rows.retain(|row| !row.is_empty());
    let further: Vec<Key> = keys
        .iter()
        .copied()
        .filter(|key| !ROWS.iter().any(|row| row.contains(key.letter())))
        .collect();
    rows.extend(further.chunks(FURTHER_ROW).map(<[Key]>::to_vec));
    rows
}
