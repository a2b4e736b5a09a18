//! Finds which letters of a word spell each of its sounds.

use crate::sound::Sound;
use crate::spelling::{self, Spelling, Standing};

const GRAPHEME: u32 = 10;
const SILENT_E: u32 = 8;
const SILENT_LETTER: u32 = 34;
/// The vowel in the second beat of `rhythm` has no letter.
const UNWRITTEN: u32 = 30;
const MAY_BE_UNWRITTEN: [&str; 6] = ["AH0", "Y", "W", "T", "P", "K"];

/// `said` is in the dictionary's notation, such as `N AY1 T`. Returns the spellings in order.
pub fn align(word: &str, said: &str) -> Option<Vec<&'static Spelling>> {
    let phonemes = phonemes_of(word, said);
    // For each place in both: the least that the rest can cost, and how it begins.
    let mut best =
        vec![vec![None::<(u32, Option<&Spelling>, usize)>; phonemes.len() + 1]; word.len() + 1];
    best[word.len()][phonemes.len()] = Some((0, None, 0));
    for at in (0..word.len()).rev() {
        let spellings = Vec::from_iter(spelling::opening(&word[at..]));
        for own in (0..=phonemes.len()).rev() {
            let rest = &phonemes[own..];
            let written = spellings.iter().flat_map(|&spelling| {
                let after = &word[at + spelling.letters.len()..];
                let runs =
                    spelling.phonemes.iter().filter(move |run| fits(spelling, run, after, rest));
                runs.map(move |run| (cost_of(spelling), Some(spelling), run.len()))
            });
            let unwritten = rest.first().filter(|next| MAY_BE_UNWRITTEN.contains(next));
            let whole = |(cost, spelling, count): (u32, Option<&'static Spelling>, usize)| {
                let length = spelling.map_or(0, |spelling| spelling.letters.len());
                Some((cost + best[at + length][own + count]?.0, spelling, count))
            };
            let steps = written.chain(unwritten.map(|_| (UNWRITTEN, None, 1)));
            best[at][own] = steps.filter_map(whole).min_by_key(|&(cost, ..)| cost);
        }
    }
    let (mut spellings, mut at, mut own) = (Vec::new(), 0, 0);
    while at < word.len() {
        let (_, spelling, count) = best[at][own]?;
        own += count;
        if let Some(spelling) = spelling {
            let end = at + spelling.letters.len();
            spellings.push(as_in_britain(spelling, &word[..at], &word[end..]));
            at = end;
        }
    }
    Some(spellings)
}

pub fn is_vowel(phoneme: &str) -> bool {
    phoneme.ends_with(['0', '1', '2'])
}

/// The dictionary joins an r to its vowel in `around` and `fire`, where a child hears two sounds.
fn phonemes_of<'a>(word: &str, said: &'a str) -> Vec<&'a str> {
    let given = Vec::from_iter(said.split_whitespace());
    let mut phonemes = Vec::<&str>::new();
    for (at, &phoneme) in given.iter().enumerate() {
        let follows = |vowel: &str, letters: &str| {
            at > 0 && given[at - 1].starts_with(vowel) && word.contains(letters)
        };
        let begins_beat = given.get(at + 1).is_some_and(|next| is_vowel(next));
        match phoneme {
            "ER0" if follows("AY", "ire") || follows("AW", "our") => phonemes.push("R"),
            "ER0" if begins_beat => phonemes.extend(["AH0", "R"]),
            "ER1" | "ER2" if begins_beat => phonemes.extend(["AH1", "R"]),
            _ => phonemes.push(phoneme),
        }
    }
    // The double in `misspell` is heard once.
    phonemes.dedup_by(|next, one| one == next && !is_vowel(one));
    phonemes
}

fn fits(spelling: &Spelling, run: &[&str], after: &str, rest: &[&str]) -> bool {
    let is_said = |(name, phoneme): (&&str, &&str)| {
        phoneme == name || phoneme.strip_suffix(['0', '1', '2']) == Some(name)
    };
    if rest.len() < run.len() || !run.iter().zip(rest).all(is_said) {
        return false;
    }
    let is_before_vowel = rest.get(run.len()).is_some_and(|next| is_vowel(next));
    match spelling.sound {
        _ if spelling.silent.is_some_and(|silent| after.starts_with(silent)) => false,
        Sound::WeakL => !is_before_vowel && !after.starts_with('l'),
        // In `very` and `carry` the r begins the next beat.
        sound if sound.has_r() && is_before_vowel => {
            !after.starts_with('r')
                && (spelling.letters.len() > 2
                    || matches!(
                        (sound, &*spelling.letters),
                        (Sound::Or, "or") | (Sound::Air, "ar")
                    ))
        }
        _ => true,
    }
}

fn cost_of(spelling: &Spelling) -> u32 {
    match (spelling.sound, spelling.standing) {
        (Sound::Silent, Standing::Usual) => SILENT_E,
        (Sound::Silent, _) => SILENT_LETTER,
        (_, Standing::Usual) => GRAPHEME,
        (_, Standing::Rare) => GRAPHEME + 5 + spelling.rarity as u32 / 4,
        (_, Standing::Invented | Standing::Odd) => GRAPHEME + 22,
    }
}

/// American speech gives `watch` the vowel of `father`, and `carry` that of `very`.
fn as_in_britain(spelling: &'static Spelling, before: &str, after: &str) -> &'static Spelling {
    let is_after_w = ["w", "wh", "qu"].iter().any(|end| before.ends_with(end));
    let sound = match (&*spelling.letters, spelling.sound) {
        ("a", Sound::Ah | Sound::U) if is_after_w => Sound::O,
        ("a", Sound::Aw) if is_after_w && !after.starts_with('l') && !after.starts_with("te") => {
            Sound::O
        }
        ("a", Sound::E) if after.starts_with('r') => Sound::A,
        _ => return spelling,
    };
    spelling::of(sound).iter().find(|own| own.letters == "a").unwrap_or(spelling)
}
