//! The time, as a value: only a front end has a clock.

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};

#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub time: Timestamp,
    /// It is the day by the player's own calendar.
    pub date: Date,
}

pub fn monday_of(day: Date) -> Date {
    day.saturating_sub(day.weekday().to_monday_zero_offset().days())
}
