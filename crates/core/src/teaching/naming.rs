//! Names the slips in a try by the sounds of its word.

use banana_phonics::{Change, Comparison, Fit, Group, Piece, Sound, Word};

use crate::rules::{Ending, Slip};

/// Below this share of its sounds, a try is no longer plainly of that word.
const LEAST_HEARD: f32 = 0.6;

/// One of the word's groups and what was written for it, or some letters between two groups.
#[derive(Clone, Debug)]
pub struct Pair {
    /// It is the group's index, or that of the group which the extra letters come before.
    pub at: usize,
    pub wanted: String,
    pub written: String,
    pub fit: Fit,
}

pub struct Reading {
    pub word: Word,
    pub groups: Vec<Group>,
    pub comparison: Comparison,
    /// Only the pairs that differ are kept.
    pub pairs: Vec<Pair>,
}

impl Reading {
    /// `typed` is in small ASCII letters.
    pub fn new(typed: &str, word: Word) -> Reading {
        let (groups, comparison) = (word.groups(), word.compare(typed));
        let mut pairs = pairs_of(&groups, &comparison);
        pairs.retain(|pair| pair.written != pair.wanted);
        Reading { word, groups, comparison, pairs }
    }

    /// Returns each slip that is plain, with its pair, in the order of the word. A try that is too far off has none.
    pub fn slips(&self) -> Vec<(Slip, &Pair)> {
        let mut slips = Vec::<(Slip, &Pair)>::new();
        let is_gap = |pair: &Pair| pair.fit == Fit::LeftOut && pair.written.is_empty();
        for run in
            self.pairs.chunk_by(|one, next| is_gap(one) && is_gap(next) && one.at + 1 == next.at)
        {
            if is_gap(&run[0]) && self.is_beat(run) {
                slips.push((Slip::Beat, &run[0]));
            } else {
                slips.extend(run.iter().map(|pair| (self.name(pair), pair)));
            }
        }
        slips.dedup_by(|(next, _), (one, _)| one == next);
        // Among other faults, which letter stood for which is a guess.
        let is_guess = |(slip, pair): &(Slip, &Pair)| {
            pair.fit == Fit::Unlike && matches!(slip, Slip::Group { .. })
        };
        let faults = slips.iter().filter(|(_, pair)| pair.fit >= Fit::LeftOut).count();
        if faults > 1 {
            slips.retain(|slip| !is_guess(slip));
        }
        let is_one_slip =
            self.pairs.len() == 1 && self.comparison.0.iter().any(|piece| piece.fit == Fit::Exact);
        if self.share_heard() < LEAST_HEARD && !is_one_slip { Vec::new() } else { slips }
    }

    fn share_heard(&self) -> f32 {
        let sound = |piece: &Piece| self.word.graphemes.get(piece.grapheme).map(|own| own.sound);
        let worth = |piece: &Piece| match piece.fit {
            Fit::Spare => None,
            Fit::Extra | Fit::Unlike => Some(0.0),
            _ if sound(piece) == Some(Sound::Silent) => None,
            Fit::Exact | Fit::Alike => Some(1.0),
            Fit::Near | Fit::Swapped => Some(0.5),
            Fit::LeftOut => Some(if sound(piece).is_some_and(Sound::is_weak) { 0.5 } else { 0.0 }),
        };
        let all = Vec::from_iter(self.comparison.0.iter().filter_map(worth));
        all.iter().sum::<f32>() / all.len().max(1) as f32
    }

    /// A weak vowel that is missing beside an l, an n or an r is still heard in that letter.
    fn is_beat(&self, run: &[Pair]) -> bool {
        let groups = || run.iter().map(|pair| &self.groups[pair.at]);
        let is_swallowed = |group: &Group| {
            group.sound.is_weak() && group.graphemes[0] + 2 < self.word.graphemes.len()
        };
        self.word.beats() > 1
            && match run {
                [_] => groups().any(|group| {
                    group.is_ending() || (self.word.beats() > 2 && is_swallowed(group))
                }),
                _ => groups().any(|group| group.sound.is_vowel()),
            }
    }

    fn name(&self, pair: &Pair) -> Slip {
        let Pair { wanted, written, fit, .. } = pair;
        let group = self.groups.get(pair.at).filter(|_| !wanted.is_empty());
        let grapheme = group.map(|group| &self.word.graphemes[group.graphemes[0]]);
        let [bare_wanted, bare_written] = [wanted, written]
            .map(|own| own.strip_suffix("_e").or(own.strip_suffix('e')).unwrap_or(own));
        let silent = grapheme
            .and_then(|own| own.silent_letter())
            .filter(|&letter| bare_wanted.replacen(letter, "", 1) == bare_written);
        let is_double_of = |double: &str, single: &str| {
            single
                .chars()
                .last()
                .is_some_and(|last| !"aeiou".contains(last) && double == format!("{single}{last}"))
        };
        let both = format!("{wanted}{written}");
        if both.contains('\'') {
            Slip::Apostrophe
        } else if both.contains([' ', '-']) {
            Slip::Join
        } else if let Some(ending) = self.ending_of(pair) {
            Slip::Ending(ending)
        } else if wanted.is_empty() {
            Slip::Extra(written.clone())
        } else if let Some(letter) = silent {
            Slip::Silent(letter)
        } else if written == bare_wanted && group.is_some_and(|group| group.graphemes.len() > 1) {
            Slip::Silent('e')
        } else if is_double_of(bare_wanted, bare_written) {
            Slip::Undoubled
        } else if is_double_of(bare_written, bare_wanted) {
            Slip::Doubled
        } else if *fit == Fit::Swapped {
            Slip::Swapped
        } else if written.is_empty() {
            Slip::LeftOut(wanted.clone())
        } else if group.is_some_and(|group| group.sound == Sound::Weak && wanted.len() == 1)
            && *fit <= Fit::Near
            && self.word.beats() > 1
        {
            Slip::WeakVowel
        } else {
            Slip::Group { written: written.clone(), wanted: wanted.clone() }
        }
    }

    /// Whether the pair stands where the base meets the suffix, or at the suffix's first letter.
    pub fn is_at_suffix(&self, pair: &Pair) -> bool {
        let (Some(start), Some(group)) = (self.word.suffix_start(), self.groups.get(pair.at))
        else {
            return false;
        };
        group.places.iter().any(|&place| place == start || place + 1 == start)
    }

    fn ending_of(&self, pair: &Pair) -> Option<Ending> {
        let ending = self.word.ending.as_ref().filter(|_| self.is_at_suffix(pair))?;
        let Pair { wanted, written, .. } = pair;
        match ending.change {
            Change::Double
                if wanted.len() == written.len() + 1
                    && self.word.graphemes[self.groups[pair.at].graphemes[0]].is_double() =>
            {
                Some(Ending::Double)
            }
            Change::DropE
                if written.strip_prefix('e') == Some(wanted)
                    || written.strip_suffix('e') == Some(wanted) =>
            {
                Some(Ending::DropE)
            }
            Change::YToI if wanted.starts_with('i') && written.starts_with('y') => {
                Some(Ending::YToI)
            }
            _ if ending.written == "ed"
                && (wanted == "ed" && matches!(&**written, "t" | "d")
                    || wanted == "e" && written.len() < 2) =>
            {
                Some(Ending::Past)
            }
            _ => None,
        }
    }
}

fn pairs_of(groups: &[Group], comparison: &Comparison) -> Vec<Pair> {
    let blank = |(at, group): (usize, &Group)| Pair {
        at,
        wanted: group.letters.clone(),
        written: String::new(),
        fit: Fit::Exact,
    };
    let mut pairs = Vec::from_iter(groups.iter().enumerate().map(blank));
    let mut extras = Vec::<Pair>::new();
    let mut before: Option<usize> = None;
    for Piece { grapheme, written, fit } in &comparison.0 {
        let next = groups.iter().position(|group| group.graphemes.contains(grapheme));
        let is_extra = matches!(fit, Fit::Spare | Fit::Extra);
        let is_letter = written.starts_with(char::is_alphabetic);
        // In `nite` and `rane`, the last e is part of the vowel before the consonant.
        let split = before.and_then(|consonant| consonant.checked_sub(1)).filter(|&vowel| {
            *fit == Fit::Spare
                && written == "e"
                && groups[vowel].sound.is_vowel()
                && pairs[vowel].written.len() == 1
                && pairs[vowel].written != pairs[vowel].wanted
        });
        let is_repeat = *fit == Fit::Spare && is_letter && written != "e";
        let owner = match (is_extra, split) {
            (false, _) => next,
            (true, Some(_)) => split,
            (true, None) => before.filter(|_| is_repeat || (is_letter && before == next)),
        };
        let Some(owner) = owner else {
            let at = next.unwrap_or(groups.len());
            match extras.last_mut().filter(|last| last.at == at && is_letter) {
                Some(last) => last.written += written,
                None => extras.push(Pair {
                    at,
                    wanted: String::new(),
                    written: written.clone(),
                    fit: *fit,
                }),
            }
            continue;
        };
        let is_split_e = split.is_some()
            || (groups[owner].is_split() && groups[owner].graphemes[0] != *grapheme);
        let pair = &mut pairs[owner];
        if is_split_e && !written.is_empty() {
            pair.written.push('_');
        }
        pair.written += written;
        pair.fit = pair.fit.max(*fit);
        if !is_split_e {
            before = Some(owner);
        }
    }
    extras.extend(pairs);
    extras.sort_by_key(|pair| pair.at);
    extras
}
