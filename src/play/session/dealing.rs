//! Chooses the next word, and takes up what was left half played.

use std::rc::Rc;

use banana_core::rules::{Alphabet, Picking, Step};
use banana_core::store::{TaskStep, Unfinished};
use banana_core::words::{Entry, WordList, sounds};
use jiff::civil::Date;

use super::Session;
use crate::play::attempt::Attempt;
use crate::play::deal::{Deal, Occasion, Pick, Position};
use crate::play::lineup::Lineup;
use crate::play::lineup::contest::Contest;
use crate::play::lineup::set::WordSet;
use crate::play::paused::Resumed;
use crate::play::profile::Profile;
use crate::play::word_order::daily;
use crate::play::word_order::deck::Pacing;

impl Session {
    /// The list's next word, which may begin a new set or a new contest.
    pub fn deal(&mut self, today: Date) -> Attempt {
        self.lineup.end_duel();
        if self.lineup.contest().is_some_and(Contest::is_over) {
            self.start_afresh();
        }
        if !self.profile.rules.mode.is_guessing() {
            sounds::ask_for(self.deck.list());
        }
        let review = self.next_review();
        if review.is_none()
            && let Some(attempt) = self.resume()
        {
            return attempt;
        }
        let list = self.deck.list().clone();
        let word = match (&mut self.lineup, review) {
            (Lineup::Teams(contest), _) => contest.next_word(list),
            (_, Some(review)) => review,
            (_, None) => {
                let ((index, occasion), position) = self.next_for_player(today);
                let sitting = self.own_set().map_or(0, |set| set.sitting);
                let task = self.task.as_ref().zip(position).map(|(held, position)| TaskStep {
                    task: held.task.id,
                    sitting,
                    number: position.number as u32,
                });
                let step = self.step_for(index);
                let deal = Deal { occasion, position, step, task, ..Deal::plain(list, index) };
                if step.is_writing() { deal } else { deal.with_tiles(self.stats().climb.words()) }
            }
        };
        let Profile { player, rules, .. } = &self.profile;
        let attempt = Deal { player: player.clone(), rules: *rules, ..word }.begin();
        self.lineup.remember_step(&attempt);
        attempt
    }

    /// What the player has left half played of these words, in this way of playing.
    pub(in crate::play) fn paused(&self) -> Option<Resumed> {
        let is_alone = self.task.is_none() && matches!(self.lineup, Lineup::Solo(_));
        let Profile { player, rules, .. } = &self.profile;
        (is_alone && !self.deck.shuffle.has_chosen_word())
            .then(|| self.paused.find(player, rules.mode, &self.deck))?
    }

    /// Takes up a set that was left, and returns its round if that was begun.
    fn resume(&mut self) -> Option<Attempt> {
        if !self.profile.rules.mode.is_test() && self.has_sets() {
            self.paused.note_words_seen(&self.profile.player, Some(self.deck.list().checksum()));
        }
        let Resumed { set, attempt } = self.paused()?;
        if self.own_set().and_then(WordSet::current).is_none() {
            self.lineup = Lineup::Solo(set);
        }
        attempt.filter(|attempt| self.own_set().is_none_or(|set| set.is_at(&attempt.deal)))
    }

    fn step_for(&mut self, index: usize) -> Step {
        if !self.profile.rules.mode.climbs() {
            return Step::Write;
        }
        self.own_set().and_then(|set| set.level).unwrap_or_else(|| {
            let list = self.deck.list();
            let climb = &self.progress.stats(&self.profile.player).climb;
            climb.step_for(list.entries()[index].word())
        })
    }

    fn has_sets(&self) -> bool {
        self.deck.pacing == Pacing::Sets || !self.profile.rules.mode.is_guessing()
    }

    fn next_for_player(&mut self, today: Date) -> (Pick, Option<Position>) {
        if self.has_sets() && self.own_set().and_then(WordSet::current).is_none() {
            let picks = self.pick_set(today);
            self.begin_set(picks);
        }
        match self.own_set().and_then(WordSet::current) {
            Some((pick, position)) => (pick, Some(position)),
            None => (self.pick(1)[0], None),
        }
    }

    fn pick_set(&mut self, today: Date) -> Vec<Pick> {
        let Session { deck, progress, profile: Profile { player, rules, .. }, .. } = self;
        let size = rules.mode.set_size(deck.list().entries().len());
        let picks = match rules.mode.activity().picking {
            Picking::ByNeed => deck.pick_to_learn(size, progress.stats(player), today),
            Picking::Adapting => vec![(0, Occasion::Ordinary)],
            Picking::Shuffled if rules.beginner && !deck.is_practising() => {
                deck.pick_for_beginner(size).unwrap_or_default()
            }
            Picking::Untested if deck.leaves_test_to_chance(size) => {
                deck.pick_for_test(size, progress.stats(player))
            }
            Picking::Shuffled | Picking::Untested => Vec::new(),
        };
        if picks.is_empty() { self.pick(size) } else { picks }
    }

    /// Only practice waits for the history to be read.
    fn pick(&mut self, count: usize) -> Vec<Pick> {
        let mut to_practise = Vec::new();
        if self.deck.is_practising() {
            to_practise = self.deck.to_practise(self.progress.stats(&self.profile.player));
        }
        self.deck.pick(count, &to_practise)
    }

    /// Makes a set of the words that were missed in the last one. A test's are to be learnt.
    pub fn deal_missed(&mut self, today: Date) -> Attempt {
        let missed = self.own_set().map(WordSet::missed).unwrap_or_default();
        self.profile.rules.mode = self.profile.rules.mode.activity().for_practice;
        self.begin_set(missed);
        self.deal(today)
    }

    pub(in crate::play) fn begin_set(&mut self, picks: Vec<Pick>) {
        let mut set =
            WordSet::new(self.profile.player.clone(), picks, self.support().level, &self.deck);
        set.sitting = self.store.new_id::<u64>() as u32;
        self.lineup = Lineup::Solo(Some(set));
    }

    pub fn deal_secret(&mut self, entry: Entry) -> Attempt {
        self.lineup.begin_duel();
        let guesser = self.lineup.setter().other();
        let Profile { rules, secret_language, .. } = self.profile;
        let alphabet = Alphabet { accents: rules.accents, language: secret_language };
        let list = Rc::new(WordList::of_secret(entry, alphabet));
        let occasion = Occasion::TwoPlayer(guesser);
        let attempt =
            Deal { player: guesser.player(), rules, occasion, ..Deal::plain(list, 0) }.begin();
        self.keep_place(&attempt);
        attempt
    }

    /// The day's word, as far as the player had got with it.
    pub fn deal_daily(&mut self, day: Date) -> Attempt {
        self.lineup.end_duel();
        let work: Unfinished = self.store.document().unwrap_or_else(|error| {
            self.notices.tell_of_files(&[error]);
            Default::default()
        });
        daily::resume(day, &self.profile, &work.dailies)
    }
}
