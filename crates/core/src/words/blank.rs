//! Keeps a hint from giving its answer away.

use std::ops::Range;

use super::lexicon::inflection::Base;
use crate::rules::{Accents, Key};
use crate::text::is_combining_mark;

const BLANK: &str = "___";
const SHORTEST_TELLING: usize = 3;
/// Alone, these tell nothing of a phrase that has them. Shorter words are passed over too.
const LITTLE_WORDS: &str = "the and for with from are was you who what how that this not its his her \
    los las una uno del con por que les une des aux est der die das ein eine den dem und ist";

/// A run of letters and digits.
struct Word {
    place: Range<usize>,
    /// They are in lower case and have no accents.
    letters: String,
    has_capital: bool,
}

/// The hint with `___` for the answer, for each telling word of it, and for their plain
/// inflections, which keep their endings. A longer word that only holds the answer is left alone.
pub fn answer_out_of(hint: &str, answer: &str) -> String {
    replace_word(hint, answer, BLANK)
}

/// Hides a word that will be asked at another time. Its gap is not to be taken for the answer's.
pub fn other_word_out_of(hint: &str, word: &str) -> String {
    replace_word(hint, word, "…")
}

/// Puts `___` for the answer inside any longer word, where it could be copied.
pub fn letters_out_of(hint: &str, answer: &str) -> String {
    let answer = String::from_iter(words(answer).into_iter().map(|word| word.letters));
    if answer.chars().count() < SHORTEST_TELLING {
        return hint.to_owned();
    }
    let mut shown = String::new();
    let mut copied = 0;
    for word in words(hint) {
        for (at, _) in word.letters.match_indices(&answer) {
            let place_of = |at: usize| match word.letters[at..].chars().count() {
                0 => word.place.end,
                letters => start_of_ending(hint, &word, letters),
            };
            shown.extend([&hint[copied..place_of(at)], BLANK]);
            copied = place_of(at + answer.len());
        }
    }
    shown + &hint[copied..]
}

fn replace_word(hint: &str, answer: &str, gap: &str) -> String {
    let answer = words(answer);
    let hint_words = words(hint);
    let mut telling: Vec<&Word> = answer
        .iter()
        .filter(|word| !is_little(word) && word.letters.chars().count() >= SHORTEST_TELLING)
        .collect();
    if telling.is_empty() {
        // As in "el té" and "to go".
        telling.extend(answer.last().filter(|word| answer.len() == 2 && !is_little(word)));
    }

    let mut shown = String::new();
    let mut copied = 0;
    let mut rest = &hint_words[..];
    while let [first, ..] = rest {
        let single = || telling.iter().find_map(|word| related_ending(word, first));
        let found = whole_answer(&answer, rest, hint).or_else(|| Some((1, single()?)));
        if let Some((count, ending)) = found {
            shown += &hint[copied..first.place.start];
            shown += gap;
            copied = start_of_ending(hint, &rest[count - 1], ending);
        }
        rest = &rest[found.map_or(1, |(count, _)| count)..];
    }
    shown + &hint[copied..]
}

fn words(text: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    for (at, character) in text.char_indices() {
        let end = at + character.len_utf8();
        let letter = Key::revealing(character, Accents::Folded).map_or(character, Key::letter);
        // The capital of ı is I, which has already been folded to i, so ı must match that.
        let letter = if letter == 'ı' { 'i' } else { letter };
        match words.last_mut().filter(|word| word.place.end == at) {
            Some(word) if is_combining_mark(character) => word.place.end = end,
            _ if !character.is_alphanumeric() || character == 'ʼ' => {}
            Some(word) => {
                word.place.end = end;
                word.letters.push(letter);
            }
            None => words.push(Word {
                place: at..end,
                letters: letter.into(),
                has_capital: character.is_uppercase(),
            }),
        }
    }
    words
}

/// How many of the hint's next words spell the whole answer, however it is hyphenated or run
/// together, and how many letters of ending they add.
fn whole_answer(answer: &[Word], next: &[Word], hint: &str) -> Option<(usize, usize)> {
    let letters: String = answer.iter().map(|word| word.letters.as_str()).collect();
    let base = Base { letters: &letters, has_capital: answer.last()?.has_capital };
    let breaks: Vec<usize> = answer
        .iter()
        .scan(0, |length, word| {
            *length += word.letters.len();
            Some(*length)
        })
        .collect();
    let mut spelled = String::new();
    for (index, word) in next.iter().enumerate() {
        spelled += &word.letters;
        if let Some(ending) = base.ending_of(&spelled) {
            return Some((index + 1, ending.chars().count()));
        }
        // "is land" is not "island".
        let is_joined = hint[word.place.end..].starts_with(['-', '‐', '‑', '\'', '’']);
        if !letters.starts_with(&spelled) || !(is_joined || breaks.contains(&spelled.len())) {
            break;
        }
    }
    None
}

/// The length of the ending that `word` has, if it is a form of `answer` or `answer` is one of it.
fn related_ending(answer: &Word, word: &Word) -> Option<usize> {
    let base = Base { letters: &answer.letters, has_capital: answer.has_capital };
    let reverse = Base { letters: &word.letters, has_capital: false }.ending_of(&answer.letters);
    // Not "er" or "est": butter has nothing to do with "but".
    let is_root = matches!(reverse, Some("s" | "es" | "ed" | "ing")) && !is_little(word);
    base.ending_of(&word.letters).map(|ending| ending.chars().count()).or(is_root.then_some(0))
}

fn is_little(word: &Word) -> bool {
    LITTLE_WORDS.split(' ').any(|little| little == word.letters)
}

fn start_of_ending(hint: &str, word: &Word, letters: usize) -> usize {
    let starts =
        hint[word.place.clone()].char_indices().rev().filter(|&(_, c)| !is_combining_mark(c));
    starts.take(letters).last().map_or(word.place.end, |(at, _)| word.place.start + at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_and_its_plain_inflections_are_blanked() {
        for (word, hint, shown) in [
            ("cat", "A CAT among cats, at a cat's pace", "A ___ among ___s, at a ___'s pace"),
            ("café", "Au Cafe", "Au ___"),
            ("on", "Not off but on, once", "Not off but ___, once"),
            ("box", "Boxes, boxed", "___es, ___ed"),
            ("run", "A runner is running", "A ___er is ___ing"),
            ("bake", "Baked by baking", "___d by ___ing"),
            ("baby", "Babies cry", "___es cry"),
            ("leaf", "Leaves fall", "___es fall"),
            ("shoes", "More than one shoe", "More than one ___"),
            ("Baum", "Viele Bäume", "Viele ___e"),
            ("gâteau", "Des gâteaux", "Des ___x"),
            ("дом", "Два до\u{301}ма", "Два ___а"),
        ] {
            assert_eq!(answer_out_of(hint, word), shown);
        }
    }

    #[test]
    fn a_phrase_is_blanked_however_it_is_joined_and_word_by_word() {
        for (word, hint, shown) in [
            ("ice cream", "Ice-cream, icecream, ice creams", "___, ___, ___s"),
            ("ice-cream", "Ice cream is cold", "___ is cold"),
            ("email", "An e-mail", "An ___"),
            ("el chocolate", "chocolate", "___"),
            ("el té", "El te de la tarde, o té", "___ de la tarde, o ___"),
            ("l'hôpital", "Un hopital", "Un ___"),
            ("the polar bear", "The white bear", "The white ___"),
            ("Who is it?", "Ask: who is it, if it is dark", "Ask: ___, if it is dark"),
        ] {
            assert_eq!(answer_out_of(hint, word), shown);
        }
    }

    #[test]
    fn a_word_that_is_to_be_spelled_cannot_be_copied_out_of_a_longer_one() {
        for (word, hint, shown) in [
            ("necessary", "Not UNNECESSARY", "Not UN___"),
            ("appear", "It disappeared, and reappears", "It dis___ed, and re___s"),
            ("café", "Une cafe\u{301}te\u{301}ria", "Une ___te\u{301}ria"),
            ("on", "Once upon a time", "Once upon a time"),
        ] {
            assert_eq!(letters_out_of(hint, word), shown);
        }
    }

    #[test]
    fn a_word_that_only_holds_the_answer_is_left_alone() {
        for (word, hint) in [
            ("ant", "An important insect with antennae"),
            ("cat", "Catch it, cater for it, educate it"),
            ("car", "Take care, and a card, caring for the carpet"),
            ("hat", "That is what I hate"),
            ("a", "As an article"),
            ("island", "It is land"),
            ("butter", "Yellow, but soft"),
            ("herring", "Her fish"),
        ] {
            assert_eq!(answer_out_of(hint, word), hint);
        }
    }
}
