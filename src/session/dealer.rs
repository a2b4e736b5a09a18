//! Which word of a list comes next.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::words::{ListError, Problem, WordList};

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
/// (SplitMix64) and the shuffle are spelled out here: rand promises neither across versions.
#[derive(Debug)]
pub struct Dealer {
    list: Rc<WordList>,
    order: Vec<usize>,
    /// In this pass through the list.
    dealt: usize,
    pub dealt_in_all: usize,
    state: u64,
    chosen: Option<usize>,
}

impl Dealer {
    pub fn new(list: Rc<WordList>, seed: u64) -> Dealer {
        let order = (0..list.entries().len()).collect();
        Dealer { list, order, dealt: 0, dealt_in_all: 0, state: seed, chosen: None }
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

    pub fn rename(&mut self, name: String) {
        self.list = Rc::new(self.list.renamed(name));
    }

    /// The next word's index in the list.
    pub fn deal(&mut self) -> usize {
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
        let place =
            chosen.unwrap_or_else(|| self.dealt + (self.random() % candidates as u64) as usize);
        self.order.swap(self.dealt, place);
        self.dealt += 1;
        self.dealt_in_all += 1;
        self.order[self.dealt - 1]
    }

    fn random(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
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

    fn deal(dealer: &mut Dealer, count: usize) -> Vec<usize> {
        (0..count).map(|_| dealer.deal()).collect()
    }

    #[test]
    fn a_seed_gives_the_same_order_in_every_release() {
        let ten = list("a b c d e f g h i j");
        assert_eq!(
            deal(&mut Dealer::new(ten.clone(), 0), 12),
            [5, 1, 9, 7, 0, 4, 3, 2, 6, 8, 1, 9]
        );
        assert_eq!(deal(&mut Dealer::new(ten, 2026), 12), [1, 9, 8, 6, 7, 0, 2, 3, 4, 5, 3, 4]);
    }

    #[test]
    fn no_word_repeats_until_the_list_is_used_up_nor_twice_running() {
        for seed in 0..50 {
            let mut dealer = Dealer::new(list("a b c d e"), seed);
            dealer.start_with(3).unwrap();
            let dealt = deal(&mut dealer, 20);
            assert_eq!(dealt[0], 3);
            assert!(dealt.chunks(5).all(|pass| (0..5).all(|index| pass.contains(&index))));
            assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }

    #[test]
    fn a_list_of_one_deals_its_word_again() {
        assert_eq!(deal(&mut Dealer::new(list("cat"), 7), 3), [0, 0, 0]);
    }
}
