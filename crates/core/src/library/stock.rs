//! The lists as they are at one moment, for work that looks at many of them.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::key::ListKey;
use super::shelf::{Library, label_of};
use crate::store::{Catalogue, KeptList};
use crate::text;
use crate::words::packs::BuiltIn;
use crate::words::{CLASSIC_NAME, Label, ReadOptions, WordList};

/// The catalogue and each list are read only once.
pub struct Stock<'a> {
    library: &'a Library,
    pub catalogue: &'a Catalogue,
    /// A list is under each folded name that it has or had.
    named: HashMap<String, Vec<&'a KeptList>>,
    opened: RefCell<HashMap<ListKey, Option<Rc<WordList>>>>,
}

impl<'a> Stock<'a> {
    pub fn new(library: &'a Library, catalogue: &'a Catalogue) -> Stock<'a> {
        let mut named = HashMap::<_, Vec<_>>::new();
        for list in catalogue.lists() {
            let names =
                [list.title.clone(), list.name()].into_iter().chain(list.former_names.clone());
            for name in HashSet::<String>::from_iter(names.map(|name| text::folded(&name))) {
                named.entry(name).or_default().push(list);
            }
        }
        Stock { library, catalogue, named, opened: RefCell::default() }
    }

    /// The words that some results are of. A file that was played from elsewhere cannot be found.
    pub fn words(&self, key: &ListKey) -> Option<Rc<WordList>> {
        let mut opened = self.opened.borrow_mut();
        opened.entry(key.clone()).or_insert_with(|| self.open(key).map(Rc::new)).clone()
    }

    fn open(&self, key: &ListKey) -> Option<WordList> {
        if let ListKey::Kept(id) = key {
            return self.library.words_of(self.catalogue.list(*id).filter(|list| !list.deleted)?);
        }
        let list = self.library.open(&key.into(), &ReadOptions::default()).ok()?.list;
        (ListKey::of(&list) == *key).then_some(list)
    }

    /// Returns the lists that have or had this name.
    pub(super) fn called(&self, name: &str) -> impl Iterator<Item = &'a KeptList> + use<'a, '_> {
        self.named.get(&text::folded(name)).into_iter().flatten().copied()
    }

    /// Finds the list for words that come with only a name. It has or had that name and holds most of
    /// them, so long as that is half at least: names are used again from week to week.
    pub fn known_as(&self, name: &str, words: &HashSet<String>) -> Option<&'a KeptList> {
        if name == CLASSIC_NAME || BuiltIn::named(name).is_some() {
            return None;
        }
        let bare = name.trim_start_matches("./");
        let scored = self.called(bare).filter_map(|kept| {
            let list = self.words(&ListKey::Kept(kept.id))?;
            let own = HashSet::<String>::from_iter(
                list.entries().iter().map(|entry| entry.word().to_lowercase()),
            );
            let is_own = |word: &&String| {
                own.contains(*word) || own.contains(&kept.corrected(word, 0).to_lowercase())
            };
            let count = words.iter().filter(is_own).count();
            (2 * count >= words.len()).then(|| ((count, kept.is_called(bare)), kept))
        });
        scored.max_by_key(|&(score, _)| score).map(|(_, found)| found)
    }
}

impl Library {
    /// A file from elsewhere shares the results of the kept list that it is a version of.
    pub fn label_of_copy(&self, list: &WordList) -> Option<Label> {
        let name = list.name_without_folder();
        self.lists().iter().find(|kept| kept.is_called(name) || kept.was_called(name))?;
        let words = list.entries().iter().map(|entry| entry.word().to_lowercase()).collect();
        let catalogue = self.catalogue();
        let kept = Stock::new(self, &catalogue).known_as(name, &words)?;
        // Revision 0, because the file may be older than every correction.
        Some(Label { revision: 0, ..label_of(kept) })
    }
}
