//! Names the slips in a try, a letter group at a time, for a word whose sounds are not known.

use std::ops::Range;

use super::groups::{Letters, Sounds, is_vowel};
use super::marking::{Mark, Marking, Standard};
use super::pattern::Highlight;
use super::slip::{Ending, Slip};
use crate::text;

const MOST_SLIPS: usize = 3;
/// No sound has a longer spelling.
const LONGEST_GROUP: usize = 5;

/// One group of the word, and what was written for it.
struct Pair {
    place: Range<usize>,
    wanted: String,
    written: String,
    /// Whether a letter of it has changed places with its neighbour.
    is_swapped: bool,
}

/// Returns the slips in the order of the word. `typed` is known to be wrong.
pub fn in_try(typed: &str, word: &str, sounds: &Sounds) -> Vec<Slip> {
    let word = Letters::of(word);
    let mut typed = typed.to_lowercase().replace('’', "'");
    let ending =
        sounds.is_english.then(|| mend_ending(&mut typed, &word.text(0..word.0.len()))).flatten();
    let mut pairs = pairs_of(&typed, &word, sounds);
    let split = sounds.is_english.then(|| take_split_vowel(&mut pairs)).flatten();
    let wrong = pairs.iter().filter(|pair| pair.written != pair.wanted);
    let named = wrong.map(|pair| name(pair, &word, sounds));
    let mut slips = Vec::from_iter(split.into_iter().chain(named).chain(ending.map(Slip::Ending)));
    slips.dedup();

    let is_odd = |slip: &&Slip| match slip {
        Slip::Group { written, wanted } => {
            !wanted.contains('_') && !written.contains('_') && !sounds.sound_alike(wanted, written)
        }
        other => matches!(other, Slip::LeftOut(_) | Slip::Extra(_)),
    };
    let odd = slips.iter().filter(is_odd).count();
    let is_too_far = slips.len() > MOST_SLIPS
        || slips.contains(&Slip::TooFar)
        || (odd > 1 && (slips.len() == MOST_SLIPS || pairs.len() <= 4));
    match &slips[..] {
        _ if is_too_far => vec![Slip::TooFar],
        [] => vec![Slip::Capital],
        _ => slips,
    }
}

/// The groups of the word that `typed` has wrong.
pub fn highlight(typed: &str, word: &str, sounds: &Sounds) -> Highlight {
    let pairs = pairs_of(&typed.to_lowercase(), &Letters::of(word), sounds);
    pairs.iter().flat_map(|pair| pair.place.clone().map(|_| pair.written != pair.wanted)).collect()
}

/// Puts right an ending that was added against the rules, so that the rest can be looked at alone.
fn mend_ending(typed: &mut String, word: &str) -> Option<Ending> {
    let mut mend = |wrong: &str, right: &str| {
        let is_made =
            word.len() > right.len() + 1 && word.ends_with(right) && !typed.ends_with(right);
        let stem = typed.strip_suffix(wrong).filter(|_| is_made).map(str::to_owned);
        stem.map(|stem| *typed = stem + right).is_some()
    };
    let after_i = ["es", "ed", "er", "est", "ly", "ness", "ful"];
    if mend("ys", "ies") || after_i.iter().any(|end| mend(&format!("y{end}"), &format!("i{end}"))) {
        return Some(Ending::YToI);
    }
    let stem =
        ["ing", "ed", "est"].into_iter().find_map(|end| Some((word.strip_suffix(end)?, end)));
    let (stem, end) = stem.filter(|(stem, _)| stem.contains(is_vowel))?;
    let mut letters = stem.chars().rev();
    let (last, before) = (letters.next()?, letters.next()?);
    // The double in `falling` is the word's own.
    if last == before
        && !"eolsfz".contains(last)
        && mend(&format!("{last}{end}"), &format!("{last}{last}{end}"))
    {
        Some(Ending::Double)
    } else if end == "ing" && mend(&format!("{last}eing"), &format!("{last}ing")) {
        Some(Ending::DropE)
    } else {
        let is_past = end == "ed" && last != 'e';
        let endings = ["t", "d", "id"].into_iter().filter(|_| is_past);
        endings
            .map(|wrong| format!("{last}{wrong}"))
            .any(|wrong| mend(&wrong, &format!("{last}ed")))
            .then_some(Ending::Past)
    }
}

fn pairs_of(typed: &str, word: &Letters, sounds: &Sounds) -> Vec<Pair> {
    let pair = |place: Range<usize>| Pair {
        wanted: word.text(place.clone()),
        place,
        written: String::new(),
        is_swapped: false,
    };
    let mut pairs = Vec::from_iter(sounds.groups(word).into_iter().map(pair));
    let whole = word.text(0..word.0.len());
    let mut at = 0;
    for mark in Marking::of(typed, &whole, Standard::default()).0 {
        let group_of =
            |pairs: &[Pair], at: usize| pairs.iter().position(|pair| pair.place.contains(&at));
        match (mark, group_of(&pairs, at)) {
            (Mark::Extra(extra), next) => {
                let before = at.checked_sub(1).and_then(|before| group_of(&pairs, before));
                let neighbours = [(before, true), (next, false)].into_iter();
                let mut neighbours =
                    neighbours.filter_map(|(index, is_before)| Some((index?, is_before)));
                let owner = neighbours
                    .clone()
                    .find(|&(index, is_before)| takes_in(&pairs[index], extra, is_before, sounds));
                let is_inside = before.is_some() && before == next;
                match owner.or_else(|| neighbours.next().filter(|_| is_inside)) {
                    Some((index, _)) => pairs[index].written += extra,
                    None => {
                        let own = Pair {
                            place: at..at,
                            wanted: String::new(),
                            written: extra.to_owned(),
                            is_swapped: false,
                        };
                        pairs.insert(next.unwrap_or(pairs.len()), own);
                    }
                }
            }
            (Mark::Right(letter) | Mark::Wrong(letter), Some(index)) => {
                pairs[index].written += letter
            }
            (Mark::Swapped(one, other), _) => {
                for (letter, at) in [(one, at), (other, at + 1)] {
                    if let Some(index) = group_of(&pairs, at) {
                        pairs[index].written += letter;
                        pairs[index].is_swapped = true;
                    }
                }
            }
            _ => {}
        }
        at += mark.span().1;
    }
    pairs
}

/// Whether an extra letter and its neighbour are one spelling: a double, a vowel, or a known group.
fn takes_in(pair: &Pair, extra: &str, is_before: bool, sounds: &Sounds) -> bool {
    let joined = if is_before {
        format!("{}{extra}", pair.written)
    } else {
        format!("{extra}{}", pair.wanted)
    };
    pair.wanted == extra
        || (is_before && pair.written.ends_with(extra))
        || joined.chars().all(is_vowel)
        || sounds.sound_alike(&pair.wanted, &joined)
}

/// In `rane` for `rain`, and in `caik` for `cake`, a vowel and the last e are one slip.
fn take_split_vowel(pairs: &mut [Pair]) -> Option<Slip> {
    let [.., vowel, consonant, e] = pairs else { return None };
    if vowel.written == vowel.wanted
        || !vowel.wanted.starts_with(is_vowel)
        || !vowel.written.starts_with(is_vowel)
        || consonant.wanted.contains(is_vowel)
    {
        return None;
    }
    let slip = match (e.wanted.as_str(), e.written.as_str()) {
        ("", "e") if vowel.written.len() == 1 => {
            Slip::Group { written: format!("{}_e", vowel.written), wanted: vowel.wanted.clone() }
        }
        ("e", "") if vowel.wanted.len() == 1 => {
            Slip::Group { written: vowel.written.clone(), wanted: format!("{}_e", vowel.wanted) }
        }
        _ => return None,
    };
    for pair in [vowel, e] {
        pair.written.clone_from(&pair.wanted);
    }
    Some(slip)
}

fn name(
    Pair { place, wanted, written, is_swapped }: &Pair,
    word: &Letters,
    sounds: &Sounds,
) -> Slip {
    let both = format!("{wanted}{written}");
    let without = |at: usize| word.text(place.start..at) + &word.text(at + 1..place.end);
    let silent = place
        .clone()
        .find(|&at| sounds.is_english && word.is_silent(at) && without(at) == *written);
    let is_alike = sounds.sound_alike(wanted, written);
    let has_vowel = |letters: &str| letters.contains(is_vowel);
    if both.contains('\'') {
        Slip::Apostrophe
    } else if both.contains([' ', '-']) {
        Slip::Join
    } else if text::unaccented(wanted) == text::unaccented(written) {
        Slip::Accent
    } else if word.is_double(place) && written.repeat(2) == *wanted {
        Slip::Undoubled
    } else if written
        .strip_prefix(wanted)
        .is_some_and(|more| wanted.ends_with(more) && !has_vowel(more))
    {
        Slip::Doubled
    } else if let Some(at) = silent {
        Slip::Silent(word.0[at])
    } else if *is_swapped && !(is_alike && wanted.chars().count() > 1) {
        Slip::Swapped
    } else if written.is_empty() {
        Slip::LeftOut(wanted.clone())
    } else if wanted.is_empty() {
        Slip::Extra(written.clone())
    } else if !is_alike
        && (written.chars().count() > LONGEST_GROUP
            || (has_vowel(wanted) != has_vowel(written) && both.chars().count() > 3))
    {
        Slip::TooFar
    } else {
        Slip::Group { written: written.clone(), wanted: wanted.clone() }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Language;
    use crate::testing::seeded;

    fn named(typed: &str, word: &str, code: &str) -> String {
        let slips = in_try(typed, word, &Sounds::of(Language::named(code)));
        Vec::from_iter(slips.iter().map(Slip::to_string)).join("; ")
    }

    #[test]
    fn a_slip_is_named_by_its_whole_letter_group() {
        let cases = [
            ("cuple", "couple", "u for ou"),
            ("duble", "double", "u for ou"),
            ("truble", "trouble", "u for ou"),
            ("hed", "head", "e for ea"),
            ("cach", "catch", "ch for tch"),
            ("whitch", "which", "tch for ch"),
            ("dans", "dance", "s for ce"),
            ("fone", "phone", "f for ph"),
            ("stashun", "station", "shun for tion"),
            ("littel", "little", "el for le"),
            ("freind", "friend", "ei for ie"),
            ("rane", "rain", "a-e for ai"),
            ("nite", "night", "i-e for igh"),
            ("caik", "cake", "ai for a-e"),
            ("rabit", "rabbit", "a double letter written single"),
            ("untill", "until", "a single letter written double"),
            ("nife", "knife", "silent k left out"),
            ("lam", "lamb", "silent b left out"),
            ("casle", "castle", "silent t left out"),
            ("mak", "make", "silent e left out"),
            ("hoping", "hopping", "no double before an ending"),
            ("makeing", "making", "e kept before an ending"),
            ("babys", "babies", "y not changed to i"),
            ("cryed", "cried", "y not changed to i"),
            ("jumpt", "jumped", "the ending ed written as it sounds"),
            ("gril", "girl", "letters swapped"),
            ("tow", "two", "letters swapped"),
            ("dont", "don't", "an apostrophe"),
            ("icecream", "ice cream", "a space or a hyphen"),
            ("wet", "went", "n left out"),
            ("london", "London", "a capital letter"),
            ("becos", "because", "o for au; silent e left out"),
            (
                "neccesary",
                "necessary",
                "a single letter written double; a double letter written single",
            ),
            ("favtit", "favourite", "too far off to name"),
            ("x", "elephant", "too far off to name"),
            ("dog", "cat", "too far off to name"),
        ];
        let found = cases.map(|(typed, word, _)| (typed, named(typed, word, "en")));
        let wrong =
            Vec::from_iter(found.iter().zip(cases).filter(|(found, case)| found.1 != case.2));
        assert_eq!(wrong, []);
    }

    #[test]
    fn another_language_has_its_own_groups_and_no_english_rules() {
        for (typed, word, code, expected) in [
            ("bato", "bateau", "fr", "o for eau"),
            ("eleve", "élève", "fr", "an accent"),
            ("tabl", "table", "fr", "e left out"),
            ("baca", "vaca", "es", "b for v"),
            ("Wise", "Wiese", "de", "i for ie"),
            ("kisa", "kissa", "fi", "a double letter written single"),
        ] {
            assert_eq!(named(typed, word, code), expected, "{typed}");
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_try_has_from_one_to_three_slips(typed in "[aeiydgnstéİß' ?-]{0,9}", word in "[aeiydgnstéİ' ?-]{0,6}[aedgs]") {
            let sounds = Sounds::of(Language::named("en"));
            prop_assert!((1..=MOST_SLIPS).contains(&in_try(&typed, &word, &sounds).len()));
            prop_assert_eq!(highlight(&typed, &word, &sounds).len(), Letters::of(&word).0.len());
        }
    }
}
