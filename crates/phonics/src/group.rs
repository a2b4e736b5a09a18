//! The pieces that a word is taught in: a silent e with its vowel or its consonant, and whole endings.

use crate::sound::Sound;
use crate::word::Word;

/// These are learnt whole, where they begin with the sound of sh, ch or zh.
const ENDINGS: [&str; 16] = [
    "tion", "ssion", "sion", "cian", "ture", "ssure", "sure", "cious", "tious", "scious", "cial",
    "tial", "cient", "tient", "cience", "science",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// A split digraph is written as `a_e`.
    pub letters: String,
    /// It is the first, where there are several.
    pub sound: Sound,
    /// They are in order, and so are the places of the letters.
    pub graphemes: Vec<usize>,
    pub places: Vec<usize>,
}

impl Group {
    pub fn is_split(&self) -> bool {
        self.letters.contains('_')
    }

    pub fn is_ending(&self) -> bool {
        ENDINGS.contains(&&*self.letters)
    }

    fn take_in(&mut self, next: Group) {
        self.letters += &next.letters;
        self.graphemes.extend(next.graphemes);
        self.places.extend(next.places);
    }
}

impl Word {
    pub fn groups(&self) -> Vec<Group> {
        let mut groups = Vec::<Group>::new();
        for (at, grapheme) in self.graphemes.iter().enumerate() {
            let own = Group {
                letters: grapheme.letters.clone(),
                sound: grapheme.sound,
                graphemes: vec![at],
                places: self.place_of(at).collect(),
            };
            match &mut groups[..] {
                [.., vowel, consonant]
                    if grapheme.is_silent_e()
                        && vowel.letters.len() == 1
                        && vowel.sound.is_long()
                        && !consonant.sound.is_vowel() =>
                {
                    vowel.letters.push('_');
                    vowel.take_in(own);
                }
                [.., last] if grapheme.is_silent_e() && last.sound != Sound::Silent => {
                    last.take_in(own)
                }
                _ => groups.push(own),
            }
        }
        let mut at = 0;
        while at < groups.len() {
            let is_hushed = matches!(groups[at].sound, Sound::Sh | Sound::Ch | Sound::Zh);
            let is_ending = |&end: &usize| {
                is_hushed
                    && ENDINGS.contains(&&*String::from_iter(
                        groups[at..end].iter().map(|own| &*own.letters),
                    ))
            };
            let end = (at + 1..=groups.len()).find(is_ending).unwrap_or(at + 1);
            for next in Vec::from_iter(groups.drain(at + 1..end)) {
                groups[at].take_in(next);
            }
            at += 1;
        }
        groups
    }

    /// Returns the groups, with a prefix and a suffix as one each.
    pub fn tiles(&self) -> Vec<Group> {
        let (prefix_end, suffix_start) = (self.prefix.map_or(0, str::len), self.suffix_start());
        let mut tiles = Vec::<Group>::new();
        for mut group in self.groups() {
            // One letter of the double in `misspell` and in `finally` belongs to each part.
            let is_shared = self.graphemes[group.graphemes[0]].is_double()
                && group.places.len() == 2
                && [Some(prefix_end), suffix_start].contains(&Some(group.places[1]));
            let second = is_shared.then(|| Group {
                letters: group.letters.split_off(1),
                places: group.places.split_off(1),
                ..group.clone()
            });
            for group in [group].into_iter().chain(second) {
                let is_in_prefix = group.places.iter().all(|&place| place < prefix_end);
                match tiles.last_mut() {
                    Some(last) if is_in_prefix || Some(last.places[0]) == suffix_start => {
                        last.take_in(group)
                    }
                    _ => tiles.push(group),
                }
            }
        }
        tiles
    }
}
