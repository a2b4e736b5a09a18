//! Helpers for the tests of every crate.

use std::cell::RefCell;

use jiff::civil::{Date, date};
use jiff::tz::Offset;
use proptest::prelude::Rng;
use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestRng};

use crate::Now;

/// Its daily word is "juniper".
pub const CHRISTMAS: Date = date(2026, 12, 25);

pub fn noon_on(date: Date) -> Now {
    Now { time: Offset::UTC.to_timestamp(date.at(12, 0, 0, 0)).unwrap(), date }
}

/// It gives the same bytes on every run of a test, and never the same twice.
pub fn random(bytes: &mut [u8]) {
    thread_local! {
        static DICE: RefCell<TestRng> = RefCell::new(TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    }
    DICE.with_borrow_mut(|dice| dice.fill_bytes(bytes));
}

/// Makes a property test try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1149), failure_persistence: None, ..Config::default() }
}

/// Makes a list of lines such as `cat - It purrs`, under any comments that give its settings.
#[cfg(test)]
pub fn list(text: &str) -> std::rc::Rc<crate::words::WordList> {
    crate::words::packs::of_lines("test.txt", text).into()
}
