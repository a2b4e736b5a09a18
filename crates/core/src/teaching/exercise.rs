//! The short steps of a week that are not spelling its words: Sort, Join and Sentence.

use std::fmt;

use super::met::Met;
use super::sentence::Dictation;
use super::{join, sort};
use crate::i18n::say;
use crate::rules::pattern::Highlight;
use crate::words::{Speech, WordList};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseKind {
    Sort,
    Join,
    Sentence,
}

#[derive(Clone, Debug)]
pub enum Exercise {
    Sort(Vec<Question>),
    Join(Vec<Question>),
    Sentence(Dictation),
}

/// All the questions of one exercise have the same choices.
#[derive(Clone, Debug)]
pub struct Question {
    pub ask: String,
    /// It is on the paper until the question has been answered.
    pub shown: String,
    pub speech: Option<Speech>,
    pub choices: Vec<String>,
    pub right: usize,
    /// It then takes its place on the paper.
    pub word: String,
    pub highlight: Highlight,
    pub reason: String,
}

impl ExerciseKind {
    pub const ALL: [ExerciseKind; 3] =
        [ExerciseKind::Sort, ExerciseKind::Join, ExerciseKind::Sentence];

    /// Returns `None` where it does not fit the list. Only an English list has any.
    pub fn on(self, list: &WordList, met: &Met) -> Option<Exercise> {
        list.spoken_language().filter(|language| language.code() == "en")?;
        match self {
            ExerciseKind::Sort => sort::questions(list, met).map(Exercise::Sort),
            ExerciseKind::Join => join::questions(list, met).map(Exercise::Join),
            ExerciseKind::Sentence => Dictation::for_list(list, met).map(Exercise::Sentence),
        }
    }
}

impl Exercise {
    pub fn all_on(list: &WordList, met: &Met) -> Vec<Exercise> {
        ExerciseKind::ALL.into_iter().filter_map(|kind| kind.on(list, met)).collect()
    }

    pub fn kind(&self) -> ExerciseKind {
        match self {
            Exercise::Sort(_) => ExerciseKind::Sort,
            Exercise::Join(_) => ExerciseKind::Join,
            Exercise::Sentence(_) => ExerciseKind::Sentence,
        }
    }
}

impl fmt::Display for ExerciseKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            ExerciseKind::Sort => say!("sort"),
            ExerciseKind::Join => say!("join"),
            ExerciseKind::Sentence => say!("sentence"),
        })
    }
}
