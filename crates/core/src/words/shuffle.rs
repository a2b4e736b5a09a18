//! A list's words in the order that a seed gives.

use std::rc::Rc;

use crate::words::{ListError, Problem, WordList};
use serde::{Deserialize, Serialize};

/// What orders the words.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Seed {
    /// It gives every list the same order, every time.
    ClassCode(u64),
    Chance(u64),
}

impl Seed {
    pub fn number(self) -> u64 {
        let (Seed::ClassCode(number) | Seed::Chance(number)) = self;
        number
    }

    pub fn class_code(self) -> Option<u64> {
        if let Seed::ClassCode(code) = self { Some(code) } else { None }
    }

    /// The seed of the list that is chosen next.
    pub fn next(self) -> Seed {
        match self {
            Seed::ClassCode(_) => self,
            Seed::Chance(number) => Seed::Chance(number.wrapping_add(1)),
        }
    }
}

/// Deals a list's words in a shuffled order, with no repeat until all are used.
///
/// A seed is a class code, so its order must never change. That is why the generator
/// and the shuffle are spelled out here: rand promises neither across versions.
#[derive(Debug)]
pub struct Shuffle {
    list: Rc<WordList>,
    order: Vec<usize>,
    /// It counts the words of this pass through the list.
    dealt: usize,
    pub dealt_in_all: usize,
    random: Random,
    chosen: Option<usize>,
}

impl Shuffle {
    pub fn new(list: Rc<WordList>, seed: u64) -> Shuffle {
        let order = (0..list.entries().len()).collect();
        Shuffle { list, order, dealt: 0, dealt_in_all: 0, random: Random(seed), chosen: None }
    }

    pub fn start_with(&mut self, index: usize) -> Result<(), ListError> {
        self.chosen = Some(checked_index(&self.list, index)?);
        Ok(())
    }

    pub fn has_chosen_word(&self) -> bool {
        self.chosen.is_some()
    }

    pub fn list(&self) -> &Rc<WordList> {
        &self.list
    }

    /// The new list has as many words, and they are dealt in the same order.
    pub fn revise(&mut self, list: Rc<WordList>) {
        self.list = list;
    }

    /// Every word's index, in the order that the seed gives.
    pub fn whole_pass(list: Rc<WordList>, seed: u64) -> impl Iterator<Item = usize> {
        let count = list.entries().len();
        let mut shuffle = Shuffle::new(list, seed);
        (0..count).map(move |_| shuffle.next_index())
    }

    /// Returns the next word's index in the list.
    pub fn next_index(&mut self) -> usize {
        let mut candidates = self.order.len() - self.dealt;
        if candidates == 0 {
            // The word just played lies last. Leaving it out keeps it from coming twice running.
            candidates = (self.order.len() - 1).max(1);
            self.dealt = 0;
        }
        let chosen = self
            .chosen
            .take()
            .and_then(|chosen| self.order.iter().position(|&index| index == chosen));
        let place = chosen.unwrap_or_else(|| self.dealt + self.random.below(candidates));
        self.order.swap(self.dealt, place);
        self.dealt += 1;
        self.dealt_in_all += 1;
        self.order[self.dealt - 1]
    }
}

/// SplitMix64, from its seed.
#[derive(Debug)]
pub struct Random(pub u64);

impl Random {
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 1..items.len() {
            items.swap(place, self.below(place + 1));
        }
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % count as u64) as usize
    }
}

pub fn checked_index(list: &WordList, index: usize) -> Result<usize, ListError> {
    let count = list.entries().len();
    if index < count {
        Ok(index)
    } else {
        Err(ListError::new(list.name(), Problem::NoSuchWord { index, count }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::list;

    fn deal(shuffle: &mut Shuffle, count: usize) -> Vec<usize> {
        (0..count).map(|_| shuffle.next_index()).collect()
    }

    #[test]
    fn a_seed_gives_the_same_order_in_every_release() {
        let ten = list("a\nb\nc\nd\ne\nf\ng\nh\ni\nj");
        assert_eq!(
            deal(&mut Shuffle::new(ten.clone(), 0), 12),
            [5, 1, 9, 7, 0, 4, 3, 2, 6, 8, 1, 9]
        );
        assert_eq!(deal(&mut Shuffle::new(ten, 2026), 12), [1, 9, 8, 6, 7, 0, 2, 3, 4, 5, 3, 4]);
    }

    #[test]
    fn no_word_repeats_until_the_list_is_used_up_nor_twice_running() {
        for seed in 0..50 {
            let mut shuffle = Shuffle::new(list("a\nb\nc\nd\ne"), seed);
            shuffle.start_with(3).unwrap();
            let dealt = deal(&mut shuffle, 20);
            assert_eq!(dealt[0], 3);
            assert!(dealt.chunks(5).all(|pass| (0..5).all(|index| pass.contains(&index))));
            assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }

    #[test]
    fn a_list_of_one_deals_its_word_again() {
        assert_eq!(deal(&mut Shuffle::new(list("cat"), 7), 3), [0, 0, 0]);
    }
}
