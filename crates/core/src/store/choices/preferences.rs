//! What has been chosen for one player. It is part of the player's entry in class.json.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::appearance::{Appearance, Outfit, Place};
use super::settings::{Difficulty, Prompt};
use super::support::{Spacing, Support, Tint};
use crate::rules::Step;

/// One thing to remember of a player.
#[derive(Clone, Copy, PartialEq)]
pub enum Preference {
    Gentle(bool),
    Bananas(Option<usize>),
    Extra(isize),
    Beginner(bool),
    Prompt(Prompt),
    /// `None` lets each word climb.
    Level(Option<Step>),
    Spacing(Spacing),
    Tint(Tint),
    Place(Place),
    Outfit(Option<Outfit>),
    BestCatch(u32),
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    #[serde(skip_serializing_if = "Field::is_unset")]
    gentle: Field<bool>,
    #[serde(skip_serializing_if = "Field::is_unset")]
    bananas: Field<Option<usize>>,
    #[serde(skip_serializing_if = "Field::is_unset")]
    extra: Field<isize>,
    #[serde(skip_serializing_if = "Field::is_unset")]
    beginner: Field<bool>,
    #[serde(skip_serializing_if = "Field::is_unset")]
    prompt: Field<Prompt>,
    #[serde(skip_serializing_if = "Field::is_unset")]
    level: Field<Option<Step>>,
    #[serde(skip_serializing_if = "Field::is_unset")]
    spacing: Field<Spacing>,
    #[serde(skip_serializing_if = "Field::is_unset")]
    tint: Field<Tint>,
    #[serde(skip_serializing_if = "Field::is_unset")]
    place: Field<Place>,
    #[serde(skip_serializing_if = "Field::is_unset")]
    outfit: Field<Option<Outfit>>,
    #[serde(skip_serializing_if = "Field::is_unset")]
    best_catch: Field<u32>,
    /// A newer version's fields are kept for it.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Field<T> {
    Chosen(T),
    /// A newer version's value is kept for it, and the default stands in.
    NotUnderstood(Value),
    #[default]
    #[serde(skip)]
    Unset,
}

impl<T> Field<T> {
    fn is_unset(&self) -> bool {
        matches!(self, Field::Unset)
    }
}

impl<T: Copy + Default> Field<T> {
    fn get(&self) -> T {
        match self {
            Field::Chosen(value) => *value,
            Field::NotUnderstood(_) | Field::Unset => T::default(),
        }
    }
}

impl Preferences {
    pub fn set(&mut self, preference: Preference) {
        match preference {
            Preference::Gentle(gentle) => self.gentle = Field::Chosen(gentle),
            Preference::Bananas(bananas) => self.bananas = Field::Chosen(bananas),
            Preference::Extra(extra) => self.extra = Field::Chosen(extra),
            Preference::Beginner(beginner) => self.beginner = Field::Chosen(beginner),
            Preference::Prompt(prompt) => self.prompt = Field::Chosen(prompt),
            Preference::Level(level) => self.level = Field::Chosen(level),
            Preference::Spacing(spacing) => self.spacing = Field::Chosen(spacing),
            Preference::Tint(tint) => self.tint = Field::Chosen(tint),
            Preference::Place(place) => self.place = Field::Chosen(place),
            Preference::Outfit(outfit) => self.outfit = Field::Chosen(outfit),
            Preference::BestCatch(score) => self.best_catch = Field::Chosen(score),
        }
    }

    /// Takes out a field that only an earlier release had.
    pub(crate) fn take_old(&mut self, field: &str) -> Option<Value> {
        self.unknown.remove(field)
    }

    pub(crate) fn has_difficulty(&self) -> bool {
        !self.gentle.is_unset()
    }

    pub fn difficulty(&self) -> Difficulty {
        Difficulty {
            gentle: self.gentle.get(),
            bananas: self.bananas.get(),
            extra: self.extra.get(),
        }
    }

    pub fn is_beginner(&self) -> bool {
        self.beginner.get()
    }

    /// Whether anyone has said if the player is a beginner.
    pub fn knows_if_beginner(&self) -> bool {
        !self.beginner.is_unset()
    }

    pub fn best_catch(&self) -> u32 {
        self.best_catch.get()
    }

    pub fn prompt(&self) -> Prompt {
        self.prompt.get()
    }

    pub fn support(&self) -> Support {
        Support { level: self.level.get(), spacing: self.spacing.get(), tint: self.tint.get() }
    }

    pub fn appearance(&self) -> Appearance {
        Appearance { place: self.place.get(), outfit: self.outfit.get() }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_choice_leaves_the_rest_as_written_and_the_default_stands_in_for_a_newer_value() {
        let written = json!({"bananas": null, "tint": "mauve", "spacing": "wide", "hat": 3});
        let mut preferences = Preferences::deserialize(written).unwrap();
        assert_eq!(preferences.support(), Support { spacing: Spacing::Wide, ..Support::default() });
        preferences.set(Preference::Gentle(true));
        assert_eq!(
            json!(preferences),
            json!({"gentle": true, "bananas": null, "tint": "mauve", "spacing": "wide", "hat": 3})
        );
    }
}
