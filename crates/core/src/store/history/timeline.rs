//! When each round was played, as far as the clock that dated it can be believed.

use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

use super::record::Record;

/// This is the start of 2020. A clock that has lost its battery begins again in some year before that.
const EARLIEST: Timestamp = Timestamp::constant(1_577_836_800, 0);
/// Two good clocks differ by less.
const DRIFT: SignedDuration = SignedDuration::from_hours(1);

/// A device whose own clock is plainly wrong cannot judge another's.
pub fn can_be_true(time: Timestamp, now: Timestamp) -> bool {
    now < EARLIEST || (time >= EARLIEST && time.duration_since(now) <= DRIFT)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    Recorded(Timestamp),
    /// The time comes from the round's arrival, or from the rounds that arrived beside it.
    Estimated(Timestamp),
}

impl When {
    pub fn time(self) -> Timestamp {
        let (When::Recorded(time) | When::Estimated(time)) = self;
        time
    }
}

impl Record {
    /// Returns `None` where it has no time that can be true.
    pub fn when(&self, now: Timestamp) -> Option<When> {
        let received = self.received.filter(|&received| can_be_true(received, now));
        let own = can_be_true(self.time, now).then_some(When::Recorded(self.time));
        received.map(When::Estimated).or(own)
    }
}

/// Dates rounds that are in the order of their arrival. A wrong clock gives a wrong day of
/// spelling too, so that is put right.
pub fn date_rounds(rounds: &mut [Record], now: Timestamp) -> Vec<When> {
    let first = rounds.iter().find_map(|round| round.when(now));
    let mut previous = first.map_or(now, When::time);
    let date = |round: &mut Record| {
        let when = round.when(now).unwrap_or(When::Estimated(previous));
        if let (When::Estimated(time), Some(spelling)) = (when, &mut round.spelling) {
            spelling.day = Offset::UTC.to_datetime(time).date();
        }
        previous = when.time();
        when
    };
    rounds.iter_mut().map(date).collect()
}
