//! Who is playing with whom: one child, two players or teams.

pub mod contest;
pub mod duel;
pub mod set;
pub mod team;

use contest::Contest;
use duel::{Duel, Seat};
use serde::{Deserialize, Serialize};
use set::WordSet;

use super::attempt::Attempt;

#[derive(Clone, Serialize, Deserialize)]
pub enum Lineup {
    /// It holds the set that is under way or has just ended, if the words come in sets.
    Solo(Option<WordSet>),
    TwoPlayers {
        duel: Duel,
        /// It goes on when the two stop.
        interrupted: Box<Lineup>,
    },
    Teams(Contest),
}

impl Lineup {
    pub fn is_duel(&self) -> bool {
        matches!(self, Lineup::TwoPlayers { .. })
    }

    pub fn begin_duel(&mut self) {
        if !self.is_duel() {
            let interrupted = Box::new(self.clone());
            *self = Lineup::TwoPlayers { duel: Duel::default(), interrupted };
        }
    }

    pub fn end_duel(&mut self) {
        if let Lineup::TwoPlayers { interrupted, .. } = self {
            *self = (**interrupted).clone();
        }
    }

    /// Who types the next secret word.
    pub fn setter(&self) -> Seat {
        self.duel().map_or(Seat::default(), |duel| duel.setter)
    }

    pub fn duel(&self) -> Option<&Duel> {
        if let Lineup::TwoPlayers { duel, .. } = self { Some(duel) } else { None }
    }

    pub fn name_of(&self, seat: Seat) -> String {
        self.duel().map_or_else(|| seat.to_string(), |duel| duel.name_of(seat))
    }

    pub fn give_name(&mut self, seat: Seat, name: String) {
        if let Lineup::TwoPlayers { duel, .. } = self {
            duel.names[seat as usize] = Some(name);
        }
    }

    pub fn contest(&self) -> Option<&Contest> {
        if let Lineup::Teams(contest) = self { Some(contest) } else { None }
    }

    pub(super) fn remember_step(&mut self, attempt: &Attempt) {
        if let Lineup::Teams(contest) = self
            && attempt.deal.team().is_some()
        {
            contest.remember_step(attempt);
        }
    }

    /// It also finds a set that two players have interrupted.
    pub(super) fn set_mut(&mut self) -> Option<&mut WordSet> {
        match self {
            Lineup::Solo(set) => set.as_mut(),
            Lineup::TwoPlayers { interrupted, .. } => interrupted.set_mut(),
            Lineup::Teams(_) => None,
        }
    }

    pub fn end_set(&mut self) {
        match self {
            Lineup::Solo(set) => *set = None,
            Lineup::TwoPlayers { interrupted, .. } => interrupted.end_set(),
            Lineup::Teams(_) => {}
        }
    }
}
