//! What a list's maker has chosen for it, besides its language.

use serde::{Deserialize, Deserializer, Serialize};
use smol_str::SmolStr;

use super::lexicon::borrowing::Borrowing;
use crate::rules::{Capitals, Language};
use crate::text;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ListSettings {
    #[serde(skip_serializing_if = "Borrowing::is_on")]
    pub borrowing: Borrowing,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub capitals: Option<Capitals>,
    /// One line for a child to read.
    #[serde(skip_serializing_if = "str::is_empty", deserialize_with = "line")]
    pub rule: SmolStr,
    /// `rules/pattern.rs` says how it is written.
    #[serde(skip_serializing_if = "str::is_empty", deserialize_with = "line")]
    pub pattern: SmolStr,
}

/// A link can hold any text.
fn line<'a, D: Deserializer<'a>>(source: D) -> Result<SmolStr, D::Error> {
    String::deserialize(source).map(|text| ListSettings::line(&text))
}

impl ListSettings {
    pub const LONGEST_LINE: usize = 200;

    /// Makes a text fit to be a rule or a pattern.
    pub fn line(text: &str) -> SmolStr {
        text::clean(&text::excerpt(text.trim(), ListSettings::LONGEST_LINE)).into()
    }

    /// Unless the list's maker has chosen, capitals count only in German.
    pub fn capitals_in(&self, language: Option<Language>) -> Capitals {
        let is_german = language.is_some_and(|language| language.code() == "de");
        self.capitals.unwrap_or(if is_german { Capitals::Count } else { Capitals::Free })
    }
}
