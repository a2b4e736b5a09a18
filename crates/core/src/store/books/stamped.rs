//! The one rule by which two copies of a pupil, a list, a task or a mark come to agree.
//!
//! Each part of a thing has a stamp, which a change raises by one. The copy of a part with the
//! higher stamp wins, and equal stamps are decided by the values. No clock and no order takes part.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use smol_str::SmolStr;

use crate::id;

/// The version that each of the four books has had since it has had stamps.
pub(crate) const STAMPED: u32 = 2;
/// It stands for every part that has no stamp of its own.
const ANY_PART: &str = "*";
const NUMBER: &str = "number";

type Fields = Map<String, Value>;

pub trait Thing: Clone + PartialEq + Serialize + DeserializeOwned {
    type Id: Copy + Ord + Hash;

    fn id(&self) -> Self::Id;

    /// Returns the ids that the same thing was given on other devices.
    fn other_ids(&self) -> &[Self::Id] {
        &[]
    }

    /// Fields that only make sense together are one part. `None` is a field that never travels.
    fn part_of(field: &str) -> Option<&str>;

    /// Between equal stamps, the higher wins. It may depend only on that part's own fields.
    fn seniority(&self, part: &str) -> (i64, usize);
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Stamped<T> {
    #[serde(flatten)]
    pub thing: T,
    /// It is the thing's place among those of its kind, from 1, and travels like any other part.
    #[serde(default)]
    pub(crate) number: u32,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    stamps: BTreeMap<String, u32>,
}

/// Some of a thing's fields, each of which is a part of its own, with their stamps.
#[derive(Serialize, Deserialize)]
pub struct Excerpt(BTreeMap<String, (u32, Option<SmolStr>)>);

impl<T: Thing> Stamped<T> {
    /// Any other copy outweighs a thing that is only known at second hand.
    pub(crate) fn unstamped(thing: T, number: u32) -> Stamped<T> {
        Stamped { thing, number, stamps: BTreeMap::new() }
    }

    /// Stamps every part, for a thing that was made on this device.
    pub fn vouch(&mut self) {
        self.raise(ANY_PART, 1);
    }

    pub fn is_vouched_for(&self) -> bool {
        self.stamps.contains_key(ANY_PART)
    }

    pub fn raise(&mut self, part: &str, least: u32) {
        if least > self.stamp(part) {
            self.stamps.insert(part.to_owned(), least);
        }
    }

    /// It leaves out the parts that hold no value.
    pub fn part_names(&self) -> impl Iterator<Item = String> + use<T> {
        self.parts().into_keys()
    }

    /// Stamps each part that `change` has changed.
    pub(crate) fn edit<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let before = self.parts();
        let outcome = change(&mut self.thing);
        let after = self.parts();
        for part in BTreeSet::from_iter(before.keys().chain(after.keys())) {
            if before.get(part) != after.get(part) {
                self.raise(part, self.stamp(part).saturating_add(1));
            }
        }
        outcome
    }

    /// Takes each part in which the other copy wins.
    pub(crate) fn absorb(&mut self, other: &Stamped<T>) {
        if self == other {
            return;
        }
        let (own, others) = (self.parts(), other.parts());
        let mut fields = self.fields();
        for part in BTreeSet::from_iter(own.keys().chain(others.keys())) {
            if other.rank(part, &others) > self.rank(part, &own) {
                fields.retain(|field, _| Stamped::<T>::part_of(field) != Some(part));
                fields.extend(others.get(part).cloned().unwrap_or_default());
            }
        }
        // Each part was valid in its own copy, so this holds for any two.
        let Ok(mut merged) = Stamped::<T>::deserialize(Value::Object(fields)) else { return };
        for part in BTreeSet::from_iter(self.stamps.keys().chain(other.stamps.keys())) {
            merged.stamps.insert(part.clone(), self.stamp(part).max(other.stamp(part)));
        }
        *self = merged;
    }

    /// Returns `None` if none of these fields has been given a value.
    pub fn excerpt(&self, names: &[&str]) -> Option<Excerpt> {
        let fields = self.fields();
        let part = |&name: &&str| {
            Some((
                name.to_owned(),
                (self.stamp(name), Option::deserialize(fields.get(name)?).ok()?),
            ))
        };
        Some(Excerpt(names.iter().filter_map(part).collect())).filter(|own| !own.0.is_empty())
    }

    /// Returns this thing as another copy has it, where that may speak only of these fields.
    pub fn with_excerpt(&self, Excerpt(parts): &Excerpt, names: &[&str]) -> Stamped<T> {
        let (mut fields, mut stamps) = (self.fields(), self.stamps.clone());
        for (name, (stamp, value)) in
            parts.iter().filter(|(name, _)| names.contains(&name.as_str()))
        {
            fields.insert(name.clone(), value.as_deref().into());
            stamps.insert(name.clone(), *stamp);
        }
        Stamped::deserialize(Value::Object(fields))
            .map_or_else(|_| self.clone(), |own| Stamped { stamps, ..own })
    }

    /// It changes whenever there is something new to tell another device.
    pub fn fingerprint(&self) -> u64 {
        let id = self.fields().remove("id");
        id::hash(&[&serde_json::to_vec(&(id, self.parts(), &self.stamps)).unwrap_or_default()])
    }

    fn stamp(&self, part: &str) -> u32 {
        self.stamps.get(part).or(self.stamps.get(ANY_PART)).copied().unwrap_or(0)
    }

    fn rank(&self, part: &str, parts: &BTreeMap<String, Fields>) -> impl Ord + use<T> {
        let value = parts.get(part).and_then(|fields| serde_json::to_string(fields).ok());
        (self.stamp(part), self.thing.seniority(part), value)
    }

    fn part_of(field: &str) -> Option<&str> {
        if field == NUMBER { Some(NUMBER) } else { T::part_of(field).filter(|_| field != "id") }
    }

    fn fields(&self) -> Fields {
        let Ok(Value::Object(mut fields)) = serde_json::to_value(self) else {
            unreachable!("a thing is a struct of plain data")
        };
        fields.remove("stamps");
        fields
    }

    fn parts(&self) -> BTreeMap<String, Fields> {
        let mut parts = BTreeMap::<String, Fields>::new();
        for (field, value) in self.fields() {
            if let Some(part) = Stamped::<T>::part_of(&field) {
                parts.entry(part.to_owned()).or_default().insert(field, value);
            }
        }
        parts
    }
}
