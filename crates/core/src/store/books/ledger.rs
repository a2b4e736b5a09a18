//! The things of one kind, by their ids, in an order that every copy agrees on.

use std::collections::HashMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::stamped::{Stamped, Thing};

#[derive(Clone)]
pub struct Ledger<T: Thing> {
    entries: Vec<Stamped<T>>,
    places: HashMap<T::Id, usize>,
}

impl<T: Thing> Ledger<T> {
    pub fn get(&self, id: T::Id) -> Option<&T> {
        self.entry(id).map(|entry| &entry.thing)
    }

    pub fn entry(&self, id: T::Id) -> Option<&Stamped<T>> {
        self.places.get(&id).map(|&place| &self.entries[place])
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + Clone {
        self.entries.iter().map(|entry| &entry.thing)
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Whether it is here only from a link or a round, and no device has vouched for it.
    pub fn is_hearsay(&self, id: T::Id) -> bool {
        self.entry(id).is_some_and(|entry| !entry.is_vouched_for())
    }

    pub fn entries(&self) -> &[Stamped<T>] {
        &self.entries
    }

    /// Stamps a change made on this device: a new thing, or a new state of one that is here.
    pub fn put(&mut self, thing: T) {
        if self.get(thing.id()).is_some() {
            self.edit(thing.id(), |own| *own = thing);
        } else {
            let mut entry = Stamped::unstamped(thing, self.next_number());
            entry.vouch();
            self.push(entry);
        }
    }

    /// Stamps a change made on this device. Returns `None` if the thing is not here.
    pub fn edit<R>(&mut self, id: T::Id, change: impl FnOnce(&mut T) -> R) -> Option<R> {
        let place = *self.places.get(&id)?;
        let outcome = self.entries[place].edit(change);
        self.index(place);
        Some(outcome)
    }

    /// Adds what is only known at second hand: from a link, a round or a file's name. It stamps
    /// nothing, so it overrules no other device.
    pub fn hear(&mut self, thing: T) {
        match self.places.get(&thing.id()) {
            Some(&place) => {
                self.entries[place].thing = thing;
                self.index(place);
            }
            None => self.push(Stamped::unstamped(thing, self.next_number())),
        }
    }

    /// It stamps nothing by itself, which suits a migration, or a change that every copy works out alike.
    pub fn amend(&mut self, change: impl FnMut(&mut Stamped<T>)) {
        self.entries.iter_mut().for_each(change);
    }

    /// Another copy that still has one of the others will bring it back.
    pub fn retain(&mut self, is_kept: impl FnMut(&Stamped<T>) -> bool) {
        self.entries.retain(is_kept);
        self.arrange();
    }

    pub fn merge<'a>(&mut self, others: impl IntoIterator<Item = &'a Stamped<T>>)
    where
        T: 'a,
    {
        for other in others {
            match self.places.get(&other.thing.id()) {
                Some(&place) => self.entries[place].absorb(other),
                None => self.push(other.clone()),
            }
        }
        self.arrange();
    }

    /// A copy from before there was an agreed order takes the order of `own`, and what is new in it comes last.
    pub fn follow(&mut self, own: &Ledger<T>) {
        let first = own.next_number();
        for (after, entry) in (0..).zip(&mut self.entries) {
            let known = own.places.get(&entry.thing.id()).map(|&place| own.entries[place].number);
            entry.number = known.unwrap_or(first.saturating_add(after));
        }
        self.arrange();
    }

    /// Returns the things that were here before, and are different now.
    pub fn changed_since<'a>(&'a self, before: &'a Ledger<T>) -> impl Iterator<Item = &'a T> {
        self.iter().filter(|thing| before.get(thing.id()).is_some_and(|old| old != *thing))
    }

    pub fn added_since<'a>(&'a self, before: &'a Ledger<T>) -> impl Iterator<Item = &'a T> {
        self.iter().filter(|thing| before.get(thing.id()).is_none())
    }

    fn next_number(&self) -> u32 {
        self.entries.last().map_or(1, |last| last.number.saturating_add(1))
    }

    fn push(&mut self, entry: Stamped<T>) {
        self.entries.push(entry);
        self.index(self.entries.len() - 1);
    }

    fn index(&mut self, place: usize) {
        let thing = &self.entries[place].thing;
        self.places.insert(thing.id(), place);
        for &id in thing.other_ids() {
            self.places.entry(id).or_insert(place);
        }
    }

    fn arrange(&mut self) {
        self.entries.sort_by_cached_key(|Stamped { thing, number, .. }| {
            (*number, thing.other_ids().iter().copied().fold(thing.id(), Ord::min))
        });
        self.places.clear();
        for place in 0..self.entries.len() {
            self.index(place);
        }
    }
}

impl<T: Thing> Default for Ledger<T> {
    fn default() -> Ledger<T> {
        Ledger { entries: Vec::new(), places: HashMap::new() }
    }
}

impl<T: Thing> PartialEq for Ledger<T> {
    fn eq(&self, other: &Ledger<T>) -> bool {
        self.entries == other.entries
    }
}

impl<T: Thing> Serialize for Ledger<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.entries.serialize(serializer)
    }
}

impl<'de, T: Thing> Deserialize<'de> for Ledger<T> {
    /// A released file has no numbers, and its own order stands for them.
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Ledger<T>, D::Error> {
        let mut entries = Vec::<Stamped<T>>::deserialize(source)?;
        for (number, entry) in (1..).zip(&mut entries).filter(|(_, entry)| entry.number == 0) {
            entry.number = number;
        }
        let mut ledger = Ledger { entries, places: HashMap::new() };
        ledger.arrange();
        Ok(ledger)
    }
}
