//! drafts.json: the work in the editor that has not been saved as a list.

use serde::{Deserialize, Serialize};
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
    #[serde(skip_serializing_if = "String::is_empty")]
    pub folder: String,
    /// Whether it has been thrown away, and waits in the bin.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub binned: bool,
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
#[serde(default)]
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

/// Why the reader left out a row that could be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aside {
    Heading,
    Note,
    Example,
    Entity,
    Rule,
}

impl Aside {
    pub const ALL: [Aside; 5] =
        [Aside::Rule, Aside::Heading, Aside::Note, Aside::Example, Aside::Entity];

    pub fn reason(self) -> SkipReason {
        match self {
            Aside::Heading => SkipReason::Heading,
            Aside::Note => SkipReason::Note,
            Aside::Example => SkipReason::Example,
            Aside::Rule => SkipReason::Rule,
            Aside::Entity => SkipReason::XmlEntity,
        }
    }
}

impl Row {
    pub fn is_empty(&self) -> bool {
        self.word.trim().is_empty() && self.hint.trim().is_empty()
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
