//! Which step of Learn each word is at, worked out from a player's rounds. docs/learn.md states the rule.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::rules::Step;

/// How many of the latest rounds show how well the child is doing.
const RECENT: usize = 10;
/// A child who has this many of the recent words right need not build a new one.
const GOOD: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Climb {
    /// The step of each word's last round, and whether it was right first time.
    latest: HashMap<String, (Step, bool)>,
    /// These have been written rightly at some time.
    written: HashSet<String>,
    recent: VecDeque<bool>,
}

impl Climb {
    pub(super) fn add(&mut self, word: &str, step: Step, is_right: bool) {
        self.latest.insert(word.to_lowercase(), (step, is_right));
        self.written.extend((step.is_writing() && is_right).then(|| word.to_lowercase()));
        if self.recent.len() == RECENT {
            self.recent.pop_front();
        }
        self.recent.push_back(is_right);
    }

    pub fn step_for(&self, word: &str) -> Step {
        let right = self.recent.iter().filter(|&&is_right| is_right).count();
        match self.latest_of(word) {
            Some((step, false)) => step.down(),
            _ if right == RECENT => Step::Write,
            Some((step, true)) => step.up(),
            None if right >= GOOD => Step::Choose,
            None => Step::Build,
        }
    }

    /// Whether its last round was written, and right first time.
    pub fn is_at_top(&self, word: &str) -> bool {
        self.latest_of(word) == Some((Step::Write, true))
    }

    pub fn has_written(&self, word: &str) -> bool {
        self.written.contains(&word.to_lowercase())
    }

    pub fn has_tried(&self, word: &str) -> bool {
        self.latest_of(word).is_some()
    }

    /// They are in small letters.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.latest.keys().map(String::as_str)
    }

    fn latest_of(&self, word: &str) -> Option<(Step, bool)> {
        self.latest.get(&word.to_lowercase()).copied()
    }
}
