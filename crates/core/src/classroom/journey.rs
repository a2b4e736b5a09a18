//! A child's way over the map: a stop for each of their own lists, and for each week of the course.

use std::collections::HashSet;
use std::rc::Rc;

use super::stats::Stats;
use super::{Tasks, course};
use crate::i18n::{Locales, say};
use crate::library::{Library, ListKey, Stock};
use crate::rules::{self, Language};
use crate::store::{Store, Task};
use crate::words::course::{WEEKS, WEEKS_A_STAGE, Week};
use crate::words::packs::BuiltIn;
use crate::words::{Borrowing, Entry, Illustration, WordList};

pub struct Journey {
    pub stops: Vec<Stop>,
    /// The monkey stands at this one.
    pub next: usize,
}

#[derive(Clone)]
pub struct Stop {
    pub key: ListKey,
    pub words: StopWords,
    pub picture: Option<Illustration>,
    pub stars: usize,
    pub is_done: bool,
    /// It is the school's open task on these words.
    pub homework: Option<Task>,
}

#[derive(Clone)]
pub enum StopWords {
    Week(&'static Week),
    Own(Rc<WordList>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Land {
    OwnLists,
    Stage(usize),
}

impl Journey {
    pub fn new(stats: &Stats, homework: &[Task], store: &Store) -> Journey {
        let own = own_lists(stats, homework, store).into_iter().map(|(key, list)| {
            let picture = list.pictures().next();
            let words = Vec::from_iter(list.entries().iter().map(Entry::word).map(str::to_owned));
            Stop::new(key, StopWords::Own(list), picture, &words, stats)
        });
        let weeks = WEEKS.iter().map(|week| {
            let words = Vec::from_iter(week.words(Locales::current().english));
            let picture = |word: &String| Borrowing::On.loan(word, Some(Language::ENGLISH)).picture;
            let key = ListKey::Named(week.name.clone());
            Stop::new(key, StopWords::Week(week), words.iter().find_map(picture), &words, stats)
        });
        let mut journey = Journey { stops: own.chain(weeks).collect(), next: 0 };
        for stop in &mut journey.stops {
            let is_set = |task: &&Task| ListKey::of_task(task) == stop.key;
            stop.homework = homework.iter().rfind(is_set).cloned();
        }
        journey.next = journey.next_for(stats);
        journey
    }

    /// Homework comes first. A child who is on their own lists stays among them.
    fn next_for(&self, stats: &Stats) -> usize {
        let own = &self.stops[..self.stops.len() - WEEKS.len()];
        let homework = self.stops.iter().position(|stop| stop.homework.is_some() && !stop.is_done);
        let last = own.iter().position(|stop| Some(&stop.key) == stats.last_list.as_ref());
        let onward =
            last.map(|last| (last..own.len()).find(|&at| !own[at].is_done).unwrap_or(last));
        let week = course::next_week(stats).map_or(WEEKS.len() - 1, Week::index);
        homework.or(onward).unwrap_or(own.len() + week)
    }

    pub fn place_of(&self, key: &ListKey) -> Option<usize> {
        self.stops.iter().position(|stop| stop.key == *key)
    }

    pub fn lands(&self) -> impl Iterator<Item = (Land, &[Stop])> {
        let lands = self.stops.chunk_by(|one, next| one.land() == next.land());
        lands.map(|stops| (stops[0].land(), stops))
    }
}

/// A pupil's device has a teacher's lists only as tasks. One that they have not been given stays hidden.
fn own_lists(stats: &Stats, homework: &[Task], store: &Store) -> Vec<(ListKey, Rc<WordList>)> {
    let library = Library::new(store);
    let catalogue = library.catalogue();
    let stock = Stock::new(&library, &catalogue);
    let kept = library.titled_lists().into_iter().filter_map(|(_, list)| {
        let key = ListKey::Kept(list.id);
        stock.words(&key).map(|words| (key, words))
    });
    let mut tasks = Tasks::new(store).all();
    tasks.retain(|task| {
        let is_given = stats.days_on(&ListKey::of_task(task)).next().is_some()
            || homework.iter().any(|own| own.id == task.id);
        is_given && task.mode.skill().is_practice() && Week::named(&task.list).is_none()
    });
    tasks.sort_by_key(|task| task.date);
    let given = tasks
        .iter()
        .filter_map(|task| Some((ListKey::of_task(task), Rc::new(task.words_to_practise()?))));
    let mut seen = HashSet::new();
    kept.chain(given).filter(|(key, _)| seen.insert(key.clone())).collect()
}

impl Stop {
    /// It goes by what has ever been written rightly, so no star is lost.
    fn new(
        key: ListKey,
        source: StopWords,
        picture: Option<Illustration>,
        words: &[String],
        stats: &Stats,
    ) -> Stop {
        let written = words.iter().filter(|word| stats.climb.has_written(word)).count();
        let is_tried = words.iter().all(|word| stats.climb.has_tried(word));
        let is_done = course::is_enough(written, words.len());
        let stars = if is_done || is_tried { rules::stars(written, words.len()) } else { 0 };
        Stop { key, words: source, picture, stars, is_done, homework: None }
    }

    pub fn week(&self) -> Option<&'static Week> {
        if let StopWords::Week(week) = self.words { Some(week) } else { None }
    }

    pub fn land(&self) -> Land {
        self.week().map_or(Land::OwnLists, |week| Land::Stage(week.stage))
    }

    pub fn list(&self) -> WordList {
        match &self.words {
            StopWords::Week(week) => BuiltIn::Week(week).list(),
            StopWords::Own(list) => WordList::clone(list),
        }
    }

    pub fn title(&self) -> String {
        match &self.words {
            StopWords::Week(week) => week.title_on_map(),
            StopWords::Own(list) => list.title_for_child(),
        }
    }
}

impl Land {
    pub fn name(self) -> String {
        match self {
            Land::OwnLists => say!("lists"),
            Land::Stage(stage) => WEEKS[(stage - 1) * WEEKS_A_STAGE].land(),
        }
    }
}
