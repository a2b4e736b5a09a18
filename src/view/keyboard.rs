//! The order of the keys on a keyboard.

use banana_core::rules::Language;

/// Only the languages whose keyboards differ from the English one are here.
const LATIN: [(&str, [&str; 3]); 7] = [
    ("fr", ["azertyuiop", "qsdfghjklm", "wxcvbn"]),
    ("de", ["qwertzuiopü", "asdfghjklöä", "yxcvbnmß"]),
    ("cs hr hu sk sl", ["qwertzuiop", "asdfghjkl", "yxcvbnm"]),
    ("es eu gl", ["qwertyuiop", "asdfghjklñ", "zxcvbnm"]),
    ("fi sv", ["qwertyuiopå", "asdfghjklöä", "zxcvbnm"]),
    ("da", ["qwertyuiopå", "asdfghjklæø", "zxcvbnm"]),
    ("no", ["qwertyuiopå", "asdfghjkløæ", "zxcvbnm"]),
];
const ENGLISH: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const GREEK_AND_CYRILLIC: [&str; 6] =
    ["ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ", "йцукенгшщзхъ", "фывапролджэё", "ячсмитьбю"];
const FURTHER_ROW: usize = 10;

/// Returns the places among `letters` of each row's keys. Those that the keyboard lacks follow the rest.
pub fn rows(letters: &[char], language: Option<Language>) -> Vec<Vec<usize>> {
    let code = language.map_or("en", Language::code);
    let own = LATIN.iter().find(|(codes, _)| codes.split(' ').any(|own| own == code));
    let known = own.map_or(ENGLISH, |&(_, rows)| rows).into_iter().chain(GREEK_AND_CYRILLIC);
    let place_of = |letter| letters.iter().position(|&own| own == letter);
    let mut rows: Vec<Vec<usize>> =
        known.map(|row| row.chars().filter_map(place_of).collect()).collect();
    rows.retain(|row| !row.is_empty());
    let placed = rows.concat();
    let further = Vec::from_iter((0..letters.len()).filter(|place| !placed.contains(place)));
    match rows.last_mut().filter(|last| last.len() + further.len() <= FURTHER_ROW) {
        Some(last) => last.extend(further),
        None => rows.extend(further.chunks(FURTHER_ROW).map(<[usize]>::to_vec)),
    }
    rows
}
