//! How fast each token may call. An address counts for nothing, since a whole school shares one.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use banana_protocol::{BoxId, Holder, Refusal};

use crate::boxes::Caller;

/// A caller who has been quiet may use this much of its allowance at once.
const BURST: Duration = Duration::from_secs(10);

/// For each caller's box, it holds the time by which its calls will have been paid off.
#[derive(Default)]
pub struct Rates(HashMap<BoxId, Instant>);

/// A request counts as one call, and so does each message in it.
fn calls_a_second(holder: Holder) -> u32 {
    match holder {
        // All of a class's tablets share one token.
        Holder::Staff | Holder::Tablets => 300,
        Holder::Card => 10,
    }
}

impl Rates {
    pub fn admit(&mut self, caller: Caller, now: Instant) -> Result<(), Refusal> {
        if self.0.get(&caller.own_box).is_some_and(|&paid_off| paid_off > now + BURST) {
            return Err(Refusal::TooFast);
        }
        self.charge(caller, 1, now);
        Ok(())
    }

    pub fn charge(&mut self, caller: Caller, calls: u32, now: Instant) {
        let paid_off = self.0.entry(caller.own_box).or_insert(now);
        *paid_off =
            now.max(*paid_off) + Duration::from_secs(calls.into()) / calls_a_second(caller.holder);
    }

    pub fn forget_quiet(&mut self, now: Instant) {
        self.0.retain(|_, paid_off| *paid_off > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_that_calls_too_fast_is_refused_for_a_while_and_slows_nobody_else() {
        let card =
            |id| Caller { own_box: BoxId([id; 16]), class: BoxId([0; 16]), holder: Holder::Card };
        let (mut rates, start) = (Rates::default(), Instant::now());
        let mut admitted = |id, seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..1000).filter(|_| rates.admit(card(id), now).is_ok()).count()
        };
        assert_eq!(
            [admitted(1, 0), admitted(2, 0), admitted(1, 3), admitted(1, 99)],
            [101, 101, 30, 101]
        );
    }
}
