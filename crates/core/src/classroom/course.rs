//! How far a player has got with the course.

use super::stats::Stats;
use crate::library::ListKey;
use crate::words::course::{WEEKS, Week};

/// A week is done when this many of its ten words have been written rightly.
const ENOUGH: usize = 8;

fn key_of(week: &Week) -> ListKey {
    ListKey::Named(week.name.clone())
}

pub fn words_spelled(week: &Week, stats: &Stats) -> usize {
    stats.climb.count_at_top(&key_of(week))
}

pub fn is_begun(week: &Week, stats: &Stats) -> bool {
    stats.climb.has_begun(&key_of(week))
}

pub fn is_done(week: &Week, stats: &Stats) -> bool {
    words_spelled(week, stats) >= ENOUGH
}

/// The first that is not done, from the one that was last worked on. `None` after the last.
pub fn next_week(stats: &Stats) -> Option<&'static Week> {
    let last = WEEKS.iter().position(|week| Some(&week.name) == stats.last_week.as_ref());
    WEEKS[last.unwrap_or(0)..].iter().find(|week| !is_done(week, stats))
}
