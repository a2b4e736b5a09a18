//! Prefixes and suffixes, and the rules by which a suffix is added.

use crate::is_vowel;
use crate::sound::Sound::{self, *};
use crate::word::{Grapheme, Word};

/// The longer of two that begin alike comes first. A volume stores places in this order.
pub const PREFIXES: [&str; 20] = [
    "under", "inter", "super", "trans", "multi", "over", "anti", "auto", "semi", "dis", "mis",
    "pre", "sub", "un", "re", "de", "in", "im", "il", "ir",
];

#[derive(Debug, PartialEq, Eq)]
pub struct Suffix {
    pub letters: &'static str,
    /// It is empty where they depend on the base, or where the base itself is then said otherwise.
    sounds: &'static [(&'static str, Sound)],
}

const fn suffix(letters: &'static str, sounds: &'static [(&'static str, Sound)]) -> Suffix {
    Suffix { letters, sounds }
}

/// A volume stores places in this order too.
pub static SUFFIXES: [Suffix; 19] = [
    suffix("'s", &[]),
    suffix("'", &[("'", Silent)]),
    suffix("ness", &[("n", N), ("e", Weak), ("ss", S)]),
    suffix("less", &[("l", L), ("e", Weak), ("ss", S)]),
    suffix("ment", &[("m", M), ("e", Weak), ("n", N), ("t", T)]),
    suffix("ship", &[("sh", Sh), ("i", I), ("p", P)]),
    suffix("hood", &[("h", H), ("oo", ShortOo), ("d", D)]),
    suffix("able", &[("a", Weak), ("b", B), ("le", WeakL)]),
    suffix("ation", &[]),
    suffix("ity", &[]),
    suffix("ing", &[("i", I), ("ng", Ng)]),
    suffix("est", &[("e", Weak), ("s", S), ("t", T)]),
    suffix("ful", &[("f", F), ("ul", WeakL)]),
    suffix("ous", &[("ou", Weak), ("s", S)]),
    suffix("ly", &[("l", L), ("y", WeakEe)]),
    suffix("ed", &[]),
    suffix("er", &[("er", WeakEr)]),
    suffix("en", &[("e", Weak), ("n", N)]),
    suffix("s", &[]),
];

/// No rule tells these from `roof` and `piano`.
const WITH_VES: [&str; 13] = [
    "calf", "elf", "half", "hoof", "knife", "leaf", "loaf", "scarf", "self", "shelf", "thief",
    "wife", "wolf",
];
const WITH_ES: [&str; 7] = ["echo", "go", "hero", "mango", "potato", "tomato", "volcano"];

/// How a word was made of a base and a suffix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub base: String,
    pub suffix: &'static Suffix,
    /// It is `es` for the s of `boxes`, and `ally` for the ly of `basically`.
    pub written: &'static str,
    pub change: Change,
}

/// What happens to the end of the base.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    None,
    Double,
    DropE,
    YToI,
    /// `gentle` gives `gently`.
    DropLe,
    FToV,
}

impl Suffix {
    pub fn named(letters: &str) -> Option<&'static Suffix> {
        SUFFIXES.iter().find(|own| own.letters == letters)
    }

    /// Whether a word with it can be said from its base alone.
    pub(crate) fn keeps_sounds(&self) -> bool {
        !matches!(self.letters, "ation" | "ity")
    }

    /// Returns the words that `word` might be made of with this suffix, the likeliest first.
    pub(crate) fn bases_of(&self, word: &str) -> Vec<String> {
        let Some(stem) = word.strip_suffix(self.letters).filter(|stem| stem.len() > 1) else {
            return Vec::new();
        };
        let with = |end: &str, new: &str| Some(format!("{}{new}", stem.strip_suffix(end)?));
        let single = Some(stem[..stem.len() - 1].to_owned());
        let bases = match self.letters {
            "s" => vec![
                with("ie", "y"),
                with("oe", "o"),
                with("ve", "f"),
                with("ve", "fe"),
                with("", ""),
                with("e", ""),
            ],
            "ly" => vec![with("ical", "ic"), with("", "le"), with("", ""), with("i", "y")],
            _ => vec![with("i", "y"), with("", ""), with("", "e"), single],
        };
        bases.into_iter().flatten().collect()
    }
}

impl Word {
    /// Applies the rules.
    pub fn ending_for(&self, suffix: &'static Suffix) -> Ending {
        let base = self.letters();
        let last = self.sounds().next_back().unwrap_or(Silent);
        let is_after_consonant =
            |end: char| base.strip_suffix(end).is_some_and(|rest| !rest.ends_with(is_vowel));
        let opens_with_vowel = suffix.letters.starts_with(is_vowel);
        // Before an a or an o, the e keeps a c or a g soft.
        let keeps_e = (base.ends_with("ce") || base.ends_with("ge"))
            && suffix.letters.starts_with(['a', 'o'])
            && suffix.keeps_sounds()
            || suffix.letters == "ing" && ["ee", "oe", "ye"].iter().any(|end| base.ends_with(end))
            || suffix.letters == "able" && base.ends_with("ee")
            || base == "be";
        let (written, change) = match suffix.letters {
            "'s" | "'" => (suffix.letters, Change::None),
            "s" if is_after_consonant('y') => ("es", Change::YToI),
            "s" if WITH_VES.contains(&&*base) => ("es", Change::FToV),
            "s" if !base.ends_with('e') && (last.hisses() || WITH_ES.contains(&&*base)) => {
                ("es", Change::None)
            }
            "ly" if base.ends_with("ic") => ("ally", Change::None),
            "ly" if base.ends_with("le") && last == WeakL => ("ly", Change::DropLe),
            own if is_after_consonant('y') && own != "ing" => (own, Change::YToI),
            own if opens_with_vowel && base.ends_with('e') && !keeps_e => (own, Change::DropE),
            own if opens_with_vowel && suffix.keeps_sounds() && self.doubles() => {
                (own, Change::Double)
            }
            own => (own, Change::None),
        };
        Ending { base, suffix, written, change }
    }

    /// The last beat is stressed, and ends in one vowel letter and one consonant.
    fn doubles(&self) -> bool {
        let letters = self.letters().replace("qu", "q");
        let mut last = letters.chars().rev();
        self.stress + 1 == self.beats()
            && last.next().is_some_and(|last| !is_vowel(last) && !"wx".contains(last))
            && last.next().is_some_and(is_vowel)
            && last.next().is_none_or(|before| !"aeiou".contains(before))
    }

    /// Returns the word that this one makes with that ending, sounds and all.
    pub(crate) fn with(mut self, ending: Ending) -> Option<Word> {
        let mut heard = self.sounds().next_back()?;
        if ending.change == Change::FToV {
            self.graphemes.pop_if(|last| last.is_silent_e());
        }
        let last = self.graphemes.last_mut()?;
        match ending.change {
            Change::None => {}
            Change::Double => last.letters.extend(last.letters.clone().chars().last()),
            Change::DropE => _ = last.letters.pop(),
            Change::YToI => last.letters = last.letters.replace('y', "i"),
            Change::DropLe => last.letters.clear(),
            Change::FToV => (*last, heard) = (Grapheme::new(&last.letters.replace('f', "v"), V), V),
        }
        let s = if heard.is_voiceless() { S } else { Z };
        let added: &[(&str, Sound)] = match ending.written {
            "ed" if matches!(heard, T | D) => &[("e", Weak), ("d", D)],
            "ed" => &[("ed", if heard.is_voiceless() { T } else { D })],
            "es" if heard.hisses() => &[("e", Weak), ("s", Z)],
            "es" if heard.is_vowel() => {
                last.letters.push('e');
                &[("s", Z)]
            }
            "es" => &[("e", Silent), ("s", s)],
            "s" if heard.hisses() => {
                last.letters.pop();
                &[("e", Weak), ("s", Z)]
            }
            "s" => &[("s", s)],
            "'s" => &[("'", Silent), ("s", if heard.hisses() { Z } else { s })],
            "ally" => &[("a", Weak), ("ll", L), ("y", WeakEe)],
            // The two letters l of `finally` are one sound.
            "ly" if last.letters.ends_with('l') => {
                last.letters.pop();
                last.sound = Weak;
                &[("ll", L), ("y", WeakEe)]
            }
            _ => ending.suffix.sounds,
        };
        self.graphemes.retain(|own| !own.letters.is_empty());
        self.graphemes.extend(added.iter().map(|&(letters, sound)| Grapheme::new(letters, sound)));
        (!added.is_empty()).then_some(Word { ending: Some(ending), ..self })
    }
}

impl Ending {
    /// Returns what the rules make of the base and the suffix.
    pub fn word(&self) -> String {
        let base = &self.base;
        let without = |count: usize| &base[..base.len() - count];
        let stem = match self.change {
            Change::None => base.clone(),
            Change::Double => format!("{base}{}", &base[base.len() - 1..]),
            Change::DropE => without(1).to_owned(),
            Change::YToI => format!("{}i", without(1)),
            Change::DropLe => without(2).to_owned(),
            Change::FToV => format!("{}v", without(if base.ends_with('e') { 2 } else { 1 })),
        };
        stem + self.written
    }
}
