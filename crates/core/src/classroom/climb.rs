//! Which step of Learn each word is at, worked out from a player's rounds. docs/learn.md states the rule.

use std::collections::{HashMap, VecDeque};

use crate::library::ListKey;
use crate::rules::Step;

/// How many of the latest rounds show how well the child is doing.
const RECENT: usize = 10;
/// A child who has this many of the recent words right need not build a new one.
const GOOD: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Climb {
    /// The step of each word's last round, and whether it was right first time.
    latest: HashMap<ListKey, HashMap<String, (Step, bool)>>,
    recent: VecDeque<bool>,
}

impl Climb {
    pub(super) fn add(&mut self, list: &ListKey, word: &str, step: Step, is_right: bool) {
        self.latest.entry(list.clone()).or_default().insert(word.to_lowercase(), (step, is_right));
        if self.recent.len() == RECENT {
            self.recent.pop_front();
        }
        self.recent.push_back(is_right);
    }

    pub fn step_for(&self, list: &ListKey, word: &str) -> Step {
        let right = self.recent.iter().filter(|&&is_right| is_right).count();
        match self.latest_of(list, word) {
            Some((step, false)) => step.down(),
            _ if right == RECENT => Step::Write,
            Some((step, true)) => step.up(),
            None if right >= GOOD => Step::Choose,
            None => Step::Build,
        }
    }

    /// Whether its last round was written, and right first time.
    pub fn is_at_top(&self, list: &ListKey, word: &str) -> bool {
        self.latest_of(list, word) == Some((Step::Write, true))
    }

    pub fn has_begun(&self, list: &ListKey) -> bool {
        self.latest.contains_key(list)
    }

    pub fn count_at_top(&self, list: &ListKey) -> usize {
        let words = self.latest.get(list).into_iter().flat_map(HashMap::keys);
        words.filter(|word| self.is_at_top(list, word)).count()
    }

    fn latest_of(&self, list: &ListKey, word: &str) -> Option<(Step, bool)> {
        self.latest.get(list)?.get(&word.to_lowercase()).copied()
    }
}
