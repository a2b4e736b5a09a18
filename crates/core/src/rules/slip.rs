//! A kind of spelling mistake: its name for a teacher, and its tip for a child.

use std::fmt;

use super::groups::{Letters, Sounds};
use super::pattern;
use crate::i18n::say;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slip {
    /// One group of letters was written for another. `a_e` is a vowel with a silent e.
    Group {
        written: String,
        wanted: String,
    },
    LeftOut(String),
    Extra(String),
    Undoubled,
    Doubled,
    Silent(char),
    Ending(Ending),
    Swapped,
    Accent,
    Apostrophe,
    /// The slip is in a space or a hyphen.
    Join,
    Capital,
    Homophone,
    /// No few slips would explain it.
    TooFar,
}

/// The English rules for adding one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Ending {
    Double,
    DropE,
    YToI,
    Past,
}

impl Slip {
    /// Returns `None` where the marks say all that can be said.
    pub fn tip(&self) -> Option<String> {
        self.tip_with(pattern::in_words)
    }

    /// A voice is given the letters one by one, or it would read them as a word.
    pub fn spoken_tip(&self) -> Option<String> {
        self.tip_with(|group| {
            let letters =
                group.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_uppercase().to_string());
            Vec::from_iter(letters).join(", ")
        })
    }

    fn tip_with(&self, name: impl Fn(&str) -> String) -> Option<String> {
        Some(match self {
            Slip::Group { written, wanted } => {
                say!("tip-group", wanted = name(wanted), written = name(written))
            }
            Slip::Undoubled => say!("tip-undoubled"),
            Slip::Doubled => say!("tip-doubled"),
            Slip::Silent(letter) => say!("tip-silent", letter = name(&letter.to_string())),
            Slip::Ending(Ending::Double) => say!("tip-ending-double"),
            Slip::Ending(Ending::DropE) => say!("tip-ending-drop-e"),
            Slip::Ending(Ending::YToI) => say!("tip-ending-y"),
            Slip::Ending(Ending::Past) => say!("tip-ending-past"),
            Slip::Accent => say!("tip-accent"),
            Slip::Apostrophe => say!("tip-apostrophe"),
            Slip::Join => say!("tip-join"),
            Slip::Capital => say!("tip-capital"),
            Slip::Homophone => say!("tip-homophone"),
            Slip::LeftOut(_) | Slip::Extra(_) | Slip::Swapped | Slip::TooFar => return None,
        })
    }

    /// What stands out in the words that practise it.
    pub fn pattern(&self) -> String {
        match self {
            Slip::Group { wanted, .. } | Slip::LeftOut(wanted) => wanted.clone(),
            Slip::Undoubled => "=".to_owned(),
            Slip::Silent('e') => "-e".to_owned(),
            Slip::Silent(letter) => letter.to_string(),
            Slip::Ending(Ending::Double) => "-=ing -=ed -=est".to_owned(),
            Slip::Ending(Ending::DropE) => "-ing".to_owned(),
            Slip::Ending(Ending::YToI) => "-ies -ied -ier -iest -ily -iness -iful".to_owned(),
            Slip::Ending(Ending::Past) => "-ed".to_owned(),
            Slip::Apostrophe => "'".to_owned(),
            _ => String::new(),
        }
    }

    /// What a child reads before practising those words. It is true of each of them.
    pub fn rule(&self) -> Option<String> {
        match self {
            Slip::Group { wanted, .. } | Slip::LeftOut(wanted) => {
                Some(say!("rule-shared", letters = pattern::in_words(wanted)))
            }
            Slip::Undoubled => Some(say!("rule-double")),
            Slip::Silent(letter) => Some(say!("rule-silent", letter = letter.to_string())),
            Slip::Homophone => Some(say!("rule-homophones")),
            Slip::Ending(_) => self.tip(),
            _ => None,
        }
    }

    /// Whether it could be made in this word. `false` for those that could be made in any.
    pub fn could_be_in(&self, word: &Letters, sounds: &Sounds) -> bool {
        match self {
            Slip::Group { wanted, .. } | Slip::LeftOut(wanted) if !wanted.contains('_') => {
                sounds.groups(word).into_iter().any(|place| word.text(place) == *wanted)
            }
            Slip::Silent(letter) => {
                (0..word.0.len()).any(|at| word.0[at] == *letter && word.is_silent(at))
            }
            _ => pattern::highlight(&self.pattern(), word).is_some(),
        }
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = pattern::in_words;
        f.write_str(&match self {
            Slip::Group { written, wanted } => {
                say!("slip-group", written = name(written), wanted = name(wanted))
            }
            Slip::LeftOut(letters) => say!("slip-left-out", letters = letters),
            Slip::Extra(letters) => say!("slip-extra", letters = letters),
            Slip::Undoubled => say!("slip-undoubled"),
            Slip::Doubled => say!("slip-doubled"),
            Slip::Silent(letter) => say!("slip-silent", letter = letter.to_string()),
            Slip::Ending(Ending::Double) => say!("slip-ending-double"),
            Slip::Ending(Ending::DropE) => say!("slip-ending-drop-e"),
            Slip::Ending(Ending::YToI) => say!("slip-ending-y"),
            Slip::Ending(Ending::Past) => say!("slip-ending-past"),
            Slip::Swapped => say!("slip-swapped"),
            Slip::Accent => say!("slip-accent"),
            Slip::Apostrophe => say!("slip-apostrophe"),
            Slip::Join => say!("slip-join"),
            Slip::Capital => say!("slip-capital"),
            Slip::Homophone => say!("slip-homophone"),
            Slip::TooFar => say!("slip-too-far"),
        })
    }
}
