//! What the monkey says of a wrong try: the reason where there is one, and otherwise how to find the slip.

use banana_phonics::{Fit, Group, Sound};

use super::naming::{Pair, Reading};
use super::{join, met};
use crate::i18n::say;
use crate::rules::{Ending, Slip, pattern};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tip {
    pub shown: String,
    /// A voice is given the letters one by one, or it would read them as a word.
    pub spoken: String,
}

/// It writes some letters for the eye or for the voice.
type Name<'a> = &'a dyn Fn(&str) -> String;

const AFTER_A_SHORT_VOWEL: [&str; 7] = ["ck", "tch", "dge", "ff", "ll", "ss", "zz"];
/// The first of each pair is usual inside a word, and the second at its end.
const BY_PLACE: [(&str, &str); 6] =
    [("ai", "ay"), ("oi", "oy"), ("oa", "ow"), ("ou", "ow"), ("au", "aw"), ("i", "y")];

impl Tip {
    fn new(text: impl Fn(Name) -> String) -> Tip {
        let one_by_one = |group: &str| {
            let letters =
                group.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_uppercase().to_string());
            Vec::from_iter(letters).join(", ")
        };
        Tip { shown: text(&pattern::in_words), spoken: text(&one_by_one) }
    }

    pub(super) fn of_twins(typed: &str, written: &str, wanted: &str) -> Tip {
        Tip::new(|_| {
            say!("tip-homophone", typed = typed.to_lowercase(), written = written, wanted = wanted)
        })
    }

    pub(super) fn of_slip(slip: &Slip) -> Tip {
        Tip::new(|name| plain(slip, name))
    }

    /// A sound that was not heard comes first, since no rule helps until it is.
    pub(super) fn of_reading(reading: &Reading) -> Option<Tip> {
        let slips = reading.slips();
        let rank = |(slip, pair): &&(Slip, &Pair)| {
            (
                pair.fit < Fit::Near || *slip == Slip::WeakVowel,
                reason(slip, pair, reading, &str::to_owned).is_none(),
            )
        };
        let (slip, pair) = slips.iter().min_by_key(rank)?;
        Some(Tip::new(|name| {
            let tip = reason(slip, pair, reading, name)
                .unwrap_or_else(|| by_sound(slip, pair, reading, name));
            if reading.comparison.sounds_right() {
                say!("tip-sounds-right", tip = tip)
            } else {
                tip
            }
        }))
    }
}

/// Returns the rule that the try has broken.
fn reason(slip: &Slip, pair: &Pair, reading: &Reading, name: Name) -> Option<String> {
    let Reading { word, groups, .. } = reading;
    let group = groups.get(pair.at)?;
    let is_at_prefix = word
        .prefix
        .is_some_and(|prefix| group.places.iter().any(|&place| place + 1 == prefix.len()));
    match slip {
        Slip::Ending(Ending::Past) => Some(say!("tip-ending-past")),
        Slip::Undoubled | Slip::Doubled if is_at_prefix => Some(join::of_prefix(word)?.reason()),
        Slip::Doubled if word.letters().ends_with("ful") && pair.at + 1 == groups.len() => {
            Some(say!("tip-ful"))
        }
        Slip::Ending(_) | Slip::Undoubled | Slip::Doubled | Slip::Silent('e')
            if reading.is_at_suffix(pair) =>
        {
            Some(join::of_suffix(word)?.reason())
        }
        Slip::Group { .. }
            if word.ending.as_ref().is_some_and(|own| own.suffix.letters == "s")
                && pair.wanted == "s"
                && pair.at + 1 == groups.len() =>
        {
            Some(say!("tip-plural"))
        }
        _ if pair.fit > Fit::Near || pair.wanted.is_empty() => None,
        _ => rule_of_place(pair, group, groups, name),
    }
}

/// Returns the rule that chooses a sound's spelling by what stands beside it.
fn rule_of_place(
    Pair { at, wanted, written, fit }: &Pair,
    group: &Group,
    groups: &[Group],
    name: Name,
) -> Option<String> {
    let (before, after) = (at.checked_sub(1).map(|at| &groups[at]), groups.get(at + 1));
    let is_after_short = before.is_some_and(|own| own.sound.is_short() && own.letters.len() == 1);
    let is_after_w = before.is_some_and(|own| matches!(own.sound, Sound::W | Sound::Kw));
    let softens =
        wanted.ends_with('e') || after.is_some_and(|own| own.letters.starts_with(['e', 'i', 'y']));
    let (letters, is_alike) = (name(wanted), *fit <= Fit::Spare);
    let says_its_name = !matches!((group.sound, &**wanted), (Sound::Oo, _) | (Sound::Ee, "i_e"));
    Some(match (wanted.as_str(), written.as_str()) {
        _ if group.is_split() && says_its_name && !written.contains('_') => {
            say!("tip-split", vowel = name(&wanted[..1]))
        }
        ("k" | "ke", "c" | "ce") if softens => say!("tip-hard-k"),
        ("gu" | "gue", "g" | "ge") if softens => say!("tip-hard-g"),
        _ if !is_alike => return None,
        (own, _) if is_after_short && AFTER_A_SHORT_VOWEL.contains(&own) => {
            say!("tip-after-short", letters = letters)
        }
        (_, own @ ("ck" | "tch" | "dge")) if !is_after_short => {
            say!("tip-only-after-short", written = name(own), wanted = letters)
        }
        (_, own @ ("v" | "j")) if after.is_none() => {
            say!("tip-never-last", written = name(own), wanted = letters)
        }
        ("c" | "ce", _) if group.sound == Sound::S => {
            say!("tip-soft", letter = name("c"), sound = name("s"))
        }
        ("g" | "ge", _) if group.sound == Sound::J && softens => {
            say!("tip-soft", letter = name("g"), sound = name("j"))
        }
        ("ei", _) if before.is_some_and(|own| own.letters == "c") => say!("tip-ei"),
        ("a" | "or" | "ar", _)
            if is_after_w && matches!(group.sound, Sound::O | Sound::Er | Sound::Or) =>
        {
            say!("tip-after-w", letters = letters)
        }
        ("a", _) if group.sound == Sound::Aw && after.is_some_and(|own| own.sound == Sound::L) => {
            say!("tip-before-l")
        }
        ("n", _) if group.sound == Sound::Ng => say!("tip-before-k"),
        ("qu", _) if group.sound == Sound::Kw => say!("tip-qu"),
        ("le", _) if after.is_none() && group.sound == Sound::WeakL => {
            say!("tip-at-end", letters = letters)
        }
        (own, _) if after.is_none() && BY_PLACE.iter().any(|&(_, last)| last == own) => {
            say!("tip-at-end", letters = letters)
        }
        pair if after.is_some() && pair.0 != "i" && BY_PLACE.contains(&pair) => {
            say!("tip-inside", letters = letters)
        }
        _ if is_after_short
            && after.is_some_and(|own| own.sound.is_vowel())
            && *wanted == written.repeat(2) =>
        {
            say!("tip-keeps-short", letters = letters)
        }
        _ => return None,
    })
}

/// With no rule to give, it points to a word that has the same spelling of the sound, or to the ear.
fn by_sound(slip: &Slip, pair: &Pair, reading: &Reading, name: Name) -> String {
    let like = || met::example(&reading.word, reading.groups.get(pair.at)?);
    match (slip, like()) {
        (Slip::Beat, _) => say!("tip-beats", count = reading.word.beats()),
        (Slip::WeakVowel, _) => say!("tip-weak-vowel", letters = name(&pair.wanted)),
        (Slip::Group { written, wanted }, Some(like)) if pair.fit <= Fit::Spare => {
            say!("tip-like", wanted = name(wanted), written = name(written), like = like)
        }
        (Slip::Group { written, wanted }, Some(like)) => {
            say!("tip-listen", wanted = name(wanted), written = name(written), like = like)
        }
        (Slip::Extra(letters), _) if pair.fit == Fit::Spare => {
            say!("tip-spare", letters = name(letters))
        }
        _ => plain(slip, name),
    }
}

fn plain(slip: &Slip, name: Name) -> String {
    match slip {
        Slip::Group { written, wanted } => {
            say!("tip-group", wanted = name(wanted), written = name(written))
        }
        Slip::LeftOut(_) | Slip::Beat => say!("tip-left-out"),
        Slip::Extra(letters) => say!("tip-spare", letters = name(letters)),
        Slip::Undoubled => say!("tip-undoubled"),
        Slip::Doubled => say!("tip-doubled"),
        Slip::Silent(letter) => say!("tip-silent", letter = name(&letter.to_string())),
        Slip::Ending(_) => slip.rule().unwrap_or_default(),
        Slip::Swapped => say!("tip-swapped"),
        Slip::Accent => say!("tip-accent"),
        Slip::Apostrophe => say!("tip-apostrophe"),
        Slip::Join => say!("tip-join"),
        Slip::Capital => say!("tip-capital"),
        Slip::WeakVowel | Slip::Homophone | Slip::TooFar => say!("tip-too-far"),
    }
}
