//! The letters that a list is about, written as teachers write them: `ai -ay un- a_e`.
//!
//! `_` stands for any consonant and `=` for any double one.

use super::groups::{Letters, Sounds, bare, is_vowel};
use super::marking::to_be_written;
use crate::text;

/// Says of each letter of a word whether it is to stand out.
pub type Highlight = Vec<bool>;

const FEWEST_WORDS: usize = 3;
/// This many words are enough to find a pattern, however long the list is.
const SAMPLE: usize = 40;
const LONGEST_AFFIX: usize = 5;

/// The first place of its longest piece that the word has.
pub fn highlight(pattern: &str, word: &Letters) -> Option<Highlight> {
    let first_place = |piece| (0..word.0.len()).find_map(|start| places_of(piece, word, start));
    let places = pattern.split_whitespace().rev().filter_map(first_place).max_by_key(Vec::len)?;
    Some((0..word.0.len()).map(|at| places.contains(&at)).collect())
}

fn places_of(piece: &str, word: &Letters, start: usize) -> Option<Vec<usize>> {
    let mut places = Vec::new();
    let mut at = start;
    for sign in bare(piece).chars() {
        let letter = *word.0.get(at)?;
        match sign {
            '_' if !is_vowel(letter) => {}
            '=' if word.0.get(at + 1) == Some(&letter) && !is_vowel(letter) => {
                places.extend([at, at + 1]);
                at += 1;
            }
            _ if sign == letter => places.push(at),
            _ => return None,
        }
        at += 1;
    }
    let is_anchored = bare(piece) != piece;
    let is_astray =
        (piece.starts_with('-') && at < word.0.len()) || (piece.ends_with('-') && start > 0);
    (!is_anchored || !is_astray).then_some(places)
}

/// Returns one piece that seven words in ten have, or else two that sound alike and cover nine in ten.
pub fn shared<'a>(words: impl Iterator<Item = &'a str>, sounds: &Sounds) -> Option<String> {
    let words = Vec::from_iter(words.take(SAMPLE).map(Letters::of));
    let pieces = Vec::from_iter(words.iter().map(|word| pieces_of(word, sounds)));
    let count = |wanted: &[&String]| {
        pieces.iter().filter(|own| wanted.iter().any(|&piece| own.contains(piece))).count()
    };
    let is_enough =
        |count: usize, tenths: usize| count >= FEWEST_WORDS && count * 10 >= words.len() * tenths;
    let mut all = Vec::from_iter(pieces.iter().flatten());
    all.sort_by_cached_key(|&piece| piece);
    all.dedup();
    let common = Vec::from_iter(all.into_iter().filter(|&piece| count(&[piece]) > 1));

    let single = common.iter().filter(|&&piece| is_enough(count(&[piece]), 7));
    let single = single.max_by_key(|&&piece| (count(&[piece]), bare(piece).len(), piece.len()));
    let pairs = common.iter().flat_map(|&one| common.iter().map(move |&other| [one, other]));
    let pair = || {
        let alike = pairs.filter(|[one, other]| one < other && sounds.sound_alike(one, other));
        alike.filter(|pair| is_enough(count(pair), 9)).max_by_key(|pair| count(pair))
    };
    single
        .map(|&piece| piece.clone())
        .or_else(|| pair().map(|[one, other]| format!("{one} {other}")))
}

fn pieces_of(word: &Letters, sounds: &Sounds) -> Vec<String> {
    let count = word.0.len();
    let groups = sounds.groups(word).into_iter().filter(|place| place.len() > 1);
    let lengths = || 2..count.min(LONGEST_AFFIX + 1);
    let mut pieces = Vec::from_iter(groups.map(|place| word.text(place)));
    pieces.extend(lengths().map(|length| format!("-{}", word.text(count - length..count))));
    pieces.extend(lengths().map(|length| format!("{}-", word.text(0..length))));
    if let [.., before, vowel, consonant, 'e'] = word.0[..]
        && sounds.is_english
        && [before, vowel, consonant].map(is_vowel) == [false, true, false]
    {
        pieces.push(format!("-{vowel}_e"));
    }
    pieces
        .retain(|piece| bare(piece).chars().all(|letter| letter.is_alphabetic() || letter == '_'));
    pieces
}

/// The word as it is written, in runs that stand out or do not.
pub fn runs(word: &str, highlight: &[bool]) -> Vec<(String, bool)> {
    let mut marks = to_be_written(word).into_iter().zip(highlight.iter().copied()).peekable();
    let mut runs: Vec<(String, bool)> = Vec::new();
    for letter in text::clusters(word) {
        let is_on = marks.next_if(|&(own, _)| own == letter).is_some_and(|(_, is_on)| is_on);
        match runs.last_mut().filter(|(_, was_on)| *was_on == is_on) {
            Some((run, _)) => run.push_str(letter),
            None => runs.push((letter.to_owned(), is_on)),
        }
    }
    runs
}

/// Writes a pattern as a child is shown it.
pub fn in_words(pattern: &str) -> String {
    Vec::from_iter(pattern.split_whitespace().map(|piece| bare(piece).replace('_', "-"))).join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Language;

    #[test]
    fn a_pattern_is_found_where_it_may_stand() {
        for (pattern, word, expected) in [
            ("ai -ay", "Rain", ".^^."),
            ("ai -ay", "crayon", ""),
            ("un-", "bun", ""),
            ("a_e", "snake", "..^.^"),
            ("=ing", "running", "..^^^^^"),
            ("ei eigh", "weigh", ".^^^^"),
            ("-", "ice-cold", "...^...."),
        ] {
            let marks = highlight(pattern, &Letters::of(word)).unwrap_or_default();
            assert_eq!(
                String::from_iter(marks.into_iter().map(|is_on| if is_on { '^' } else { '.' })),
                expected,
                "{word}"
            );
        }
    }

    #[test]
    fn a_list_s_pattern_is_found_only_where_it_has_one() {
        for (words, expected) in [
            ("station fiction motion section because", Some("-tion")),
            ("night lighter high sighing", Some("igh")),
            ("rain paid wait day play say", Some("ai ay")),
            ("cake made snake gate", Some("-a_e")),
            ("unhappy unlock unfair untie", Some("un-")),
            ("because friend people school water", None),
            ("rain pain", None),
        ] {
            let found = shared(words.split(' '), &Sounds::of(Language::named("en")));
            assert_eq!(found.as_deref(), expected, "{words}");
        }
    }
}
