//! How far a player has got with the course. It goes by the words, wherever they were spelled.

use super::stats::Stats;
use crate::i18n::Locales;
use crate::words::course::{WEEKS, Week};

/// A week is done when this many of its ten words have been written rightly.
const ENOUGH: usize = 8;

pub fn words_spelled(week: &Week, stats: &Stats) -> usize {
    week.words(Locales::current().english).filter(|word| stats.climb.is_at_top(word)).count()
}

pub fn is_begun(week: &Week, stats: &Stats) -> bool {
    week.words(Locales::current().english).any(|word| stats.climb.has_tried(&word))
}

/// A week stays done when a word of it is missed months later.
pub fn is_done(week: &Week, stats: &Stats) -> bool {
    let words = week.words(Locales::current().english);
    words.filter(|word| stats.climb.has_written(word)).count() >= ENOUGH
}

/// The first that is not done, from the one that was last worked on or found as the child's level.
/// It is `None` after the last.
pub fn next_week(stats: &Stats) -> Option<&'static Week> {
    WEEKS[stats.last_week.map_or(0, Week::index)..].iter().find(|week| !is_done(week, stats))
}
