//! The time, as a value: only a front end has a clock.

use jiff::Timestamp;
use jiff::civil::Date;

#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub time: Timestamp,
    /// It is the day by the player's own calendar.
    pub date: Date,
}
