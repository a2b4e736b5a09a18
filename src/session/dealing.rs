//! Which of the list's words is played next, and by whom.

use std::rc::Rc;

use jiff::civil::Date;

use super::deal::{Attempt, Deal, Occasion, Position};
use super::dealer::Dealer;
use super::set::{Pacing, Pick, WordSet};
use super::sitting::{Order, Session};
use crate::language::say;
use crate::rules::Mode;
use crate::store::Schedule;
use crate::words::{Entry, WordList};

impl Session {
    pub fn list(&self) -> &WordList {
        self.dealer.list()
    }

    /// A list that is chosen during play comes in sets.
    pub fn set_list(&mut self, list: WordList) {
        (self.seed, self.homework) = (self.seed.next(), Default::default());
        self.dealer = Dealer::new(Rc::new(list), self.seed.number());
        (self.pacing, self.set) = (Pacing::Sets, None);
        self.end_duel();
        self.restart_contest();
    }

    /// Another way of playing begins with a new set.
    pub fn set_mode(&mut self, mode: Mode) {
        (self.rules.mode, self.set) = (mode, None);
        self.end_duel();
        self.restart_contest();
    }

    pub fn order(&self) -> Order {
        self.order
    }

    /// Practice begins with a new set.
    pub fn set_order(&mut self, order: Order) {
        self.order = order;
        if order == Order::Practice {
            self.set = None;
            if self.words_to_practise().is_empty() {
                self.notices.add(|| say!("nothing-to-practise"));
            }
        }
    }

    /// The list's next word, which may begin a new set.
    pub fn deal(&mut self, today: Date) -> Attempt {
        if let Some(attempt) = self.deal_to_team() {
            return attempt;
        }
        let mode = self.rules.mode;
        let has_sets = self.pacing == Pacing::Sets || !mode.is_guessing();
        if has_sets && self.own_set().and_then(WordSet::current).is_none() {
            let size = WordSet::size_for(self.list().entries().len(), mode);
            let wanted = (mode == Mode::Spell).then(|| self.pick_to_learn(size, today));
            let picks = wanted.filter(|picks| !picks.is_empty()).unwrap_or_else(|| self.pick(size));
            self.set = Some(WordSet::new(self.player.clone(), picks));
        }
        let ((index, occasion), position) = match self.own_set().and_then(WordSet::current) {
            Some((pick, position)) => (pick, Some(position)),
            None => (self.pick(1)[0], None),
        };
        let list = self.dealer.list().clone();
        Deal { list, index, player: self.player.clone(), rules: self.rules, occasion, position }
            .begin()
    }

    /// The player's set, from its last verdict until the next word is dealt.
    pub fn finished_set(&self) -> Option<&WordSet> {
        self.own_set().filter(|set| set.current().is_none())
    }

    /// Makes a set of the words that were missed in the last one. A test's are to be learnt.
    pub fn deal_missed(&mut self, today: Date) -> Attempt {
        let missed = self.own_set().map(WordSet::missed).unwrap_or_default();
        if self.rules.mode == Mode::Test {
            self.set_mode(Mode::Spell);
        }
        self.set = Some(WordSet::new(self.player.clone(), missed));
        self.deal(today)
    }

    /// The round to play in place of `attempt`, if the player or the rules have changed since it
    /// was dealt. A new player gets a new round, and new rules apply only before the first guess.
    pub fn replacement_for(
        &mut self,
        Attempt { deal, round }: &Attempt,
        today: Date,
    ) -> Option<Attempt> {
        if deal.player == self.player || self.is_duel() || deal.team().is_some() {
            return (!round.is_begun() && deal.rules != self.rules).then(|| {
                let mut attempt = Deal { rules: self.rules, ..deal.clone() }.begin();
                for help in round.moves() {
                    attempt.round.play(help);
                }
                attempt
            });
        }
        // Practice and Spell choose their words by the player.
        let is_for_anyone = self.order == Order::Shuffled && deal.mode() != Mode::Spell;
        let is_untouched =
            !round.is_begun() && matches!(deal.position, None | Some(Position { number: 1, .. }));
        Some(match deal.occasion {
            Occasion::Daily(day)
                if round.verdict().is_none() && self.daily_result(day).is_none() =>
            {
                self.deal_daily(day)
            }
            // Otherwise, to give one's name would be to fall a word behind the class.
            Occasion::Ordinary if is_untouched && is_for_anyone => {
                self.set.iter_mut().for_each(|set| set.player = self.player.clone());
                Deal { player: self.player.clone(), rules: self.rules, ..deal.clone() }.begin()
            }
            _ => self.deal(today),
        })
    }

    fn own_set(&self) -> Option<&WordSet> {
        self.set.as_ref().filter(|set| set.player == self.player)
    }

    /// Different words, and no more than the list has: those to practise, then the dealer's.
    fn pick(&mut self, count: usize) -> Vec<Pick> {
        let is_practising = self.order == Order::Practice && !self.dealer.has_chosen_word();
        let due = if is_practising { self.words_to_practise() } else { Vec::new() };
        let mut picks: Vec<Pick> =
            due.into_iter().take(count).map(|index| (index, Occasion::Practice)).collect();
        while picks.len() < count {
            let index = self.dealer.deal();
            if picks.iter().all(|&(picked, _)| picked != index) {
                picks.push((index, Occasion::Ordinary));
            }
        }
        picks
    }

    /// The words that are due, the longest waiting first, and then new ones in the seed's order.
    fn pick_to_learn(&mut self, most: usize, today: Date) -> Vec<Pick> {
        let chosen = self.dealer.has_chosen_word().then(|| self.dealer.deal());
        let (list, stats) = (self.dealer.list(), self.progress.stats(&self.player));
        let (name, count) = (list.recorded_name(), list.entries().len());
        let mut shuffled = Dealer::new(list.clone(), self.seed.number());
        let scheduled = (0..count).map(|_| shuffled.deal()).filter(|&index| Some(index) != chosen);
        let mut wanted: Vec<(Date, usize)> = scheduled
            .filter_map(|index| match stats.schedule(&name, list.entries()[index].word()) {
                Schedule::New => Some((Date::MAX, index)),
                schedule => Some((schedule.due().filter(|&due| due <= today)?, index)),
            })
            .collect();
        wanted.sort_by_key(|&(due, _)| due);
        let indices = chosen.into_iter().chain(wanted.into_iter().map(|(_, index)| index));
        indices.take(most).map(|index| (index, Occasion::Ordinary)).collect()
    }

    fn words_to_practise(&mut self) -> Vec<usize> {
        let list = self.dealer.list();
        self.progress
            .stats(&self.player)
            .to_practise(&list.recorded_name(), list.entries().iter().map(Entry::word))
    }
}
