//! Which words Today is made of: this week's, and any earlier ones that are due.

use std::rc::Rc;

use jiff::ToSpan;
use jiff::civil::Date;

use super::schedule::Knowledge;
use super::stats::{SpelledWord, Stats};
use super::{Tasks, course};
use crate::library::{Library, ListKey, Stock};
use crate::store::Store;
use crate::words::course::{WEEKS, WORDS_A_WEEK, Week, place_of};
use crate::words::packs::BuiltIn;
use crate::words::{Entry, Reading, WordList};

/// A child who works alone stays on a week of the course for this many days of play.
const DAYS_A_WEEK: usize = 4;

/// It is the kept list that was worked on in the last week, or else the child's week of the course.
pub fn this_weeks_list(stats: &Stats, store: &Store, today: Date) -> WordList {
    let library = Library::new(store);
    let is_current = |key: &&ListKey| {
        matches!(key, ListKey::Kept(_))
            && stats.days_on(key).next_back() >= Some(today.saturating_sub(1.week()))
    };
    let kept = stats.last_list.as_ref().filter(is_current);
    let kept = kept.and_then(|key| Stock::new(&library, &library.catalogue()).words(key));
    let is_under_way = |week: &&Week| {
        let key = ListKey::Named(week.name.clone());
        let earlier = stats.days_on(&key).filter(|&day| day != today).count();
        stats.last_list == Some(key) && earlier < DAYS_A_WEEK
    };
    let week = stats.last_week.filter(is_under_way).or_else(|| course::next_week(stats));
    kept.map_or_else(
        || BuiltIn::Week(week.unwrap_or(&WEEKS[WEEKS.len() - 1])).list(),
        Rc::unwrap_or_clone,
    )
}

/// Returns up to `most` words that are due and are not in `week`, each as a list and a place in it.
/// Those that are being learnt come first, and then those that have waited longest.
pub fn due_words(
    stats: &Stats,
    week: &WordList,
    most: usize,
    store: &Store,
    today: Date,
) -> Vec<(Rc<WordList>, usize)> {
    let is_due = |own: &&SpelledWord| {
        own.schedule.due().is_some_and(|due| due <= today) && index_in(week, &own.word).is_none()
    };
    let mut due = Vec::from_iter(stats.words.values().filter(is_due));
    due.sort_by_key(|own| (own.schedule.knowledge() == Knowledge::Known, own.schedule.due()));
    let (library, tasks) = (Library::new(store), Tasks::new(store));
    let catalogue = library.catalogue();
    let stock = Stock::new(&library, &catalogue);
    due.into_iter().filter_map(|own| find(own, &stock, &tasks)).take(most).collect()
}

fn index_in(list: &WordList, word: &str) -> Option<usize> {
    let word = word.to_lowercase();
    list.entries().iter().map(Entry::word).position(|own| own.to_lowercase() == word)
}

/// A word that a teacher has taken out of her list does not come back. A file that was played from
/// elsewhere cannot be found, and its word comes back with whatever it can borrow.
fn find(own: &SpelledWord, stock: &Stock, tasks: &Tasks) -> Option<(Rc<WordList>, usize)> {
    let within = |list: Rc<WordList>| Some((list.clone(), index_in(&list, &own.word)?));
    let of_task = || within(Rc::new(tasks.task(own.task?)?.words_to_practise()?));
    let alone = || {
        let ListKey::Named(name) = &own.list else { return None };
        let list = match place_of(&own.word) {
            Some(place) => BuiltIn::Week(&WEEKS[place / WORDS_A_WEEK]).list(),
            None => Reading::of_entries(name, &[[&own.word, ""]], None, Default::default())
                .into_list()
                .ok()?,
        };
        within(Rc::new(list))
    };
    stock.words(&own.list).and_then(within).or_else(of_task).or_else(alone)
}
