//! Helpers for the tests of every crate.

use proptest::test_runner::{Config, RngSeed};

/// Makes a property test try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1149), failure_persistence: None, ..Config::default() }
}

/// Makes a list of lines such as `cat - It purrs`, under any comments that give its settings.
#[cfg(test)]
pub fn list(text: &str) -> std::rc::Rc<crate::words::WordList> {
    crate::words::packs::of_lines("test.txt", text).into()
}
