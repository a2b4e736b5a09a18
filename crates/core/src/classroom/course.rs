//! How far a player has got with the course. It goes by the words, wherever they were spelled.

use super::stats::Stats;
use crate::i18n::Locales;
use crate::words::course::{WEEKS, WORDS_A_WEEK, Week};

/// A week or a list is done when eight in ten of its words have been written rightly.
pub(super) fn is_enough(written: usize, count: usize) -> bool {
    10 * written >= 8 * count
}

pub fn words_spelled(week: &Week, stats: &Stats) -> usize {
    week.words(Locales::current().english).filter(|word| stats.climb.is_at_top(word)).count()
}

/// A week stays done when a word of it is missed months later.
fn is_done(week: &Week, stats: &Stats) -> bool {
    let words = week.words(Locales::current().english);
    is_enough(words.filter(|word| stats.climb.has_written(word)).count(), WORDS_A_WEEK)
}

/// The first that is not done, from the one that was last worked on or found as the child's level.
/// It is `None` after the last.
pub fn next_week(stats: &Stats) -> Option<&'static Week> {
    WEEKS[stats.last_week.map_or(0, Week::index)..].iter().find(|week| !is_done(week, stats))
}
