//! What rounds have earned, from the winning move until the child has been shown it.

use banana_core::classroom::Savings;
use banana_core::id::PlayerId;

use super::Session;
use crate::play::treasures::Treasure;

#[derive(Default)]
pub struct Rewards {
    /// The last round earned this many.
    pub bananas: usize,
    /// A treasure waits here for its player, whoever else plays meanwhile.
    unopened: Vec<(PlayerId, Treasure)>,
}

impl Session {
    pub(super) fn reward_progress_from(&mut self, before: Savings) {
        let (after, player) = (self.stats().savings(), self.profile.player.id);
        self.rewards.bananas = after.bananas.saturating_sub(before.bananas);
        let earned = Treasure::earned_between(before, after);
        self.rewards.unopened.extend(earned.map(|treasure| (player, treasure)));
    }

    /// Returns the first of the player's new treasures.
    pub fn gift(&self) -> Option<Treasure> {
        let mut gifts = self.rewards.unopened.iter();
        gifts.find(|(owner, _)| *owner == self.profile.player.id).map(|&(_, treasure)| treasure)
    }

    pub fn open_gifts(&mut self) -> Vec<Treasure> {
        let player = self.profile.player.id;
        let own = self.rewards.unopened.extract_if(.., |(owner, _)| *owner == player);
        own.map(|(_, treasure)| treasure).collect()
    }

    /// Guest's treasures go with Guest's rounds to the name that they are given.
    pub(in crate::play) fn hand_over_gifts(&mut self, from: PlayerId, to: PlayerId) {
        for (owner, _) in self.rewards.unopened.iter_mut().filter(|(owner, _)| *owner == from) {
            *owner = to;
        }
    }
}
