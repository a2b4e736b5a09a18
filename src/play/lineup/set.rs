//! A set: a few words of a list, played one after another to an end.

use banana_core::rules::{self, MOST_CLIMBS, Mode, Returns, Step};
use banana_core::store::{Player, Record};
use banana_core::teaching::placement::{self, Answer};
use serde::{Deserialize, Serialize};

use crate::play::attempt::Attempt;
use crate::play::deal::{Deal, Occasion, Pick, Position};
use crate::play::word_order::deck::{Deck, Order};

/// The words that come between a misspelled one and its return, if there are so many left.
const WORDS_BETWEEN: usize = 3;

#[derive(Clone, Serialize, Deserialize)]
pub struct WordSet {
    pub player: Player,
    picks: Vec<Pick>,
    played: Vec<Played>,
    /// Whether a page that gives its words away has been opened since it began.
    pub was_seen: bool,
    /// The step that every word of Learn stays at.
    pub level: Option<Step>,
    /// It tells these rounds from those of the pupil's other sets of the same task.
    #[serde(default)]
    pub sitting: u32,
    /// A test counts here how many of those sets came first. It does so at the first answer.
    pub resit: Option<u32>,
    /// What ordered its words.
    order: Order,
    class_code: Option<u64>,
}

/// What came of one of a set's words.
#[derive(Clone, Serialize, Deserialize)]
pub struct Played {
    pub index: usize,
    occasion: Occasion,
    /// Whether this round stands for the word in the set's results.
    is_result: bool,
    pub is_achieved: bool,
    /// It is empty where no whole word was tried.
    pub first_try: String,
}

impl WordSet {
    pub fn new(player: Player, picks: Vec<Pick>, level: Option<Step>, deck: &Deck) -> WordSet {
        let (order, class_code) = (deck.order, deck.seed.class_code());
        WordSet {
            player,
            picks,
            played: Vec::new(),
            was_seen: false,
            level,
            sitting: 0,
            resit: None,
            order,
            class_code,
        }
    }

    /// Whether it can go on with this deck. A new class code, or missed words first, asks for another.
    pub fn suits(&self, deck: &Deck) -> bool {
        let played = self.played.iter().map(|played| played.index);
        played.chain(self.words()).all(|index| index < deck.list().entries().len())
            && deck.seed.class_code().is_none_or(|code| self.class_code == Some(code))
            && (deck.order == Order::Shuffled || deck.order == self.order)
    }

    /// The word that is to be played, until there are no more.
    pub fn current(&self) -> Option<(Pick, Position)> {
        let position = Position { number: self.played.len() + 1, count: self.picks.len() };
        Some((*self.picks.get(self.played.len())?, position))
    }

    /// Whether this is the word that is to be played.
    pub fn is_at(&self, deal: &Deal) -> bool {
        let own = self.current().map(|((index, _), position)| (index, Some(position)));
        self.player == deal.player && own == Some((deal.index, deal.position))
    }

    pub fn finish_round(&mut self, Attempt { deal, round }: &Attempt) {
        let first_try = round.words_tried().next().map_or("", |(_, typed)| typed);
        self.finish_word(deal.mode(), deal.step, round.is_achieved(), first_try);
    }

    /// Counts a round that was played before the game was last closed.
    pub fn catch_up_with(&mut self, round: &Record) {
        let first_try = round.tries().first().map_or("", String::as_str);
        let step = round.spelling.as_ref().map(|spelling| spelling.step).unwrap_or_default();
        self.finish_word(round.mode(), step, !round.is_missed(), first_try);
    }

    /// A word returns only so often, so that every set has an end.
    fn finish_word(&mut self, mode: Mode, step: Step, is_right: bool, first_try: &str) {
        let Some(((index, occasion), _)) = self.current() else { return };
        let rounds = 1 + self.played.iter().filter(|played| played.index == index).count();
        let goal = self.level.filter(|_| mode.climbs()).unwrap_or(Step::Write);
        let is_achieved = is_right && step == goal;
        let most_rounds = match mode.activity().returns {
            Returns::Never => 1,
            Returns::Climbing if self.level.is_none() => MOST_CLIMBS,
            Returns::Once | Returns::Climbing => 2,
        };
        let returns = !is_achieved && rounds < most_rounds;
        let (is_result, next_occasion) = match mode.activity().returns {
            Returns::Never | Returns::Once => (occasion != Occasion::Again, Occasion::Again),
            Returns::Climbing => (!returns, occasion),
        };
        self.played.push(Played {
            index,
            occasion,
            is_result,
            is_achieved,
            first_try: first_try.to_owned(),
        });
        if returns {
            let place = self.picks.len().min(self.played.len() + WORDS_BETWEEN);
            self.picks.insert(place, (index, next_occasion));
        }
        if mode.adapts() {
            let answer = |own: &Played| Answer {
                place: own.index,
                is_right: own.is_achieved,
                typed: own.first_try.clone(),
            };
            let next = placement::next_word(&Vec::from_iter(self.played.iter().map(answer)));
            self.picks.extend(next.map(|index| (index, Occasion::Ordinary)));
        }
    }

    /// Returns each word's index once, in the order of the list.
    pub fn words(&self) -> Vec<usize> {
        let mut words = Vec::from_iter(self.picks.iter().map(|&(index, _)| index));
        words.sort_by_cached_key(|&index| index);
        words.dedup();
        words
    }

    /// There is one result for each word that has been played.
    pub fn results(&self) -> impl Iterator<Item = &Played> {
        self.played.iter().filter(|played| played.is_result)
    }

    pub fn missed(&self) -> Vec<Pick> {
        let missed = self.results().filter(|played| !played.is_achieved);
        missed.map(|played| (played.index, played.occasion)).collect()
    }

    pub fn stars(&self) -> usize {
        let count = self.results().count();
        rules::stars(count - self.missed().len(), count)
    }
}
