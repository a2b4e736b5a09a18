//! How far a player has got with spelling each list.

use super::schedule::Knowledge;
use super::stats::Stats;
use crate::i18n::say;
use crate::library::{ListKey, Stock};
use crate::text;
use crate::words::{Entry, WordList};

/// The most words that are named in a group. Naming all of a dictionary's would fill the memory.
const MOST_NAMED: usize = 500;

pub struct Learning {
    pub title: String,
    /// The groups are learning, new and known, which is the order in which they want attention.
    pub groups: [Group; 3],
}

pub struct Group {
    pub knowledge: Knowledge,
    pub count: usize,
    pub words: Vec<String>,
}

impl Learning {
    /// The list in play, if any, and then every other that has been spelled from.
    pub fn of_lists(stats: &Stats, stock: &Stock, playing: Option<&WordList>) -> Vec<Learning> {
        let of_list = |list: &WordList| {
            Learning::of(list.title_as_filed(), list.entries().iter().map(Entry::word), stats)
        };
        let in_play = playing.map(ListKey::of);
        let others = stats.spelled().into_iter().filter(|&(key, _)| Some(key) != in_play.as_ref());
        let others = others.map(|(key, spelled)| match stock.words(key) {
            Some(list) => of_list(&list),
            None => Learning::of(text::clean(&spelled.name), spelled.words(), stats),
        });
        playing.map(of_list).into_iter().chain(others).collect()
    }

    fn of<'a>(title: String, words: impl Iterator<Item = &'a str>, stats: &Stats) -> Learning {
        let mut groups = [Knowledge::Learning, Knowledge::New, Knowledge::Known]
            .map(|knowledge| Group { knowledge, count: 0, words: Vec::new() });
        for word in words {
            let knowledge = stats.schedule(word).knowledge();
            for group in groups.iter_mut().filter(|group| group.knowledge == knowledge) {
                group.words.extend((group.count < MOST_NAMED).then(|| text::clean(word)));
                group.count += 1;
            }
        }
        Learning { title, groups }
    }

    pub fn summary(&self) -> String {
        self.groups.each_ref().map(Group::tally).join(", ")
    }
}

impl Group {
    pub fn tally(&self) -> String {
        match self.knowledge {
            Knowledge::New => say!("words-new", count = self.count),
            Knowledge::Learning => say!("words-learning", count = self.count),
            Knowledge::Known => say!("words-known", count = self.count),
        }
    }
}
