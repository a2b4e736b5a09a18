//! When a word is next to be spelled, and when it is known. docs/learn.md states the rule.

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp, ToSpan};

/// The days that a missed word waits before each of the times that it must be spelled.
const WAITS: [i8; 3] = [1, 2, 4];
/// A word that has never been missed has only to be spelled again on a later day.
const CONFIRMING: [i8; 1] = [1];

/// The days that a known word waits each time that it is spelled again. The last is repeated.
const GAPS: [i16; 5] = [7, 21, 49, 98, 182];

/// It must be less than a night's sleep.
const LONGEST_BREAK: SignedDuration = SignedDuration::from_hours(4);

/// Midnight does not end a sitting, so the dates alone do not show that a word was remembered.
pub fn is_one_sitting(one: Timestamp, other: Timestamp) -> bool {
    one.duration_until(other).abs() < LONGEST_BREAK
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    New,
    Learning,
    Known,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Schedule {
    #[default]
    New,
    Learning {
        due: Date,
        /// The waits that are still to come after that day.
        later: &'static [i8],
    },
    Known {
        due: Date,
        /// It counts the times that the word has come back since.
        returns: usize,
    },
}

impl Schedule {
    pub fn missed_on(day: Date) -> Schedule {
        Schedule::waiting(&WAITS, day)
    }

    /// Spelling a word before it is due changes nothing, since the word may only just have been seen.
    pub fn spelled_on(self, day: Date) -> Schedule {
        match self {
            Schedule::New => Schedule::waiting(&CONFIRMING, day),
            Schedule::Learning { due, later } if day >= due => Schedule::waiting(later, day),
            Schedule::Known { due, returns } if day >= due => Schedule::known(returns + 1, day),
            Schedule::Learning { .. } | Schedule::Known { .. } => self,
        }
    }

    fn known(returns: usize, day: Date) -> Schedule {
        let gap = GAPS[returns.min(GAPS.len() - 1)];
        Schedule::Known { due: day.saturating_add(gap.days()), returns }
    }

    fn waiting(waits: &'static [i8], day: Date) -> Schedule {
        match waits {
            [] => Schedule::known(0, day),
            [wait, later @ ..] => {
                Schedule::Learning { due: day.saturating_add(wait.days()), later }
            }
        }
    }

    pub fn due(self) -> Option<Date> {
        match self {
            Schedule::New => None,
            Schedule::Learning { due, .. } | Schedule::Known { due, .. } => Some(due),
        }
    }

    pub fn knowledge(self) -> Knowledge {
        match self {
            Schedule::New => Knowledge::New,
            Schedule::Learning { .. } => Knowledge::Learning,
            Schedule::Known { .. } => Knowledge::Known,
        }
    }
}
