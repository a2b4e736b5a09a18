//! One word, with all that is known of it.

use std::ops::Range;

use crate::affix::Ending;
use crate::sound::Sound;
use crate::spelling::{self, Spelling};

/// Its letters are small and ASCII, so a place in it counts both bytes and letters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Word {
    pub graphemes: Vec<Grapheme>,
    /// It counts beats from 0.
    pub stress: usize,
    pub prefix: Option<&'static str>,
    pub ending: Option<Ending>,
}

/// The letters that spell one sound.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grapheme {
    pub letters: String,
    pub sound: Sound,
}

impl Grapheme {
    pub(crate) fn new(letters: &str, sound: Sound) -> Grapheme {
        Grapheme { letters: letters.to_owned(), sound }
    }

    /// Returns the letter that is not said, such as the k of `kn`.
    pub fn silent_letter(&self) -> Option<char> {
        match self.sound {
            Sound::Silent => self.letters.chars().next(),
            sound => spelling::of(sound).iter().find(|own| own.letters == self.letters)?.silent,
        }
    }

    pub fn is_double(&self) -> bool {
        matches!(self.letters.as_bytes(), [.., one, other] if one == other && !crate::is_vowel(char::from(*one)))
    }

    pub(crate) fn is_silent_e(&self) -> bool {
        self.sound == Sound::Silent && self.letters == "e"
    }
}

impl From<&Spelling> for Grapheme {
    fn from(spelling: &Spelling) -> Grapheme {
        Grapheme::new(&spelling.letters, spelling.sound)
    }
}

impl Word {
    pub fn letters(&self) -> String {
        self.graphemes.iter().map(|own| own.letters.as_str()).collect()
    }

    pub fn sounds(&self) -> impl DoubleEndedIterator<Item = Sound> {
        self.graphemes.iter().map(|own| own.sound).filter(|&sound| sound != Sound::Silent)
    }

    pub fn beats(&self) -> usize {
        self.sounds().filter(|sound| sound.is_vowel()).count()
    }

    /// Returns where a grapheme's letters stand.
    pub fn place_of(&self, grapheme: usize) -> Range<usize> {
        let start = self.graphemes[..grapheme].iter().map(|own| own.letters.len()).sum();
        start..start + self.graphemes[grapheme].letters.len()
    }

    /// Returns the place of the suffix's first letter.
    pub fn suffix_start(&self) -> Option<usize> {
        Some(self.letters().len() - self.ending.as_ref()?.written.len())
    }

    /// Makes one of two words that a space or a hyphen joins.
    pub fn joined(mut self, sign: char, next: Word) -> Word {
        self.graphemes.push(Grapheme { letters: sign.into(), sound: Sound::Silent });
        self.graphemes.extend(next.graphemes);
        Word { ending: None, ..self }
    }
}
