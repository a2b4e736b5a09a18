//! A sentence to write from dictation, which has only words that have been taught.

use super::met::Met;
use crate::i18n::{Locales, say};
use crate::rules::Language;
use crate::words::course::{WEEKS, Week};
use crate::words::{Lesson, Speech, Tempo, WordList, sounds};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dictation(pub String);

/// One word of the sentence and what was written for it. Either may be missing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedWord {
    pub wanted: String,
    pub written: String,
}

fn words_of(text: &str) -> Vec<String> {
    let text = text.replace('’', "'");
    let words = text.split(|c: char| !c.is_alphanumeric() && !"'-".contains(c));
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

impl MarkedWord {
    /// Capitals and punctuation are shown in the answer, and are not marked.
    pub fn is_right(&self) -> bool {
        self.wanted.to_lowercase() == self.written.to_lowercase()
    }

    pub fn correction(&self) -> Option<String> {
        let MarkedWord { wanted, written } = self;
        (!self.is_right()).then(|| match (wanted.is_empty(), written.is_empty()) {
            (true, _) => say!("sentence-extra", written = written),
            (_, true) => say!("sentence-lacks", wanted = wanted),
            _ => say!("sentence-wrong", written = written, wanted = wanted),
        })
    }
}

impl Dictation {
    /// A teacher's list takes one of its own sentences, or one of the course's that has one of its words.
    pub fn for_list(list: &WordList, met: &Met) -> Option<Dictation> {
        let english = Locales::current().english;
        if let Some(week) = Week::of_list(list) {
            return week.dictation(english).map(Dictation);
        }
        let words = list.entries().iter().take(Lesson::MOST_WORDS);
        let own = (0..words.len()).filter_map(|index| list.sentence(index));
        let has_own = |text: &String| {
            words_of(text)
                .iter()
                .any(|word| words.clone().any(|entry| entry.word().eq_ignore_ascii_case(word)))
        };
        let taught = WEEKS.iter().filter_map(|week| week.dictation(english)).filter(has_own);
        own.chain(taught).map(Dictation).find(|dictation| dictation.untaught(met).is_empty())
    }

    /// A word with an ending is taught if its base is, and some word that takes that ending in the same way.
    pub(super) fn untaught(&self, met: &Met) -> Vec<String> {
        let ending_of = |word: &str| sounds::in_english(word)?.ending;
        let is_made = |word: &str| {
            ending_of(word).is_some_and(|own| {
                met.has(&own.base)
                    && met
                        .words(Locales::current().english)
                        .iter()
                        .filter_map(|word| ending_of(word))
                        .any(|other| (other.written, other.change) == (own.written, own.change))
            })
        };
        self.words().into_iter().filter(|word| !met.has(word) && !is_made(word)).collect()
    }

    pub fn words(&self) -> Vec<String> {
        words_of(&self.0)
    }

    pub fn speech(&self, tempo: Tempo) -> Option<Speech> {
        let mut speech = Speech::of_words(&self.0, Some(Language::ENGLISH))?;
        speech.tempo = tempo;
        Some(speech)
    }

    pub fn verdict(marks: &[MarkedWord]) -> String {
        let right = marks.iter().filter(|mark| mark.is_right()).count();
        let count = marks.iter().filter(|mark| !mark.wanted.is_empty()).count();
        if right == marks.len() {
            say!("sentence-right")
        } else {
            say!("sentence-score", right = right, count = count)
        }
    }

    /// The words are lined up, so that one which is left out does not make the rest wrong.
    pub fn mark(&self, typed: &str) -> Vec<MarkedWord> {
        let (wanted, written) = (self.words(), words_of(typed));
        let gap = |word: &String| word.chars().count() + 1;
        // For each place in both: the least that the rest can cost, and how many words of each come first.
        let mut best = vec![vec![(0, 0, 0); written.len() + 1]; wanted.len() + 1];
        for own in (0..=wanted.len()).rev() {
            for at in (0..=written.len()).rev() {
                let (one, other) = (wanted.get(own), written.get(at));
                let both = one.zip(other).map(|(one, other)| {
                    (strsim::levenshtein(&one.to_lowercase(), &other.to_lowercase()), 1, 1)
                });
                let steps =
                    [both, one.map(|word| (gap(word), 1, 0)), other.map(|word| (gap(word), 0, 1))];
                let whole = steps.into_iter().flatten().map(|(cost, down, across)| {
                    (cost + best[own + down][at + across].0, down, across)
                });
                best[own][at] = whole.min_by_key(|&(cost, ..)| cost).unwrap_or_default();
            }
        }
        let (mut marks, mut own, mut at) = (Vec::new(), 0, 0);
        while own < wanted.len() || at < written.len() {
            let (_, down, across) = best[own][at];
            marks.push(MarkedWord {
                wanted: wanted[own..own + down].concat(),
                written: written[at..at + across].concat(),
            });
            (own, at) = (own + down, at + across);
        }
        marks
    }
}
