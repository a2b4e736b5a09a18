//! Find my level: a few of the course's words, each chosen by how the earlier ones went.

use std::ops::Range;

use super::diagnosis::Diagnosis;
use crate::i18n::{English, say};
use crate::rules::groups::Letters;
use crate::rules::{Language, pattern};
use crate::words::course::{WEEKS, WEEKS_A_STAGE, WORDS_A_WEEK, Week};

pub const MOST_WORDS: usize = 25;
const FEWEST_WORDS: usize = 8;
/// It ends early once the level is known to within about this many weeks.
const SURE_ENOUGH: f32 = 3.5;
/// A child's chance with a word falls from three in four to one in four over about twice this many weeks.
const SPREAD: f32 = 8.0;
/// Anyone can slip, and anyone may know a hard word.
const LUCK: f32 = 0.07;
/// Words come from this many weeks below the likely level, so that most are got right.
const COMFORT: usize = 4;
const MOST_TO_MEND: usize = 3;

/// One word that was asked, by its place in the course.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub place: usize,
    pub is_right: bool,
    pub typed: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// It is the week to begin at.
    pub week: &'static Week,
    /// These earlier weeks' patterns were misspelled.
    pub to_mend: Vec<&'static Week>,
}

impl Answer {
    fn week(&self) -> usize {
        self.place / WORDS_A_WEEK
    }

    /// A word can be missed with its pattern right.
    fn has_pattern_wrong(&self) -> bool {
        let week = &WEEKS[self.week()];
        let word = week.words(English::British).nth(self.place % WORDS_A_WEEK).unwrap_or_default();
        let marked = pattern::highlight(week.pattern(), &Letters::of(&word)).unwrap_or_default();
        let wrong = Diagnosis::new(Some(Language::ENGLISH)).highlight(&self.typed, &word);
        !self.is_right
            && marked.into_iter().zip(wrong).any(|(is_marked, is_wrong)| is_marked && is_wrong)
    }
}

/// Returns how likely each week is to be the one at which the child gets half of the words right.
fn beliefs(answers: &[Answer]) -> Vec<f32> {
    let likelihood = |level: usize| {
        let chance = |answer: &Answer| {
            let known = 1.0 / (1.0 + ((answer.week() as f32 - level as f32) / SPREAD).exp());
            let right = LUCK + (1.0 - 2.0 * LUCK) * known;
            if answer.is_right { right } else { 1.0 - right }
        };
        answers.iter().map(chance).product::<f32>()
    };
    let all = Vec::from_iter((0..WEEKS.len()).map(likelihood));
    let total: f32 = all.iter().sum();
    all.into_iter().map(|own| own / total).collect()
}

/// Returns the week that has this share of the belief below it.
fn week_at(share: f32, beliefs: &[f32]) -> usize {
    let mut below = 0.0;
    let has_reached = |belief: &f32| {
        below += belief;
        below >= share
    };
    beliefs.iter().position(has_reached).unwrap_or(beliefs.len() - 1)
}

/// Returns the next word's place in the course, or `None` once enough is known.
pub fn next_word(answers: &[Answer]) -> Option<usize> {
    let beliefs = beliefs(answers);
    let Range { start: low, end: high } = week_at(0.16, &beliefs)..week_at(0.84, &beliefs);
    let is_sure = answers.len() >= FEWEST_WORDS && (high - low) as f32 <= 2.0 * SURE_ENOUGH;
    if answers.len() >= MOST_WORDS || is_sure {
        return None;
    }
    // It begins with the easiest word, never leaps more than a stage, and follows two misses with an easy one.
    let best = answers.iter().filter(|answer| answer.is_right).map(Answer::week).max();
    let wanted = match answers {
        [] => return Some(0),
        [.., one, other] if !one.is_right && !other.is_right => {
            low.saturating_sub(WEEKS_A_STAGE / 2)
        }
        _ => week_at(0.5, &beliefs)
            .saturating_sub(COMFORT)
            .min(best.map_or(0, |week| week + WEEKS_A_STAGE)),
    };
    // Asking from each week once covers more patterns.
    let times_asked =
        |week: &Week| answers.iter().filter(|answer| answer.week() == week.index()).count();
    let weeks =
        WEEKS.iter().filter(|week| !week.pattern().is_empty() && times_asked(week) < WORDS_A_WEEK);
    let week = weeks.min_by_key(|week| week.index().abs_diff(wanted) + 4 * times_asked(week))?;
    Some(week.index() * WORDS_A_WEEK + times_asked(week))
}

impl Level {
    /// Returns `None` until the last word has been answered.
    pub fn of(answers: &[Answer]) -> Option<Level> {
        if next_word(answers).is_some() {
            return None;
        }
        let can_spell = answers.iter().any(|answer| answer.is_right);
        let level = if can_spell { week_at(0.5, &beliefs(answers)) } else { 0 };
        let missed =
            answers.iter().filter(|answer| answer.week() <= level && answer.has_pattern_wrong());
        let mut to_mend = Vec::from_iter(missed.map(Answer::week));
        to_mend.sort_unstable();
        to_mend.dedup();
        Some(Level {
            week: &WEEKS[level],
            to_mend: to_mend.into_iter().take(MOST_TO_MEND).map(|at| &WEEKS[at]).collect(),
        })
    }

    /// Returns the patterns to mend first, or else that of the week to begin at.
    pub fn patterns(&self) -> String {
        let weeks = if self.to_mend.is_empty() { &[self.week][..] } else { &self.to_mend };
        let named = |week: &&Week| {
            say!("pattern-of-week", topic = week.topic(), stage = week.stage, week = week.number)
        };
        Vec::from_iter(weeks.iter().map(named)).join("; ")
    }
}
