//! The clock and the dice, which the layers below are handed as values.

use banana_core::Now;
use banana_core::words::Seed;
use jiff::ZonedDateTime;

pub fn now() -> Now {
    let now = ZonedDateTime::now();
    Now { time: now.timestamp(), date: now.date() }
}

pub fn seed(class_code: Option<u64>) -> Seed {
    class_code.map_or_else(|| Seed::Chance(rand::random()), Seed::ClassCode)
}

/// This generator is fit for keys, and the system seeds it.
pub fn random(bytes: &mut [u8]) {
    rand::fill(bytes);
}
