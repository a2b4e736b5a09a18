//! settings.json: what was last chosen in the menu.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::document::Document;
use super::finery::{Outfit, Place};
use super::looks::{Case, KeyOrder, Looks, Motion};
use super::player::Player;
use crate::language::Locale;
use crate::rules::Mode;

/// The file's fields as written, so that a choice leaves all the others as they are, even those
/// that only a newer version understands.
#[derive(Serialize, Deserialize)]
pub struct SettingsFile(BTreeMap<String, Box<RawValue>>);

/// One thing to remember.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Choice {
    Sound(bool),
    Player(Option<Player>),
    Words(Source),
    Mode(Mode),
    Prompt(Prompt),
    Practice(bool),
    Gentle(bool),
    Bananas(Option<usize>),
    Case(Case),
    Keys(KeyOrder),
    Motion(Motion),
    /// `None` follows the system.
    Lang(Option<Locale>),
    Site(String),
    Place(Place),
    Outfit(Option<Outfit>),
}

impl Choice {
    /// An object with one field.
    pub(super) fn as_field<T: DeserializeOwned>(&self) -> T {
        serde_json::to_string(self)
            .and_then(|json| serde_json::from_str(&json))
            .expect("a choice is plain data")
    }
}

/// Words that the menu offers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    #[default]
    Classic,
    Pack(String),
    List(String),
}

/// How a player prefers to be given a word to spell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Prompt {
    #[default]
    Voice,
    Look,
}

/// The default is the plain game: one banana a letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty {
    pub gentle: bool,
    pub bananas: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub sound: bool,
    pub player: Option<Player>,
    pub words: Source,
    pub mode: Mode,
    pub practice: bool,
    pub difficulty: Difficulty,
    pub looks: Looks,
    /// `None` follows the system, as does a language that only a newer version speaks.
    pub lang: Option<Locale>,
    /// Where the game is published, for the links that the desktop makes.
    pub site: Option<String>,
    /// The fields whose values this version does not know, and for which the usual ones stand in.
    pub not_understood: Vec<&'static str>,
}

impl Document for SettingsFile {
    const STEM: &str = "settings";
}

impl Default for SettingsFile {
    fn default() -> SettingsFile {
        let usual = r#"{"version": 1, "sound": true, "player": null, "words": "classic",
            "practice": false, "gentle": false, "bananas": null}"#;
        serde_json::from_str(usual).expect("the usual settings are valid")
    }
}

impl SettingsFile {
    pub fn choose(&mut self, choice: &Choice) {
        self.0.extend(choice.as_field::<SettingsFile>().0);
    }

    pub fn settings(&self) -> Settings {
        let mut fields = Fields { file: self, not_understood: Vec::new() };
        let name: Option<String> = fields.get("player").flatten();
        let lang: Option<String> = fields.get("lang").flatten();
        Settings {
            sound: fields.get("sound").unwrap_or(true),
            player: name.and_then(|name| name.parse().ok()),
            words: fields.get("words").unwrap_or_default(),
            mode: fields.get("mode").unwrap_or_default(),
            practice: fields.get("practice").unwrap_or_default(),
            difficulty: Difficulty {
                gentle: fields.get("gentle").unwrap_or_default(),
                bananas: fields.get("bananas").flatten(),
            },
            looks: Looks {
                case: fields.get("case").unwrap_or_default(),
                keys: fields.get("keys").unwrap_or_default(),
                motion: fields.get("motion").unwrap_or_default(),
            },
            lang: lang.and_then(|code| Locale::of_tag(&code)),
            site: fields.get("site").flatten(),
            not_understood: fields.not_understood,
        }
    }
}

struct Fields<'a> {
    file: &'a SettingsFile,
    not_understood: Vec<&'static str>,
}

impl Fields<'_> {
    fn get<T: DeserializeOwned>(&mut self, name: &'static str) -> Option<T> {
        let value = serde_json::from_str(self.file.0.get(name)?.get());
        value.inspect_err(|_| self.not_understood.push(name)).ok()
    }
}
