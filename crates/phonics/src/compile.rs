//! Makes the volumes out of a pronouncing dictionary.

use std::collections::{HashMap, HashSet};

use crate::affix::{Ending, PREFIXES, SUFFIXES};
use crate::align::{self, align};
use crate::sound::Sound;
use crate::volume::{self, REGULAR, VOLUMES, Volume, volume_of};
use crate::word::{Grapheme, Word};

/// Each word is given with its sounds in the dictionary's notation, such as `N AY1 T`.
pub struct Compiler<'a> {
    said: HashMap<&'a str, &'a str>,
    /// These only look as if they had a prefix or a suffix, like `corner`.
    whole: HashSet<&'a str>,
    all: Volume,
}

impl<'a> Compiler<'a> {
    /// A word whose letters cannot spell its sounds, such as an abbreviation, is left out.
    pub fn new(said: HashMap<&'a str, &'a str>, whole: HashSet<&'a str>) -> Compiler<'a> {
        let mut words = Vec::from_iter(said.iter().map(|(&word, &said)| (word, said)));
        // A base must be there before the words that are made of it.
        words.sort_unstable_by_key(|&(word, _)| (word.len(), word));
        let mut compiler = Compiler { said, whole, all: Volume::default() };
        for (word, said) in words {
            if let Some(entry) = compiler.entry_for(word, said) {
                compiler.all.0.insert(word.to_owned(), entry);
            }
        }
        compiler
    }

    pub fn volumes(&self) -> [Volume; VOLUMES] {
        let mut volumes = <[Volume; VOLUMES]>::default();
        for (word, entry) in self.all.0.iter().filter(|(_, entry)| *entry != REGULAR) {
            volumes[volume_of(word)].0.insert(word.clone(), entry.clone());
        }
        volumes
    }

    /// Returns a volume that names each of these words that is known, and their bases.
    pub fn volume_for(&self, words: impl IntoIterator<Item = String>) -> Volume {
        let (mut volume, mut wanted) = (Volume::default(), Vec::from_iter(words));
        while let Some(word) = wanted.pop() {
            let Some(known) = self.all.look_up(&word) else { continue };
            wanted.extend(known.ending.map(|ending| ending.base));
            let entry = self.all.0.get(&word).map_or(REGULAR, String::as_str).to_owned();
            volume.0.insert(word, entry);
        }
        volume
    }

    fn entry_for(&self, word: &str, said: &str) -> Option<String> {
        let spellings = align(word, said)?;
        let vowels = said.split_whitespace().filter(|phoneme| align::is_vowel(phoneme));
        let stress = vowels.clone().position(|vowel| vowel.ends_with('1')).unwrap_or(0);
        let graphemes = spellings.iter().map(|&own| Grapheme::from(own)).collect();
        let own = Word { graphemes, stress, prefix: None, ending: None };
        if self.whole.contains(word) {
            return Some(volume::entry(&spellings, stress, None, None));
        }
        let prefix = PREFIXES.into_iter().find(|prefix| self.has_prefix(&own, prefix));
        let mut parts = SUFFIXES.iter().flat_map(|suffix| self.all.bases_of(word, suffix));
        let ending = parts
            .find(|(base, ending)| self.is_made_of(&own, base, ending))
            .map(|(_, ending)| ending);
        let made = self.all.look_up(word).filter(|made| made.prefix.is_some() || prefix.is_none());
        Some(match made {
            Some(made) if made.ending == ending => REGULAR.to_owned(),
            _ => volume::entry(&spellings, stress, prefix, ending.map(|ending| ending.suffix)),
        })
    }

    fn has_prefix(&self, word: &Word, prefix: &str) -> bool {
        let letters = word.letters();
        let base = letters.strip_prefix(prefix).filter(|base| base.len() > 2 || *base == "do");
        let Some(base) = base.filter(|base| self.said.contains_key(base)) else { return false };
        let is_cut = |at| {
            let place = word.place_of(at);
            place.end == prefix.len()
                || (word.graphemes[at].is_double() && place.end == prefix.len() + 1)
        };
        let own = outline(word);
        (0..word.graphemes.len()).any(is_cut)
            && self.all.look_up(base).is_some_and(|base| {
                let base = outline(&base);
                own.len() >= base.len() && is_alike(&own[own.len() - base.len()..], &base)
            })
    }

    /// The base must be heard in the word, and be one that takes such endings.
    fn is_made_of(&self, word: &Word, base: &Word, ending: &Ending) -> bool {
        let takes = |letters: &str| {
            let mut suffixes =
                SUFFIXES.iter().filter(|own| letters.split(' ').any(|it| it == own.letters));
            suffixes.any(|suffix| self.said.contains_key(&*base.ending_for(suffix).word()))
        };
        let length = ending.base.len();
        let is_likely = match ending.suffix.letters {
            "'s" | "'" => true,
            "s" | "ing" if ["go", "do", "be"].contains(&&*ending.base) => true,
            "ing" => length > 2 && takes("ed s er"),
            "ed" => length > 2 && takes("ing"),
            "er" => length > 2 && takes("ing est"),
            "est" => length > 2 && takes("er"),
            "en" | "ous" | "able" | "ation" | "ity" | "ment" => {
                length > 3 || ["joy", "pay"].contains(&&*ending.base)
            }
            _ => length > 2,
        };
        let made = base.clone().with(ending.clone());
        is_likely && made.map_or(length > 3, |made| is_alike(&outline(&made), &outline(word)))
    }
}

/// Returns a word's consonants, and its vowels but for those that a suffix may swallow or change.
fn outline(word: &Word) -> Vec<Sound> {
    let parts = |sound: Sound| match sound {
        Sound::WeakL => [None, Some(Sound::L)],
        Sound::Weak | Sound::WeakEe | Sound::I => [None, None],
        Sound::Z => [Some(Sound::S), None],
        Sound::Er | Sound::WeakEr => [None, Some(Sound::R)],
        _ if sound.has_r() => [Some(sound), Some(Sound::R)],
        _ => [Some(sound), None],
    };
    word.sounds().flat_map(parts).flatten().collect()
}

fn is_alike(one: &[Sound], other: &[Sound]) -> bool {
    one.iter().map(|sound| sound.as_taught()).eq(other.iter().map(|sound| sound.as_taught()))
}
