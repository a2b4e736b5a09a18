//! Helpers for the unit tests.

use std::rc::Rc;

use jiff::civil::{Date, date};
use jiff::tz::Offset;
use proptest::test_runner::{Config, RngSeed};

use crate::play::Now;
use crate::words::{ReadOptions, Reading, WordList};

/// Its daily word is "juniper".
pub const CHRISTMAS: Date = date(2026, 12, 25);

pub fn noon_on(date: Date) -> Now {
    Now { time: Offset::UTC.to_timestamp(date.at(12, 0, 0, 0)).unwrap(), date }
}

/// Property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1149), failure_persistence: None, ..Config::default() }
}

pub fn list(text: &str) -> Rc<WordList> {
    let reading = Reading::of_bytes("test.txt", text.as_bytes(), &ReadOptions::default());
    Rc::new(reading.and_then(Reading::into_list).unwrap())
}
