//! Lines a try up with a word's sounds, as a teacher does who reads it aloud.

use crate::is_vowel;
use crate::sound::Sound;
use crate::word::{Grapheme, Word};

const LONGEST_SPELLING: usize = 4;

/// What was written for each sound of a word, in order.
pub struct Comparison(pub Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Extra letters have the grapheme that they come before, which may be one past the last.
    pub grapheme: usize,
    pub written: String,
    pub fit: Fit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Exact,
    /// The letters are wrong, and make the right sound.
    Alike,
    /// These letters are extra, and make no sound.
    Spare,
    /// They make a sound that is easily taken for it, or they have a letter of its spelling.
    Near,
    Swapped,
    LeftOut,
    Extra,
    Unlike,
}

/// It has a cost, and how many graphemes and letters it covers.
type Step = (u32, Fit, usize, usize);

impl Word {
    /// `typed` is in small ASCII letters.
    pub fn compare(&self, typed: &str) -> Comparison {
        let count = self.graphemes.len();
        // For each place in both: the least that the rest can cost, and the step that begins it.
        let mut best = vec![vec![(0, Fit::Exact, 0, 0); typed.len() + 1]; count + 1];
        for own in (0..=count).rev() {
            for at in (0..=typed.len()).rev() {
                let whole = |(cost, fit, graphemes, letters): Step| {
                    (cost + best[own + graphemes][at + letters].0, fit, graphemes, letters)
                };
                let steps = steps(&self.graphemes[own..], typed, at).map(whole);
                best[own][at] = steps.min_by_key(|&(cost, ..)| cost).unwrap_or(best[own][at]);
            }
        }
        let (mut pieces, mut own, mut at) = (Vec::new(), 0, 0);
        while own < count || at < typed.len() {
            let (_, fit, graphemes, letters) = best[own][at];
            let mut written = typed[at..at + letters].to_owned();
            let second =
                (graphemes == 2).then(|| written.split_off(self.graphemes[own].letters.len()));
            pieces.push(Piece { grapheme: own, written, fit });
            pieces.extend(second.map(|written| Piece { grapheme: own + 1, written, fit }));
            (own, at) = (own + graphemes, at + letters);
        }
        Comparison(pieces)
    }
}

impl Comparison {
    /// Whether it has every sound of the word, in order and no others, in some spelling of each.
    pub fn sounds_right(&self) -> bool {
        self.0.iter().all(|piece| piece.fit <= Fit::Spare)
    }
}

fn steps<'a>(rest: &'a [Grapheme], typed: &'a str, at: usize) -> impl Iterator<Item = Step> + 'a {
    let (before, ahead) = typed.split_at(at);
    let written = rest.first().into_iter().flat_map(move |wanted| {
        (0..=LONGEST_SPELLING.min(ahead.len())).rev().filter_map(move |length| {
            let (cost, fit) = fit_of(wanted, &ahead[..length], &ahead[length..])?;
            Some((cost, fit, 1, length))
        })
    });
    let swapped = rest.get(..2).and_then(|pair| {
        let both = format!("{}{}", pair[0].letters, pair[1].letters);
        let is_across = |own: &&str| {
            is_swapped(own, &both)
                && !own.starts_with(&pair[0].letters)
                && !own.ends_with(&pair[1].letters)
        };
        ahead.get(..both.len()).filter(is_across).map(|_| (19, Fit::Swapped, 2, both.len()))
    });
    let extra = ahead.chars().next().map(|letter| {
        let last = before.chars().next_back();
        let is_last = matches!(ahead, "e" | "es");
        match letter {
            _ if !letter.is_ascii_alphabetic() => (8, Fit::Spare, 0, 1),
            'e' if last.is_some_and(|last| !is_vowel(last))
                && (is_last || ahead.starts_with("ei") || ahead.starts_with("ea")) =>
            {
                (11, Fit::Spare, 0, 1)
            }
            _ if last == Some(letter) && !is_vowel(letter) => (12, Fit::Spare, 0, 1),
            _ if is_vowel(letter) => (23, Fit::Extra, 0, 1),
            _ => (27, Fit::Extra, 0, 1),
        }
    });
    written.chain(swapped).chain(extra)
}

fn is_swapped(written: &str, wanted: &str) -> bool {
    let differing =
        written.bytes().zip(wanted.bytes()).enumerate().filter(|(_, (one, other))| one != other);
    written.len() == wanted.len()
        && matches!(Vec::from_iter(differing)[..], [(at, (a, b)), (next, (c, d))] if at + 1 == next && (a, b) == (d, c))
}

/// `after` is the rest of the try.
fn fit_of(wanted: &Grapheme, written: &str, after: &str) -> Option<(u32, Fit)> {
    let Grapheme { letters, sound } = wanted;
    let more = written.len().saturating_sub(1) as u32;
    Some(match sound {
        _ if written == letters && is_read_as(*sound, written, after) => (0, Fit::Exact),
        // The letters are right, and something after them is wrong.
        _ if written == letters => (3, Fit::Exact),
        Sound::Silent if written.is_empty() => (7, Fit::Alike),
        Sound::Silent
            if !letters.starts_with(char::is_alphabetic) && matches!(written, "-" | " ") =>
        {
            (7, Fit::Alike)
        }
        Sound::Silent => return None,
        Sound::Weak if written.is_empty() => (15, Fit::LeftOut),
        _ if written.is_empty() => (24, Fit::LeftOut),
        _ if (sound.is_written_by(written) || is_in_some_accent(wanted, written))
            && is_read_as(*sound, written, after) =>
        {
            (8 + more, Fit::Alike)
        }
        _ if is_swapped(written, letters) && !letters.chars().all(is_vowel) => (15, Fit::Swapped),
        // In `grol` and `prepol` the r has come before its vowel.
        _ if sound.has_r()
            && more == 1
            && written.starts_with('r')
            && written.ends_with(is_vowel) =>
        {
            (24, Fit::Swapped)
        }
        _ if is_near(wanted, written) => (17 + 4 * more, Fit::Near),
        _ if more == 0 && written.starts_with(is_vowel) == sound.is_vowel() => (35, Fit::Unlike),
        _ if more == 0 => (42, Fit::Unlike),
        _ => return None,
    })
}

/// A c or a g is soft only before e, i or y, where a c is never hard.
fn is_read_as(sound: Sound, written: &str, after: &str) -> bool {
    let softens = after.starts_with(['e', 'i', 'y']);
    match (written, sound) {
        ("c", Sound::S) | ("g", Sound::J) => softens,
        ("c", Sound::K) => !softens,
        ("ar", Sound::Air) => after.starts_with(is_vowel),
        ("n", Sound::Ng) => after.starts_with(['k', 'c', 'g', 'q', 'x']),
        _ => true,
    }
}

/// Some say `wut` for what, `barth` for bath, and `frum` for from.
fn is_in_some_accent(wanted: &Grapheme, written: &str) -> bool {
    matches!(
        (&*wanted.letters, wanted.sound, written),
        ("a", Sound::O, "u")
            | ("a", Sound::A, "ar")
            | ("au", Sound::O | Sound::Aw | Sound::U, "u" | "o")
    )
}

fn is_near(wanted: &Grapheme, written: &str) -> bool {
    let Grapheme { letters, sound } = wanted;
    // A w or a y can end a vowel's spelling, and an r or an l one that has that sound in it.
    let tail: &[char] = match sound {
        Sound::WeakL => &['l', 'w'],
        _ if sound.has_r() => &['r', 'w'],
        _ => &['w'],
    };
    let vowels = written.strip_suffix(tail).unwrap_or(written);
    let is_part = written.len() < letters.len() && letters.contains(written);
    if sound.is_vowel() {
        let is_of_vowels = (1..=2).contains(&vowels.len()) && vowels.chars().all(is_vowel);
        return is_of_vowels || (sound.has_r() && written == "r");
    }
    let is_mirrored =
        matches!((&**letters, written), ("b" | "bb", "d") | ("d" | "dd", "b") | ("p", "q"));
    is_part
        || is_mirrored
        || sound.is_written_by(written)
        || sound.neighbours().any(|near| near.usual_spellings().any(|own| own == written))
}
