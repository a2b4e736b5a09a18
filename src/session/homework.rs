//! Results on their way from a pupil to a teacher.

use std::io;

use serde::{Deserialize, Serialize};

use super::link::{Found, HandIn};
use crate::language::say;
use crate::store::{Home, Player, Record};

/// More would seldom fit in a QR code.
const MOST_ROUNDS: usize = 60;

/// What one player has done with the list since it was chosen.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Homework {
    /// For a list that came by a link, what its sender's history calls it.
    pub set_as: Option<String>,
    rounds: Vec<Record>,
}

/// What came of taking in some links.
pub struct Intake {
    pub summary: String,
    /// A sentence for each link that could not be read.
    pub faults: Vec<String>,
}

impl Homework {
    pub fn add(&mut self, round: &Record) {
        self.rounds.retain(|earlier| earlier.player == round.player);
        self.rounds.push(round.clone());
        self.rounds.drain(..self.rounds.len().saturating_sub(MOST_ROUNDS));
    }

    /// Guest has results to hand in only for a list that someone sent.
    pub fn handed_in_by(&self, player: &Player) -> Option<HandIn> {
        let own = self.rounds.iter().filter(|round| Player::recorded(&round.player) == *player);
        let mut rounds: Vec<Record> = own.cloned().collect();
        if let Some(list) = &self.set_as {
            rounds.iter_mut().for_each(|round| round.list.clone_from(list));
        }
        let is_wanted = self.set_as.is_some() || *player != Player::default();
        (is_wanted && !rounds.is_empty()).then(|| HandIn { name: player.clone(), rounds })
    }

    pub fn rename(&mut self, from: &Player, to: &Player) {
        let own = self.rounds.iter_mut().filter(|round| Player::recorded(&round.player) == *from);
        own.for_each(|round| round.player = to.to_string());
    }
}

impl Intake {
    pub fn of(links: Vec<Found>, home: &Home) -> io::Result<Intake> {
        let mut merger = home.merger()?;
        let (mut rounds, mut repeats, mut names, mut faults) = (0, 0, Vec::new(), Vec::new());
        for (number, Found { label, content }) in (1_usize..).zip(links) {
            match content {
                Ok(hand_in) => match merger.add_rounds(&hand_in.rounds)? {
                    0 => repeats += 1,
                    added => {
                        rounds += added;
                        names.extend(
                            Some(hand_in.name.to_string()).filter(|name| !names.contains(name)),
                        );
                    }
                },
                Err(error) => {
                    let name = if label.is_empty() { say!("no-name") } else { label };
                    faults.push(say!(
                        "intake-fault",
                        number = number,
                        name = name,
                        reason = error.to_string()
                    ));
                }
            }
        }
        let taken =
            (rounds > 0).then(|| say!("intake-taken", rounds = rounds, names = names.join(", ")));
        let known = (repeats > 0).then(|| say!("intake-repeats", count = repeats));
        let said: Vec<String> = taken.into_iter().chain(known).collect();
        let summary = if said.is_empty() { say!("intake-nothing") } else { said.join(" ") };
        Ok(Intake { summary, faults })
    }
}
