//! drafts.json: the work in the editor that has not been saved as a list.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::document::Document;
use crate::words::{Borrowing, SkipReason};

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Drafts {
    version: u32,
    pub drafts: Vec<Draft>,
    /// A newer version's fields, kept for it.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// When it was begun, in milliseconds, which tells it from the others.
    pub id: i64,
    /// The kept list that it is to replace.
    pub list: Option<String>,
    pub name: String,
    pub language: Option<String>,
    pub borrowing: Borrowing,
    pub rows: Vec<Row>,
}

/// As typed or as read, and so perhaps not playable.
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
}

/// Why the reader left out a row that could be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aside {
    Heading,
    Example,
    Entity,
}

impl Aside {
    pub const ALL: [Aside; 3] = [Aside::Heading, Aside::Example, Aside::Entity];

    pub fn reason(self) -> SkipReason {
        match self {
            Aside::Heading => SkipReason::Heading,
            Aside::Example => SkipReason::Example,
            Aside::Entity => SkipReason::XmlEntity,
        }
    }
}

impl Document for Drafts {
    const STEM: &str = "drafts";
}

impl Default for Drafts {
    fn default() -> Drafts {
        Drafts { version: 1, drafts: Vec::new(), unknown: Map::new() }
    }
}
