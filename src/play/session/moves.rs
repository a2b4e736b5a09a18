//! Makes each move, and records the round that it ends.

use std::rc::Rc;

use banana_core::Now;
use banana_core::classroom::Class;
use banana_core::i18n::say;
use banana_core::rules::{Move, Outcome, Verdict};
use banana_core::store::{Record, Spelling, Unfinished};

use super::Session;
use crate::play::attempt::Attempt;
use crate::play::deal::Occasion;
use crate::play::lineup::Lineup;
use crate::play::test_rounds;
use crate::play::word_order::daily;

impl Session {
    /// The one path of every move. One that decides the round has saved it before this returns.
    pub fn play(&mut self, attempt: &mut Attempt, chosen: Move, now: Now) -> Outcome {
        if attempt.round.verdict().is_some() {
            return attempt.round.play(chosen);
        }
        self.last_move = Some(now);
        self.progress.now = now.time;
        daily::load_moves(attempt, &self.store);
        let before = attempt.round.moves();
        let outcome = attempt.round.play(chosen);
        if let Some(verdict) = attempt.round.verdict() {
            self.finish(attempt, verdict, now);
        }
        // The console covers the word again after each undo. If that were a step, the next undo
        // would only take it back.
        if attempt.round.moves() != before && outcome != Outcome::Covered {
            self.lineup.remember_step(attempt);
        }
        if attempt.round.moves() != before {
            self.keep_place(attempt);
        }
        daily::save_moves(attempt, &self.store);
        if attempt.deal.task.is_some() && attempt.round.is_begun() {
            self.keep_begun_word(attempt, now);
        }
        outcome
    }

    /// Only teams can go back on a move.
    pub fn undo(&mut self) -> Option<Attempt> {
        let Lineup::Teams(contest) = &mut self.lineup else { return None };
        contest.undo(self.deck.list().clone())
    }

    /// Keeps the place, for whenever something else is played or the game is closed.
    pub(super) fn keep_place(&mut self, attempt: &Attempt) {
        let deal = &attempt.deal;
        match (&self.lineup, deal.occasion) {
            (Lineup::TwoPlayers { duel, .. }, Occasion::TwoPlayer(_)) => {
                self.paused.duel = Some((duel.clone(), attempt.clone()));
            }
            (Lineup::Solo(set), Occasion::Ordinary | Occasion::Practice | Occasion::Again)
                if deal.task.is_none() =>
            {
                let set = set.as_ref().filter(|_| deal.position.is_some());
                self.paused.keep(set, attempt, self.deck.pacing);
            }
            _ => {}
        }
    }

    /// A flat battery gives no warning, so a task's word is saved at every try.
    fn keep_begun_word(&self, attempt: &Attempt, now: Now) {
        let round = self.record_of(attempt, now);
        self.store.remember(|Unfinished { open_task: open, .. }| {
            open.forget_word(&round);
            if let Some(step) = round.task {
                open.owe(step.task);
            }
            open.begun.extend(attempt.round.verdict().is_none().then_some(round));
        });
    }

    /// A word that is left after a wrong try has been missed, and its tries are kept.
    pub fn abandon(&mut self, attempt: &Attempt, now: Now) {
        let Attempt { deal, round } = attempt;
        if deal.team().is_none()
            && deal.task.is_none()
            && round.is_spelling()
            && round.is_begun()
            && round.verdict().is_none()
            && !deal.is_gone_from(self.deck.list())
        {
            let record = self.record_of(attempt, self.last_move.unwrap_or(now));
            self.keep(&record);
            self.paused.give_up_word(attempt, self.deck.pacing);
            let is_in_hand =
                Rc::ptr_eq(&deal.list, self.deck.list()) && deal.mode() == self.profile.rules.mode;
            if is_in_hand && self.lineup.set_mut().is_some_and(|set| set.is_at(deal)) {
                self.lineup.end_set();
            }
        }
    }

    fn finish(&mut self, attempt: &Attempt, verdict: Verdict, now: Now) {
        let Attempt { deal, round } = attempt;
        let mut record = self.record_of(attempt, now);
        self.rewards.bananas = 0;
        match deal.occasion {
            Occasion::Daily(day) => {
                self.progress.refresh();
                if self.progress.stats(&deal.player).daily(day).is_some() {
                    return self.notices.add(|| say!("daily-already-played"));
                }
                record.daily = Some(day);
            }
            Occasion::Team(team) => {
                if let Lineup::Teams(contest) = &mut self.lineup {
                    contest.finish_turn(team, round);
                }
                return;
            }
            Occasion::TwoPlayer(guesser) => {
                if let Lineup::TwoPlayers { duel, .. } = &mut self.lineup {
                    duel.finish_round(guesser, verdict);
                }
            }
            Occasion::Review => self.finish_review(),
            Occasion::Ordinary | Occasion::Practice | Occasion::Again => {
                if let Some(set) = self.lineup.set_mut().filter(|_| deal.position.is_some()) {
                    set.finish_round(attempt);
                }
            }
        }
        if deal.mode().is_test() {
            record = test_rounds::file(record, deal, self.lineup.set_mut(), &self.store);
        }
        let may_earn = deal.player == self.profile.player && !deal.mode().hides_marks();
        // What another tab has earned meanwhile is not this round's doing.
        self.progress.refresh();
        let before = may_earn.then(|| self.stats().savings());
        self.keep(&record);
        if let Some(before) = before {
            self.reward_progress_from(before);
        }
    }

    fn record_of(&self, Attempt { deal, round }: &Attempt, now: Now) -> Record {
        let mut record =
            Record::new(self.store.new_id(), round, &deal.player, &deal.list, now.time);
        record.day = Some(now.date);
        if round.is_spelling() {
            let mode = deal.mode();
            let has_peeked = mode.is_test() && self.own_set().is_some_and(|set| set.was_seen);
            let tries = std::mem::take(&mut record.solves);
            let seen = round.was_seen() || has_peeked;
            record.spelling = Some(Spelling { mode, step: deal.step, day: now.date, seen, tries });
        }
        match self.task.as_ref().zip(deal.task) {
            Some((held, step)) => record.placed_in(&held.task, step, deal.player.id),
            None => record,
        }
    }

    /// Nothing is kept for a player who was erased during the round.
    fn keep(&mut self, record: &Record) {
        if !Class::new(&self.store).roster().erased.contains(&record.player_id()) {
            self.progress.add(record);
        }
    }
}
