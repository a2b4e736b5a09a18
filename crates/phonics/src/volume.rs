//! Words as they are stored: a line each, with no more than cannot be worked out.
//!
//! A line begins with a digit for how many letters it shares with the word before, and then has the
//! rest of the word. After a space, each character picks one of the spellings that could stand next,
//! and any that are left off pick the first. `^`, `<` and `>` then give the stress, the prefix and
//! the suffix. A regular word such as `hopping` has no line, and is made from its base.

use std::collections::{BTreeMap, HashMap};

use crate::affix::{Ending, PREFIXES, SUFFIXES, Suffix};
use crate::spelling::{self, Spelling};
use crate::word::{Grapheme, Word};

pub const VOLUMES: usize = 8;
/// This stands for the entry of a word that is made from its base, in a volume that must name it.
pub(crate) const REGULAR: &str = "+";
const RADIX: u32 = 36;

#[derive(Default)]
pub struct Volume(pub(crate) HashMap<String, String>);

/// A word is in the same volume as its base. Each has words from all through the alphabet, so
/// asking for one says next to nothing about a list.
pub fn volume_of(word: &str) -> usize {
    word.bytes().take(2).fold(0, |sum, letter| sum * 3 + usize::from(letter)) % VOLUMES
}

fn digit(number: usize) -> char {
    char::from_digit(number as u32, RADIX).expect("no table is that long")
}

fn number(digit: char) -> Option<usize> {
    Some(digit.to_digit(RADIX)? as usize)
}

pub(crate) fn entry(
    spellings: &[&'static Spelling],
    stress: usize,
    prefix: Option<&str>,
    suffix: Option<&Suffix>,
) -> String {
    let mut rest = &String::from_iter(spellings.iter().map(|own| &*own.letters))[..];
    let picks = spellings.iter().map(|&own| {
        let pick = spelling::opening(rest).position(|other| std::ptr::eq(own, other));
        rest = &rest[own.letters.len()..];
        digit(pick.expect("it was chosen from these"))
    });
    let mut entry = String::from_iter(picks).trim_end_matches('0').to_owned();
    let marks = [
        ('^', Some(stress).filter(|&beat| beat > 0)),
        ('<', PREFIXES.iter().position(|&own| Some(own) == prefix)),
        ('>', SUFFIXES.iter().position(|own| Some(own) == suffix)),
    ];
    entry.extend(marks.into_iter().filter_map(|(mark, at)| Some([mark, digit(at?)])).flatten());
    entry
}

impl Volume {
    /// A line that is damaged is passed over.
    pub fn read(text: &str) -> Volume {
        let mut word = String::new();
        let entries = text.lines().filter(|line| line.is_ascii()).filter_map(|line| {
            let (own, entry) = line.split_once(' ').unwrap_or((line, ""));
            word.truncate(number(own.chars().next()?)?);
            word += &own[1..];
            Some((word.clone(), entry.to_owned()))
        });
        Volume(entries.collect())
    }

    pub fn write(&self) -> String {
        let (mut text, mut before) = (String::new(), "");
        for (word, entry) in BTreeMap::from_iter(&self.0) {
            let shared =
                word.bytes().zip(before.bytes()).take_while(|(one, other)| one == other).count();
            text += format!("{}{} {entry}", digit(shared), &word[shared..]).trim_end();
            text.push('\n');
            before = word;
        }
        text
    }

    pub fn names(&self, word: &str) -> bool {
        self.0.contains_key(word)
    }

    /// `word` is in small ASCII letters.
    pub fn look_up(&self, word: &str) -> Option<Word> {
        let Some(entry) = self.0.get(word).filter(|entry| *entry != REGULAR) else {
            let mut regular = SUFFIXES.iter().filter(|suffix| suffix.keeps_sounds());
            return regular.find_map(|suffix| {
                let (base, ending) = self.base_of(word, suffix)?;
                base.with(ending)
            });
        };
        let mark = |sign: char| number(entry.split_once(sign)?.1.chars().next()?);
        let mut picks = entry.chars().map_while(number).fuse();
        let (mut graphemes, mut rest) = (Vec::new(), word);
        while !rest.is_empty() {
            let spelling = spelling::opening(rest).nth(picks.next().unwrap_or(0))?;
            rest = &rest[spelling.letters.len()..];
            graphemes.push(Grapheme::from(spelling));
        }
        let suffix = mark('>').and_then(|at| SUFFIXES.get(at));
        Some(Word {
            graphemes,
            stress: mark('^').unwrap_or(0),
            prefix: mark('<').and_then(|at| PREFIXES.get(at).copied()),
            ending: suffix.and_then(|suffix| Some(self.base_of(word, suffix)?.1)),
        })
    }

    pub(crate) fn bases_of<'a>(
        &'a self,
        word: &'a str,
        suffix: &'static Suffix,
    ) -> impl Iterator<Item = (Word, Ending)> + 'a {
        let bases = suffix.bases_of(word).into_iter().filter(|base| base.len() <= word.len());
        bases.filter_map(move |base| {
            let base = self.look_up(&base)?;
            let is_plural = base.ending.as_ref().is_some_and(|own| own.suffix.letters == "s");
            let ending = base.ending_for(suffix);
            (ending.word() == word && (!is_plural || suffix.letters == "'"))
                .then_some((base, ending))
        })
    }

    fn base_of(&self, word: &str, suffix: &'static Suffix) -> Option<(Word, Ending)> {
        self.bases_of(word, suffix).next()
    }
}
