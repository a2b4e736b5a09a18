//! How far a pupil has got with a task.

use std::collections::HashMap;

use super::placings::Placings;
use crate::rules::{LARGEST_WHOLE_TEST, MOST_CLIMBS, Step};
use crate::store::{Record, Task};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    NotBegun,
    Begun,
    Done,
}

impl Standing {
    /// Practice is done once every word has been finished, rightly or not. A longer list than a
    /// test could have asks for only that many. `level` is any that the pupil is kept at.
    pub fn in_practice(task: &Task, rounds: &[&Record], level: Option<Step>) -> Standing {
        let finished = finished_words(rounds, task.level.or(level)).count();
        match rounds {
            [] => Standing::NotBegun,
            _ if task.mode.adapts() && Placings::of(rounds).level.is_none() => Standing::Begun,
            _ if finished < task.entries.len().clamp(1, LARGEST_WHOLE_TEST) => Standing::Begun,
            _ => Standing::Done,
        }
    }
}

/// A word that has only been made of tiles is not finished, unless Learn would take it no further.
pub fn finished_words<'a>(
    rounds: &[&'a Record],
    level: Option<Step>,
) -> impl Iterator<Item = &'a str> + use<'a> {
    let mut climbs = HashMap::<&str, usize>::new();
    for round in rounds {
        let step = round.spelling.as_ref().map(|spelling| spelling.step);
        let is_last_step = !round.is_of_tiles() || step == level;
        *climbs.entry(&round.word).or_default() += if is_last_step { MOST_CLIMBS } else { 1 };
    }
    climbs.into_iter().filter(|&(_, count)| count >= MOST_CLIMBS).map(|(word, _)| word)
}
