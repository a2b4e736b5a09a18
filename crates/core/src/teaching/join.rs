//! Join: two parts of a word, and what changes where they meet.

use banana_phonics::{Change, Word};

use super::exercise::Question;
use super::met::Met;
use crate::i18n::{Locales, say};
use crate::rules::Language;
use crate::words::{Lesson, Random, Speech, WordList, sounds};

const FEWEST_OWN: usize = 3;
const MOST_OWN: usize = 4;
/// Words that join in other ways make the child think about each.
const OTHERS: usize = 2;

#[derive(Clone)]
pub struct Joining {
    parts: [String; 2],
    word: String,
    way: Way,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Way {
    Keep,
    AddE,
    Double,
    DropE,
    YToI,
    DropLe,
    FToV,
    AddAl,
}

pub fn of_prefix(word: &Word) -> Option<Joining> {
    let (prefix, word) = (word.prefix?, word.letters());
    Some(Joining {
        parts: [prefix.to_owned(), word[prefix.len()..].to_owned()],
        word,
        way: Way::Keep,
    })
}

pub fn of_suffix(word: &Word) -> Option<Joining> {
    let ending = word.ending.as_ref()?;
    let (way, suffix) = match (ending.change, ending.written) {
        (Change::None, "es") => (Way::AddE, "s"),
        (Change::None, "ally") => (Way::AddAl, "ly"),
        (Change::None, own) => (Way::Keep, own),
        (Change::Double, own) => (Way::Double, own),
        (Change::DropE, own) => (Way::DropE, own),
        (Change::YToI, own) => (Way::YToI, own),
        (Change::DropLe, own) => (Way::DropLe, own),
        (Change::FToV, own) => (Way::FToV, own),
    };
    Some(Joining { parts: [ending.base.clone(), suffix.to_owned()], word: word.letters(), way })
}

impl Joining {
    fn sum(&self) -> String {
        self.parts.join(" + ")
    }

    pub fn reason(&self) -> String {
        let sum = self.sum();
        match self.way {
            Way::Keep => say!("why-keep", sum = sum),
            Way::AddE => say!("why-add-e", sum = sum),
            Way::Double => say!("why-double", sum = sum),
            Way::DropE => say!("why-drop-e", sum = sum),
            Way::YToI => say!("why-y-to-i", sum = sum),
            Way::DropLe => say!("why-drop-le", sum = sum),
            Way::FToV => say!("why-f-to-v", sum = sum),
            Way::AddAl => say!("why-add-al", sum = sum),
        }
    }

    fn question(self, ways: &[Way]) -> Question {
        let kept = self.parts[0]
            .bytes()
            .zip(self.word.bytes())
            .take_while(|(one, other)| one == other)
            .count();
        Question {
            ask: say!("join-ask"),
            shown: self.sum(),
            speech: Speech::of_words(&self.word, Some(Language::ENGLISH)),
            choices: ways.iter().map(|way| way.name()).collect(),
            right: ways.iter().position(|&way| way == self.way).unwrap_or_default(),
            highlight: (0..self.word.len()).map(|at| at >= kept).collect(),
            reason: self.reason(),
            word: self.word,
        }
    }
}

impl Way {
    fn name(self) -> String {
        match self {
            Way::Keep => say!("way-keep"),
            Way::AddE => say!("way-add-e"),
            Way::Double => say!("way-double"),
            Way::DropE => say!("way-drop-e"),
            Way::YToI => say!("way-y-to-i"),
            Way::DropLe => say!("way-drop-le"),
            Way::FToV => say!("way-f-to-v"),
            Way::AddAl => say!("way-add-al"),
        }
    }
}

/// Returns the words that the list's pattern joins. Where nothing is marked, any part will do.
pub(super) fn in_list(list: &WordList) -> Vec<Joining> {
    let lesson = Lesson::of(list);
    let joining = |index: usize| {
        let word = sounds::in_english(list.entries()[index].word())?;
        let marked = lesson.highlight(list, index);
        let is_marked = |place: usize| !marked.contains(&true) || marked.get(place) == Some(&true);
        let suffix = word.suffix_start().filter(|&start| is_marked(start) || is_marked(start - 1));
        suffix.and_then(|_| of_suffix(&word)).or_else(|| of_prefix(&word).filter(|_| is_marked(0)))
    };
    (0..list.entries().len().min(Lesson::MOST_WORDS)).filter_map(joining).collect()
}

pub fn questions(list: &WordList, met: &Met) -> Option<Vec<Question>> {
    let mut random = Random(list.checksum().into());
    let mut all = in_list(list);
    if all.len() < FEWEST_OWN.max(list.entries().len().min(Lesson::MOST_WORDS) / 2) {
        return None;
    }
    all.sort_by(|one, other| one.word.cmp(&other.word));
    random.shuffle(&mut all);
    // Each of the list's own ways comes once before any comes twice.
    let ways = Vec::from_iter(all.iter().map(|own| own.way));
    let mut ranked = Vec::from_iter(all.into_iter().enumerate());
    ranked.sort_by_key(|(at, own)| ways[..*at].iter().filter(|&&way| way == own.way).count());
    let mut all = Vec::from_iter(ranked.into_iter().map(|(_, own)| own).take(MOST_OWN));

    let earlier = met.words(Locales::current().english).into_iter().rev();
    let most = all.len() + OTHERS;
    for other in earlier.filter_map(|word| of_suffix(&sounds::in_english(&word)?)) {
        if all.len() < most && all.iter().all(|own| own.way != other.way) && other.way <= Way::YToI
        {
            all.push(other);
        }
    }
    random.shuffle(&mut all[1..]);
    let mut ways = Vec::from_iter(all.iter().map(|own| own.way).chain([Way::Keep]));
    ways.sort();
    ways.dedup();
    ways.extend((ways.len() == 1).then_some(Way::Double));
    Some(all.into_iter().map(|own| own.question(&ways)).collect())
}
