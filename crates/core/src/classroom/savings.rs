//! What a player's rounds have earned. docs/playing.md states the rule.
//!
//! No figure depends on the order of the rounds, and none falls when another device's are added.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;

use crate::store::Record;

const FOR_COMING_BACK: usize = 3;
/// A word that has been won on this many days is known, and earns no more.
const DAYS_A_WORD: usize = 3;
/// A quick child gets no further in an evening than a slow one.
const WORDS_A_DAY: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Savings {
    pub bananas: usize,
    /// It counts the weeks, from Monday to Sunday, that have a win.
    pub weeks: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Earnings {
    /// A round with no day is an earlier release's, which paid every banana left on the tree.
    left_on_trees: usize,
    days_of_words: HashMap<String, HashSet<Date>>,
    words_of_days: HashMap<Date, usize>,
    weeks: HashSet<(i16, i8)>,
}

impl Earnings {
    pub fn add(&mut self, round: &Record) {
        match round.day {
            _ if !round.won => {}
            None => {
                let left = round.bananas.saturating_sub(round.misses);
                self.left_on_trees = self.left_on_trees.saturating_add(left);
            }
            // A test's rounds stay at school, and what they earned would not follow the child home.
            Some(_) if round.mode().hides_marks() => {}
            Some(day) => {
                if self.days_of_words.entry(round.word.to_lowercase()).or_default().insert(day) {
                    *self.words_of_days.entry(day).or_default() += 1;
                }
                let week = day.iso_week_date();
                self.weeks.insert((week.year(), week.week()));
            }
        }
    }

    /// What is over one day's limit is paid on later days.
    pub fn savings(&self) -> Savings {
        let owed = self.days_of_words.values().map(|days| days.len().min(DAYS_A_WORD));
        let allowed = self.words_of_days.values().map(|&words| words.min(WORDS_A_DAY));
        let earned =
            owed.sum::<usize>().min(allowed.sum()) + FOR_COMING_BACK * self.words_of_days.len();
        Savings { bananas: self.left_on_trees.saturating_add(earned), weeks: self.weeks.len() }
    }
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;
    use jiff::civil::date;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// Each win is a word's number, and a day counted from a Monday.
    fn savings(wins: impl IntoIterator<Item = (u8, u8)>) -> Savings {
        let mut earnings = Earnings::default();
        for (word, day) in wins {
            let mut round = Record::default();
            (round.won, round.word) = (true, word.to_string());
            round.day = Some(date(2026, 12, 28) + i16::from(day).days());
            earnings.add(&round);
        }
        earnings.savings()
    }

    #[test]
    fn new_words_and_new_days_earn_and_the_same_words_soon_do_not() {
        let ten_words_on = |days: std::ops::Range<u8>| {
            savings(days.flat_map(|day| (0..50).map(move |round| (round % 10, day))))
        };
        assert_eq!([1, 3, 4].map(|days| ten_words_on(0..days).bananas), [13, 39, 42]);
        assert_eq!([7, 8].map(|days| ten_words_on(0..days).weeks), [1, 2]);
        assert_eq!(savings((0..200).map(|word| (word, 0))).bananas, 13);
        assert_eq!(savings([(0, 0), (1, 1)]).bananas, savings([(0, 0), (1, 200)]).bananas);
    }

    proptest! {
        #![proptest_config(seeded(200))]
        #[test]
        fn rounds_from_another_device_take_nothing_away(
            own in prop::collection::vec((0..30u8, 0..6u8), 0..120),
            other in prop::collection::vec((0..30u8, 0..6u8), 0..9),
        ) {
            let both = savings([other.clone(), own.clone()].concat());
            prop_assert_eq!(both, savings([own.clone(), other].concat()));
            prop_assert!(both.bananas >= savings(own).bananas);
        }
    }
}
