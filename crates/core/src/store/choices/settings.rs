//! settings.json: what was last chosen in the menu.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::looks::{Case, KeyOrder, Looks, Motion};
use super::pin::Pin;
use crate::i18n::{English, Locale, Locales};
use crate::id::{CohortId, ListId, PlayerId};
use crate::rules::{Accents, Mode, Step};
use crate::store::saving::document::Document;
use crate::store::saving::store::Store;
use crate::words::VoiceChoices;

/// The file's fields as written, so that a choice leaves all the others as they are, even those
/// that only a newer version understands.
#[derive(Serialize, Deserialize)]
pub struct SettingsFile(BTreeMap<String, Box<RawValue>>);

/// One thing to remember on this device.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Choice {
    Sound(bool),
    #[serde(rename = "online_voices")]
    OnlineVoices(bool),
    Voices(VoiceChoices),
    /// `None` is Guest.
    Player(Option<PlayerId>),
    Words(Source),
    Mode(Mode),
    Practice(bool),
    Start(FirstAnswer),
    Case(Case),
    Keys(KeyOrder),
    Motion(Motion),
    /// `None` follows the system.
    Lang(Option<Locale>),
    English(English),
    Site(String),
    Exported(Date),
    Task(TaskChoices),
    #[serde(rename = "backup_due")]
    BackupDue(bool),
    #[serde(rename = "desk_pin")]
    DeskPin(Option<Pin>),
    #[serde(rename = "task_pin")]
    TaskPin(Option<Pin>),
}

/// Words that the menu offers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    #[default]
    Classic,
    Pack(String),
    /// It holds the list's id, or whatever a person would call it.
    List(String),
}

impl From<ListId> for Source {
    fn from(list: ListId) -> Source {
        Source::List(list.to_string())
    }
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
    /// Every word gets this same number of bananas.
    pub bananas: Option<usize>,
    /// Where no number is fixed, each word has this many more bananas than usual, or fewer.
    #[serde(default, skip_serializing_if = "Difficulty::is_no_extra")]
    pub extra: isize,
}

impl Difficulty {
    pub fn is_no_extra(extra: &isize) -> bool {
        *extra == 0
    }
}

/// What someone has come for, as they said at the first start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FirstAnswer {
    Beginner,
    Spellings,
    Play,
    Teacher,
}

/// Where a task is done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Venue {
    /// Its link carries the pupils' names.
    Class,
    #[default]
    Home,
}

/// How a teacher sets a task.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TaskChoices {
    pub mode: Mode,
    pub cohort: CohortId,
    pub venue: Venue,
    pub gentle: bool,
    pub level: Option<Step>,
    /// Every word that is guessed gets this many.
    pub bananas: Option<usize>,
    pub accents: Accents,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub start: Option<FirstAnswer>,
    pub sound: bool,
    /// Whether a grown-up has agreed to voices that send the words away to be spoken.
    pub online_voices: bool,
    pub voices: VoiceChoices,
    /// It is the player's id or name.
    pub player: Option<String>,
    pub words: Source,
    pub mode: Mode,
    pub practice: bool,
    pub looks: Looks,
    /// `None` follows the system, as does a language that only a newer version speaks.
    pub lang: Option<Locale>,
    /// `None` follows the system.
    pub english: Option<English>,
    /// The desktop's links lead to this address, where the game is published.
    pub site: Option<String>,
    pub exported: Option<Date>,
    pub task: Option<TaskChoices>,
    /// Whether a test's marks have come in since the last export.
    pub backup_due: bool,
    pub desk_pin: Option<Pin>,
    /// It goes into the links that tablets open, and so is not the desk's own.
    pub task_pin: Option<Pin>,
    /// The fields whose values this version does not know, and for which the usual ones stand in.
    pub not_understood: Vec<&'static str>,
}

impl Settings {
    /// From now on the chosen English takes the place of the system's.
    pub fn apply_english(&self) {
        Locales::change(|locales| locales.english = self.english.unwrap_or(locales.english));
    }
}

impl Document for SettingsFile {
    const STEM: &str = "settings";
    /// A choice changes only its own field, so a file of any version is safe.
    const VERSION: u32 = u32::MAX;
}

impl Default for SettingsFile {
    fn default() -> SettingsFile {
        let usual = br#"{"version": 1, "sound": true, "player": null, "words": "classic",
            "practice": false}"#;
        serde_json::from_slice(usual).expect("the usual settings are valid")
    }
}

impl SettingsFile {
    pub fn choose(&mut self, choice: &Choice) {
        let json = serde_json::to_vec(choice).expect("a choice is plain data");
        let SettingsFile(field) = serde_json::from_slice(&json).expect("a choice is an object");
        self.0.extend(field);
    }

    pub(crate) fn field<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_slice(self.0.get(name)?.get().as_bytes()).ok()
    }

    pub(crate) fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }

    pub fn settings(&self) -> Settings {
        let mut fields = Fields { file: self, not_understood: Vec::new() };
        let lang: Option<String> = fields.get("lang").flatten();
        Settings {
            start: fields.get("start"),
            sound: fields.get("sound").unwrap_or(true),
            online_voices: fields.get("online_voices").unwrap_or_default(),
            voices: fields.get("voices").unwrap_or_default(),
            player: fields.get("player").flatten(),
            words: fields.get("words").unwrap_or_default(),
            mode: fields.get("mode").unwrap_or_default(),
            practice: fields.get("practice").unwrap_or_default(),
            looks: Looks {
                case: fields.get("case").unwrap_or_default(),
                keys: fields.get("keys").unwrap_or_default(),
                motion: fields.get("motion").unwrap_or_default(),
            },
            lang: lang.and_then(|code| Locale::of_tag(&code)),
            english: fields.get("english"),
            site: fields.get("site").flatten(),
            exported: fields.get("exported").flatten(),
            task: fields.get("task").flatten(),
            backup_due: fields.get("backup_due").unwrap_or_default(),
            desk_pin: fields.get("desk_pin").flatten(),
            task_pin: fields.get("task_pin").flatten(),
            not_understood: fields.not_understood,
        }
    }
}

impl Store {
    /// The usual settings stand in where the file cannot be used.
    pub fn settings(&self) -> Settings {
        self.document::<SettingsFile>().unwrap_or_default().settings()
    }

    pub fn choose(&self, choice: Choice) {
        self.remember(|file: &mut SettingsFile| file.choose(&choice));
    }
}

struct Fields<'a> {
    file: &'a SettingsFile,
    not_understood: Vec<&'static str>,
}

impl Fields<'_> {
    fn get<T: DeserializeOwned>(&mut self, name: &'static str) -> Option<T> {
        let value = serde_json::from_slice(self.file.0.get(name)?.get().as_bytes());
        value.inspect_err(|_| self.not_understood.push(name)).ok()
    }
}
