//! The words and the spellings that a child has met.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use banana_phonics::{Group, Sound, Word};

use crate::i18n::English;
use crate::words::course::{self, WEEKS, WORDS_A_WEEK, Week};
use crate::words::{Entry, WordList, sounds};

/// These weeks have little but the alphabet, which a child with a teacher's list is taken to know.
const ALPHABET_WEEKS: usize = 10;
/// A longer list is a dictionary, and the child has not met its words.
const MOST_OF_A_LIST: usize = 40;

/// Each spelling comes with the place of the course's first word that has it.
type Spellings = Vec<(Spelling, usize)>;

static FIRST_MET: LazyLock<HashMap<Vec<Sound>, Spellings>> = LazyLock::new(|| {
    let mut all = HashMap::<_, Spellings>::new();
    let words = WEEKS.iter().flat_map(|week| week.words(English::British)).enumerate();
    for (place, word) in words.filter_map(|(place, word)| Some((place, sounds::in_english(&word)?)))
    {
        for group in word.groups() {
            let (own, spelling) =
                (all.entry(sounds_of(&word, &group)).or_default(), Spelling::of(&word, &group));
            if own.iter().all(|(earlier, _)| *earlier != spelling) {
                own.push((spelling, place));
            }
        }
    }
    all
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub letters: String,
    pub position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    First,
    Inside,
    Last,
}

/// What a child brings to one list.
pub struct Met {
    /// The course's words are met up to the end of this many weeks.
    pub(super) weeks: usize,
    /// They are in small letters, and include the list's own.
    own: HashSet<String>,
}

impl Spelling {
    pub fn of(word: &Word, group: &Group) -> Spelling {
        let position = match group.graphemes[..] {
            [0, ..] => Position::First,
            [.., last] if last + 1 == word.graphemes.len() => Position::Last,
            _ => Position::Inside,
        };
        Spelling { letters: group.letters.clone(), position }
    }
}

pub fn sounds_of(word: &Word, group: &Group) -> Vec<Sound> {
    let all = group.graphemes.iter().map(|&at| word.graphemes[at].sound.as_taught());
    all.filter(|&sound| sound != Sound::Silent).collect()
}

/// Returns the course's first word that spells this sound so, unless that would give the word away.
pub fn example(word: &Word, group: &Group) -> Option<String> {
    let places = FIRST_MET
        .get(&sounds_of(word, group))?
        .iter()
        .filter(|(own, _)| own.letters == group.letters);
    let words = places.filter_map(|&(_, place)| {
        WEEKS[place / WORDS_A_WEEK].words(English::British).nth(place % WORDS_A_WEEK)
    });
    let letters = word.letters();
    words.filter(|own| own.len() > 1).find(|own| {
        !own.to_lowercase().contains(&letters) && !letters.contains(&own.to_lowercase())
    })
}

impl Met {
    /// `spelled` has the words that the child has tried, in small letters.
    pub fn new<'a>(list: &WordList, spelled: impl IntoIterator<Item = &'a str>) -> Met {
        let listed = list
            .entries()
            .iter()
            .filter(|_| list.entries().len() <= MOST_OF_A_LIST)
            .map(Entry::word);
        let own = listed.map(str::to_lowercase).chain(spelled.into_iter().map(str::to_owned));
        Met {
            weeks: Week::of_list(list).map_or(ALPHABET_WEEKS, |week| week.index() + 1),
            own: own.collect(),
        }
    }

    pub fn has(&self, word: &str) -> bool {
        self.own.contains(&word.to_lowercase())
            || course::place_of(word).is_some_and(|place| place < self.weeks * WORDS_A_WEEK)
    }

    /// Returns the words in the order of the course, and then of the alphabet.
    pub(super) fn words(&self, english: English) -> Vec<String> {
        let mut words =
            Vec::from_iter(WEEKS[..self.weeks].iter().flat_map(|week| week.words(english)));
        let mut own = Vec::from_iter(
            self.own
                .iter()
                .filter(|word| {
                    course::place_of(word).is_none_or(|place| place >= self.weeks * WORDS_A_WEEK)
                })
                .cloned(),
        );
        own.sort();
        words.extend(own);
        words
    }

    /// Returns the ways to spell each of these groups, the earliest met first.
    pub(super) fn spellings_of(&self, word: &Word, groups: &[Group]) -> Vec<Vec<Spelling>> {
        let others = self.words(English::British).split_off(self.weeks * WORDS_A_WEEK);
        let others = Vec::from_iter(others.iter().filter_map(|word| sounds::in_english(word)));
        let spelled = |other: &Word| {
            Vec::from_iter(
                other.groups().iter().map(|own| (sounds_of(other, own), Spelling::of(other, own))),
            )
        };
        let own = Vec::from_iter(others.iter().flat_map(spelled));
        let ways = |group: &Group| {
            let sounds = sounds_of(word, group);
            let taught = FIRST_MET
                .get(&sounds)
                .into_iter()
                .flatten()
                .filter(|(_, place)| *place < self.weeks * WORDS_A_WEEK);
            let own =
                own.iter().filter(|(other, _)| *other == sounds).map(|(_, spelling)| spelling);
            taught.map(|(spelling, _)| spelling).chain(own).cloned().collect()
        };
        groups.iter().map(ways).collect()
    }
}
