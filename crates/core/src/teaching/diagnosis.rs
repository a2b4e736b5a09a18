//! What went wrong in a try: by its word's sounds where those are known, and otherwise by its letters.

use super::naming::Reading;
use super::tips::Tip;
use crate::rules::groups::{Letters, Sounds};
use crate::rules::pattern::{self, Highlight};
use crate::rules::{Language, Slip, slips};
use crate::words::{homophones, sounds};

pub struct Diagnosis {
    language: Option<Language>,
    groups: Sounds,
}

/// It tells a teacher what to teach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hearing {
    /// The child heard every sound, and has to learn which spelling to choose.
    SoundsRight,
    /// The child has to listen more closely.
    SoundsWrong,
}

impl Diagnosis {
    pub fn new(language: Option<Language>) -> Diagnosis {
        Diagnosis { language, groups: Sounds::of(language) }
    }

    fn reading(&self, typed: &str, word: &str) -> Option<Reading> {
        let typed =
            Some(typed.trim().to_lowercase().replace('’', "'")).filter(|typed| typed.is_ascii())?;
        Some(Reading::new(&typed, sounds::of(word, self.language)?))
    }

    /// Returns one slip at least, in the order of the word. `typed` is known to be wrong.
    pub fn slips(&self, typed: &str, word: &str) -> Vec<Slip> {
        if homophones::meanings([typed, word], self.language).is_some() {
            return vec![Slip::Homophone];
        }
        let Some(reading) = self.reading(typed, word) else {
            return slips::in_try(typed, word, &self.groups);
        };
        match Vec::from_iter(reading.slips().into_iter().map(|(slip, _)| slip)) {
            _ if reading.pairs.is_empty() => vec![Slip::Capital],
            named if named.is_empty() => vec![Slip::TooFar],
            named => named,
        }
    }

    /// Returns `None` where the word's sounds are not known.
    pub fn hearing(&self, typed: &str, word: &str) -> Option<Hearing> {
        let is_twin = homophones::meanings([typed, word], self.language).is_some();
        let is_right = is_twin || self.reading(typed, word)?.comparison.sounds_right();
        Some(if is_right { Hearing::SoundsRight } else { Hearing::SoundsWrong })
    }

    /// Every wrong try has one.
    pub fn tip(&self, typed: &str, word: &str) -> Tip {
        if let Some([written, wanted]) = homophones::meanings([typed, word], self.language) {
            return Tip::of_twins(typed, written, wanted);
        }
        let by_sound = self.reading(typed, word).and_then(|reading| Tip::of_reading(&reading));
        by_sound.unwrap_or_else(|| Tip::of_slip(&self.slips(typed, word)[0]))
    }

    /// Returns the groups of the word that `typed` has wrong.
    pub fn highlight(&self, typed: &str, word: &str) -> Highlight {
        let Some(Reading { word, groups, pairs, .. }) = self.reading(typed, word) else {
            return slips::highlight(typed, word, &self.groups);
        };
        let wrong = pairs.iter().filter(|pair| !pair.wanted.is_empty());
        let places = Vec::from_iter(wrong.flat_map(|pair| &groups[pair.at].places));
        (0..word.letters().len()).map(|at| places.contains(&&at)).collect()
    }

    /// Whether the slip could be made in this word. It is `false` for those that could be made in any.
    pub fn could_be_in(&self, slip: &Slip, word: &str) -> bool {
        let known = sounds::of(word, self.language).unwrap_or_default();
        match slip {
            Slip::Group { wanted, .. } | Slip::LeftOut(wanted) => {
                known.groups().iter().any(|group| group.letters == *wanted)
            }
            Slip::Silent(letter) => {
                known.graphemes.iter().any(|own| own.silent_letter() == Some(*letter))
            }
            _ => pattern::highlight(&slip.pattern(), &Letters::of(word)).is_some(),
        }
    }
}
