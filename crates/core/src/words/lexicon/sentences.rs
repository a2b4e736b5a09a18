//! The sentences that any English or French list can borrow.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::sentence::{self, Sentence};
use crate::i18n::{English, Locales};
use crate::rules::Language;
use crate::words::built_in::course::WEEKS;

pub static ENGLISH: &str = include_str!("../../../assets/lexicon/sentences.txt");
pub static FRENCH: &str = include_str!("../../../assets/lexicon/sentences-fr.txt");

type Index = HashMap<String, &'static str>;

static IN_ENGLISH: LazyLock<Index> = LazyLock::new(|| {
    index(WEEKS.iter().flat_map(|week| week.lines()).chain(sentence::lines(ENGLISH)))
});
static IN_FRENCH: LazyLock<Index> = LazyLock::new(|| index(sentence::lines(FRENCH)));

fn index(lines: impl Iterator<Item = &'static str>) -> Index {
    let lines = lines.flat_map(|line| line.split(sentence::OR_IN_AMERICA));
    lines.filter_map(|line| Some((sentence::word_of(line)?.to_lowercase(), line))).collect()
}

/// Returns the English words that have a sentence and are in no week of the course.
pub fn beside_the_course(english: English) -> impl Iterator<Item = Sentence> {
    sentence::lines(ENGLISH).filter_map(move |line| Sentence::of_line(line, english))
}

/// A word that is spelled in two ways gets a sentence in its own. Any other gets the device's.
pub fn for_word(word: &str, language: Language) -> Option<Sentence> {
    let word = word.trim().to_lowercase().replace('’', "'");
    let index = match language.code() {
        "en" => &IN_ENGLISH,
        "fr" => return Sentence::of_line(IN_FRENCH.get(&word)?, English::British),
        _ => return None,
    };
    let own = sentence::varying().find(|&(british, american)| word == british || word == american);
    let (key, english) = match own {
        Some((british, _)) if word == british => (british, English::British),
        Some((british, _)) => (british, English::American),
        None => (word.as_str(), Locales::current().english),
    };
    Sentence::of_line(index.get(key)?, english)
}
