//! Who has played, and how much. It finds any player whom only the history knows.

use std::collections::HashMap;

use crate::id::PlayerId;
use crate::store::{Line, Player, Roster, Store};

pub struct Census {
    pub roster: Roster,
    /// Rounds are counted under the id that they themselves have.
    rounds: HashMap<PlayerId, usize>,
}

impl Census {
    pub fn new(roster: Roster) -> Census {
        Census { roster, rounds: HashMap::new() }
    }

    /// A history that cannot be read counts as empty. That is told of where its rounds are wanted.
    pub fn of(roster: Roster, store: &Store) -> Census {
        let mut census = Census::new(roster);
        let _ = store.each_line(|line| {
            if let Some((_, player)) = line.ids() {
                census.count(player, line);
            }
        });
        census
    }

    pub fn count(&mut self, player: PlayerId, line: Line) {
        if let Some(rounds) = self.rounds.get_mut(&player) {
            *rounds += 1;
        } else if let Some(record) = line.record() {
            self.rounds.insert(player, 1);
            let player = Player::new(player, &record.player);
            if !player.is_built_in() {
                self.roster.note(&player);
            }
        }
    }

    /// Returns each id that has rounds, with the player whose they are.
    pub fn owners(&self) -> HashMap<PlayerId, Player> {
        self.rounds.keys().filter_map(|&id| Some((id, self.roster.player(id)?))).collect()
    }

    /// It includes the rounds of everyone who was merged into this id.
    pub fn rounds_of(&self, id: PlayerId) -> usize {
        let is_own = |own: PlayerId| self.roster.merges_of(own).contains(&id);
        self.rounds.iter().filter(|&(&own, _)| is_own(own)).map(|(_, count)| count).sum()
    }
}
