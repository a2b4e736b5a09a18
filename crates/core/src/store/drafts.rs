//! drafts.json: the work in the editor that has not been saved as a list. amendments.json has the
//! latest changes to each long draft, so that a key does not write all its rows again.

use std::ops::Range;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};
use smol_str::SmolStr;

use super::saving::document::Document;
use crate::id::ListId;
use crate::words::{ListSettings, SkipReason};

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Drafts {
    version: u32,
    pub drafts: Vec<Draft>,
    /// A newer version's fields are kept for it.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub id: u64,
    pub replaces: Option<Base>,
    pub name: String,
    pub language: Option<String>,
    #[serde(flatten)]
    pub list_settings: ListSettings,
    pub rows: Vec<Row>,
}

/// The kept list that a draft is to replace, as it was when the work began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Base {
    pub list: ListId,
    pub revision: u32,
    pub title: String,
}

/// A row as it was typed or read, which may not be playable.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, remote = "Self")]
pub struct Row {
    pub word: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub hint: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aside: Option<Aside>,
    /// The word before it was first changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<String>,
    /// The heading or the category that the file had it under.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<SmolStr>,
}

impl Serialize for Row {
    /// Postcard, in which the reader answers, cannot leave a field out.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Row { word, hint, aside, was, part } = self;
        if serializer.is_human_readable() {
            Row::serialize(self, serializer)
        } else {
            (word, hint, aside, was, part).serialize(serializer)
        }
    }
}

impl<'a> Deserialize<'a> for Row {
    fn deserialize<D: Deserializer<'a>>(source: D) -> Result<Row, D::Error> {
        Row::deserialize(source)
    }
}

/// Why the reader left out a row that could be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aside {
    Heading,
    Note,
    Example,
    Entity,
}

impl Aside {
    pub const ALL: [Aside; 4] = [Aside::Heading, Aside::Note, Aside::Example, Aside::Entity];

    pub fn reason(self) -> SkipReason {
        match self {
            Aside::Heading => SkipReason::Heading,
            Aside::Note => SkipReason::Note,
            Aside::Example => SkipReason::Example,
            Aside::Entity => SkipReason::XmlEntity,
        }
    }
}

impl Row {
    pub fn is_empty(&self) -> bool {
        self.word.trim().is_empty() && self.hint.trim().is_empty()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Amendments {
    version: u32,
    pub amendments: Vec<Amendment>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Amendment {
    /// It is the draft as it is now, but with only the rows that go in `place`.
    pub draft: Draft,
    /// It is a range of the rows in drafts.json.
    pub place: Range<usize>,
}

impl Amendment {
    /// `draft` is given without its rows, which are `now`.
    pub fn between(saved: &[Row], now: &[Row], draft: Draft) -> Amendment {
        let start = saved.iter().zip(now).take_while(|(old, new)| old == new).count();
        let ends = saved[start..].iter().rev().zip(now[start..].iter().rev());
        let same_end = ends.take_while(|(old, new)| old == new).count();
        let rows = now[start..now.len() - same_end].to_vec();
        Amendment { draft: Draft { rows, ..draft }, place: start..saved.len() - same_end }
    }

    pub fn apply_to(&self, saved: &Draft) -> Draft {
        let before = saved.rows.iter().take(self.place.start);
        let rows = before.chain(&self.draft.rows).chain(saved.rows.iter().skip(self.place.end));
        Draft { rows: rows.cloned().collect(), ..self.draft.clone() }
    }
}

impl Amendments {
    pub fn apply_to(&self, saved: &Draft) -> Draft {
        let own = self.amendments.iter().find(|each| each.draft.id == saved.id);
        own.map_or_else(|| saved.clone(), |amendment| amendment.apply_to(saved))
    }
}

impl Document for Amendments {
    const STEM: &str = "amendments";
}

impl Default for Amendments {
    fn default() -> Amendments {
        Amendments { version: 1, amendments: Vec::new() }
    }
}

impl Document for Drafts {
    const STEM: &str = "drafts";
    const VERSION: u32 = 2;
}

impl Default for Drafts {
    fn default() -> Drafts {
        Drafts { version: 2, drafts: Vec::new(), unknown: Map::new() }
    }
}
