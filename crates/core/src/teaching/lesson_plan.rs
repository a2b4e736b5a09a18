//! Monday's lesson: ten minutes on the projector, with each answer hidden until a press.

use std::cmp::Reverse;

use super::exercise::{Exercise, Question};
use super::met::Met;
use crate::i18n::say;
use crate::rules::pattern::Highlight;
use crate::words::{Lesson, Speech, Tempo, WordList};

/// The longest are taken.
const LAST_WEEKS_WORDS: usize = 4;
const JOINS: usize = 3;

pub enum Slide {
    /// The class writes it on their whiteboards.
    LastWeek {
        word: String,
        highlight: Highlight,
        hint: Option<String>,
        speech: Option<Speech>,
    },
    /// It shows the list's rule and its words.
    Pattern,
    Sort(Question),
    Join(Question),
    Sentence {
        text: String,
        speech: Option<Speech>,
    },
}

impl Slide {
    pub fn heading(&self) -> String {
        match self {
            Slide::LastWeek { .. } => say!("lesson-last-week"),
            Slide::Pattern => say!("lesson-pattern"),
            Slide::Sort(_) => say!("sort"),
            Slide::Join(_) => say!("join"),
            Slide::Sentence { .. } => say!("sentence"),
        }
    }

    pub fn speech(&self) -> Option<Speech> {
        match self {
            Slide::LastWeek { speech, .. } | Slide::Sentence { speech, .. } => speech.clone(),
            Slide::Sort(question) | Slide::Join(question) => question.speech.clone(),
            Slide::Pattern => None,
        }
    }
}

/// `earlier` has the lists that the group has had, the latest last.
pub fn lesson_plan(list: &WordList, earlier: &[WordList]) -> Vec<Slide> {
    let mut slides = Vec::new();
    if let Some(last) = earlier.last() {
        let lesson = Lesson::of(last);
        let mut order = Vec::from_iter(0..last.entries().len());
        order.sort_by_key(|&at| Reverse(last.entries()[at].letter_count()));
        slides.extend(order.into_iter().take(LAST_WEEKS_WORDS).map(|at| Slide::LastWeek {
            word: last.entries()[at].word().to_owned(),
            highlight: lesson.highlight(last, at),
            hint: last.test_hint(at),
            speech: last.dictation(at, Tempo::Usual),
        }));
    }
    slides.push(Slide::Pattern);
    let taught = Vec::from_iter(
        earlier.iter().flat_map(WordList::entries).map(|entry| entry.word().to_lowercase()),
    );
    for exercise in Exercise::all_on(list, &Met::new(list, taught.iter().map(String::as_str))) {
        match exercise {
            Exercise::Sort(questions) => slides.extend(questions.into_iter().map(Slide::Sort)),
            Exercise::Join(questions) => {
                slides.extend(questions.into_iter().take(JOINS).map(Slide::Join))
            }
            Exercise::Sentence(own) => {
                slides.push(Slide::Sentence { speech: own.speech(Tempo::Slow), text: own.0 })
            }
        }
    }
    slides
}
