//! A sitting's contest: beginning it, dealing for it, and going back on a slip.

use super::contest::Contest;
use super::deal::{Attempt, Deal, Occasion, Position};
use super::dealer::Dealer;
use super::set::WordSet;
use super::sitting::Session;
use crate::rules::Mode;

/// More than a set and all its passes will use.
const MOST_WORDS: usize = 200;

impl Session {
    pub fn contest(&self) -> Option<&Contest> {
        self.contest.as_ref()
    }

    /// With `None`, the player plays alone again.
    pub fn set_teams(&mut self, teams: Option<usize>) {
        self.end_duel();
        (self.set, self.steps) = (None, Vec::new());
        self.contest = teams.map(|teams| {
            let (list, count) = (self.dealer.list().clone(), self.list().entries().len());
            // A pass of its own has no word twice. The sitting's dealer gives it its start.
            let first = self.dealer.deal();
            let mut shuffled =
                Dealer::new(list, self.seed.number().wrapping_add(self.dealer.dealt_in_all as u64));
            let others = (0..count).map(|_| shuffled.deal()).filter(|&index| index != first);
            let words = [first].into_iter().chain(others).take(MOST_WORDS).collect();
            Contest::new(
                teams,
                WordSet::size_for(count, Mode::Guess).max(count.min(2 * teams)),
                words,
            )
        });
    }

    /// The same teams, with no points.
    pub(super) fn restart_contest(&mut self) {
        if let Some(teams) = self.contest().map(Contest::teams) {
            self.set_teams(Some(teams));
        }
    }

    /// If the last word was not finished, it is passed over and the same team has another.
    pub(super) fn deal_to_team(&mut self) -> Option<Attempt> {
        if self.contest()?.is_over() {
            self.restart_contest();
        }
        let contest = self.contest.as_mut()?;
        let position = Some(Position { number: contest.turns_taken + 1, count: contest.turns });
        let ((team, index), list) = (contest.next_word(), self.dealer.list().clone());
        let (player, occasion) = (self.player.clone(), Occasion::Team(team));
        let attempt = Deal { list, index, player, rules: self.rules, occasion, position }.begin();
        self.remember_step(&attempt);
        Some(attempt)
    }

    pub(super) fn remember_step(&mut self, attempt: &Attempt) {
        let contest = self.contest.clone().filter(|_| attempt.deal.team().is_some());
        self.steps.extend(contest.map(|contest| (contest, attempt.clone())));
    }

    pub fn can_undo(&self) -> bool {
        self.steps.len() > 1
    }

    /// The round as it was before the last move or the last new word, with the scores of then.
    pub fn undo(&mut self) -> Option<Attempt> {
        let [.., (contest, attempt), _] = &self.steps[..] else { return None };
        let attempt = attempt.clone();
        self.contest = Some(contest.clone());
        self.steps.pop();
        Some(attempt)
    }
}
