//! A kind of spelling mistake: its name for a teacher, and how to practise it.

use std::fmt;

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
    /// A whole beat is missing.
    Beat,
    /// Another letter was written for a vowel that can hardly be heard.
    WeakVowel,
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
            Slip::Ending(Ending::Double) => Some(say!("rule-ending-double")),
            Slip::Ending(Ending::DropE) => Some(say!("rule-ending-drop-e")),
            Slip::Ending(Ending::YToI) => Some(say!("rule-ending-y")),
            Slip::Ending(Ending::Past) => Some(say!("tip-ending-past")),
            Slip::Beat | Slip::WeakVowel => Some(say!("rule-beats")),
            _ => None,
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
            Slip::Beat => say!("slip-beat"),
            Slip::WeakVowel => say!("slip-weak-vowel"),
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
