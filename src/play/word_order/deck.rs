//! The list in play, and how its next words are picked.

use std::collections::HashSet;
use std::rc::Rc;

use banana_core::classroom::{Schedule, Stats};
use banana_core::library::{Library, ListKey};
use banana_core::store::KeptList;
use banana_core::words::{Entry, Seed, Shuffle, WordList};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::play::deal::{Occasion, Pick};

/// A contest and all its passes will never use this many words.
const MOST_FOR_TEAMS: usize = 200;
const LONGEST_FOR_BEGINNERS: usize = 5;

/// Which of a list's words come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Shuffled,
    Practice,
}

/// Whether a list's words come in sets when they are guessed. Spelling always does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pacing {
    Endless,
    Sets,
}

pub struct Deck {
    pub order: Order,
    pub pacing: Pacing,
    /// It also orders any list that is chosen later.
    pub seed: Seed,
    pub(in crate::play) shuffle: Shuffle,
    /// The list's entry in the library when it was last looked at, if it is a kept list.
    pub(in crate::play) kept: Option<KeptList>,
}

impl Deck {
    pub fn new(shuffle: Shuffle, seed: Seed, library: &Library) -> Deck {
        let kept = kept_entry(shuffle.list(), library);
        Deck { order: Order::Shuffled, pacing: Pacing::Endless, seed, shuffle, kept }
    }

    pub fn list(&self) -> &Rc<WordList> {
        self.shuffle.list()
    }

    /// A list that is chosen during play comes in sets.
    pub fn replace_list(&mut self, list: WordList, library: &Library) {
        self.seed = self.seed.next();
        self.pacing = Pacing::Sets;
        self.kept = kept_entry(&list, library);
        self.shuffle = Shuffle::new(Rc::new(list), self.seed.number());
    }

    /// Looks the list up again. Returns its entry if it has been renamed or corrected since.
    pub fn check_for_revision(&mut self, library: &Library) -> Option<KeptList> {
        let now = kept_entry(self.list(), library);
        let before = std::mem::replace(&mut self.kept, now.clone())?;
        now.filter(|now| now.revision != before.revision || now.title != before.title)
    }

    /// A word that was asked for by its number comes even before those to practise.
    pub fn is_practising(&self) -> bool {
        self.order == Order::Practice && !self.shuffle.has_chosen_word()
    }

    pub fn to_practise(&self, stats: &Stats) -> Vec<usize> {
        let list = self.list();
        stats.to_practise(&ListKey::of(list), list.entries().iter().map(Entry::word))
    }

    /// Picks different words: those to practise, and then the shuffle's. The list must have `count`.
    pub fn pick(&mut self, count: usize, to_practise: &[usize]) -> Vec<Pick> {
        let due = to_practise.iter().take(count);
        let mut picks: Vec<Pick> = due.map(|&index| (index, Occasion::Practice)).collect();
        while picks.len() < count {
            let index = self.shuffle.next_index();
            if picks.iter().all(|&(picked, _)| picked != index) {
                picks.push((index, Occasion::Ordinary));
            }
        }
        picks
    }

    /// A pack's short words that have a picture, if it has enough. A class code keeps its own order.
    pub fn pick_for_beginner(&mut self, count: usize) -> Option<Vec<Pick>> {
        let list = self.list().clone();
        if !list.is_pack() || self.seed.class_code().is_some() || self.shuffle.has_chosen_word() {
            return None;
        }
        let suits = |&index: &usize| {
            list.entries()[index].letter_count() <= LONGEST_FOR_BEGINNERS
                && list.picture(index).is_some()
        };
        (0..list.entries().len()).filter(suits).nth(count - 1)?;
        let mut picks = Vec::new();
        while picks.len() < count {
            let pick = (self.shuffle.next_index(), Occasion::Ordinary);
            if suits(&pick.0) && !picks.contains(&pick) {
                picks.push(pick);
            }
        }
        Some(picks)
    }

    /// The words that are due, the longest waiting first, and then new ones in the seed's order.
    pub fn pick_to_learn(&mut self, most: usize, stats: &Stats, today: Date) -> Vec<Pick> {
        let chosen = self.shuffle.has_chosen_word().then(|| self.shuffle.next_index());
        let list = self.list();
        let mut wanted: Vec<(Date, usize)> = Shuffle::whole_pass(list.clone(), self.seed.number())
            .filter(|&index| Some(index) != chosen)
            .filter_map(|index| match stats.schedule(list.entries()[index].word()) {
                Schedule::New => Some((Date::MAX, index)),
                schedule => Some((schedule.due().filter(|&due| due <= today)?, index)),
            })
            .collect();
        wanted.sort_by_cached_key(|&(due, _)| due);
        let indices = chosen.into_iter().chain(wanted.into_iter().map(|(_, index)| index));
        indices.take(most).map(|index| (index, Occasion::Ordinary)).collect()
    }

    /// Whether a test has only some of the words, and nothing has said which.
    pub fn leaves_test_to_chance(&self, size: usize) -> bool {
        size < self.list().entries().len()
            && self.seed.class_code().is_none()
            && self.order == Order::Shuffled
            && !self.shuffle.has_chosen_word()
    }

    /// Every child's first test on a long list has the same words, and so has the second, so that
    /// their marks can be compared.
    pub fn pick_for_test(&self, size: usize, stats: &Stats) -> Vec<Pick> {
        let list = self.list();
        let all = Vec::from_iter(Shuffle::whole_pass(list.clone(), list.checksum().into()));
        let start = stats.test_rounds(&ListKey::of(list)) / size * size % all.len();
        let due = HashSet::<&usize>::from_iter(all.iter().cycle().skip(start).take(size));
        let order =
            Shuffle::whole_pass(list.clone(), self.seed.number().wrapping_add(start as u64));
        order.filter(|index| due.contains(index)).map(|index| (index, Occasion::Ordinary)).collect()
    }

    /// The shuffle's next word, and then a fresh pass, so that no word comes twice in a contest.
    pub fn pick_for_teams(&mut self) -> Vec<usize> {
        let first = self.shuffle.next_index();
        let seed = self.seed.number().wrapping_add(self.shuffle.dealt_in_all as u64);
        let others = Shuffle::whole_pass(self.list().clone(), seed).filter(|&index| index != first);
        [first].into_iter().chain(others).take(MOST_FOR_TEAMS).collect()
    }
}

fn kept_entry(list: &WordList, library: &Library) -> Option<KeptList> {
    let id = list.label.as_ref()?.id;
    library.catalogue().list(id).cloned()
}
