//! How far a player has got with spelling each list.

use super::shelf;
use crate::language::say;
use crate::store::{Home, Knowledge, Stats};
use crate::text;
use crate::words::{Entry, WordList};

/// Of each kind. Nobody reads more, and a dictionary's would fill the memory.
const MOST_NAMED: usize = 500;

pub struct Learning {
    pub title: String,
    /// Learning, new and known: the order in which they want attention.
    pub groups: [Group; 3],
}

pub struct Group {
    pub knowledge: Knowledge,
    pub count: usize,
    pub words: Vec<String>,
}

impl Learning {
    /// The list in play, if any, and then every other that has been spelled from.
    pub fn of_lists(stats: &Stats, home: &Home, playing: Option<&WordList>) -> Vec<Learning> {
        let of_list = |list: &WordList| {
            Learning::of(
                list.title(),
                &list.recorded_name(),
                list.entries().iter().map(Entry::word),
                stats,
            )
        };
        let name_in_play = playing.map(WordList::recorded_name);
        let others = stats.spelled().filter(|&(name, _)| Some(name) != name_in_play.as_deref());
        let others = others.map(|(name, spelled)| match shelf::reopen(name, home) {
            Some(list) => of_list(&list),
            None => Learning::of(text::clean(name), name, spelled, stats),
        });
        playing.map(of_list).into_iter().chain(others).collect()
    }

    fn of<'a>(
        title: String,
        list: &str,
        words: impl Iterator<Item = &'a str>,
        stats: &Stats,
    ) -> Learning {
        let mut groups = [Knowledge::Learning, Knowledge::New, Knowledge::Known]
            .map(|knowledge| Group { knowledge, count: 0, words: Vec::new() });
        for word in words {
            let knowledge = stats.schedule(list, word).knowledge();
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
