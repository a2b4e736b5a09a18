//! tasks.json: the tasks that were set on this device, or opened on it, or reported to it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::ledger::Ledger;
use super::stamped::{STAMPED, Thing};
use crate::id::{ClassId, CohortId, ListId, PlayerId, TaskId};
use crate::rules::{Accents, Language, Mode, Step};
use crate::store::Pin;
use crate::store::choices::settings::{Difficulty, Venue};
use crate::store::choices::support::Support;
use crate::store::player::Player;
use crate::store::saving::document::Document;
use crate::words::course::Week;
use crate::words::packs::BuiltIn;
use crate::words::{Label, ListError, ListSettings, Reading, WordList, word_in};

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct TaskFile {
    pub(crate) version: u32,
    pub tasks: Ledger<Task>,
    /// A newer version's fields are kept for it.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// Some words, an activity, and who it is for. It holds its own words, so no change to its
/// list touches it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Task {
    pub id: TaskId,
    pub title: String,
    pub date: Date,
    pub mode: Mode,
    pub venue: Venue,
    /// Only a link has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub class: Option<ClassId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cohort: Option<CohortId>,
    /// A task of the plan has its week's Monday. It is for whoever is in its group at the time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub week: Option<Date>,
    /// Nobody is missing until this day is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub due: Option<Date>,
    /// Whether it has yet to be given out, by a code, a link or a sheet.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unsent: bool,
    /// Only a test that has been started on the class's tablets has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening: Option<Opening>,
    /// It goes to the tablets, by a link or with a start, and is asked for in place of the sum.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pin: Option<Pin>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pupils: Vec<Invitee>,
    /// Only a link for the class has these, and only for the pupils who have any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub supports: Vec<(PlayerId, Support)>,
    /// The step that every word of Learn stays at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Step>,
    /// The list's name and id are as the task's rounds have them.
    pub list: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub list_id: Option<ListId>,
    /// It begins as its list's revision. A correction raises it, so that a tablet knows the later of two links.
    pub revision: u32,
    /// Words and hints, in the order of the test.
    pub entries: Vec<(String, String)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub respellings: Vec<Respelling>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    #[serde(flatten)]
    pub list_settings: ListSettings,
    pub difficulty: Difficulty,
    pub accents: Accents,
    #[serde(skip_serializing_if = "TaskOrigin::is_link")]
    pub origin: TaskOrigin,
    /// It is shown again if any work for it comes.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub deleted: bool,
    /// A newer version's fields are kept for it.
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}

/// Whether the class's tablets may sit a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opening {
    Open,
    Finished,
}

/// A pupil whom a task is for. It is written as a pair, with `""` for no name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(PlayerId, String)", into = "(PlayerId, String)")]
pub struct Invitee {
    pub id: PlayerId,
    /// A link has the name to tap. Where the task was set, the class has it.
    pub name: Option<String>,
}

impl From<&Player> for Invitee {
    fn from(pupil: &Player) -> Invitee {
        Invitee { id: pupil.id, name: None }
    }
}

impl From<(PlayerId, String)> for Invitee {
    fn from((id, name): (PlayerId, String)) -> Invitee {
        Invitee { id, name: Some(name).filter(|name| !name.is_empty()) }
    }
}

impl From<Invitee> for (PlayerId, String) {
    fn from(Invitee { id, name }: Invitee) -> (PlayerId, String) {
        (id, name.unwrap_or_default())
    }
}

/// A word that was corrected after the task was set. Its answers are marked afresh.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Respelling {
    pub was: String,
    pub now: String,
    /// An earlier release took no mark away for a correction, and an upgrade moves no mark.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub keeps_marks: bool,
}

/// How a device came to know a task. A later one knows more than an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TaskOrigin {
    /// Results for it were taken in.
    Results,
    #[default]
    Link,
    /// A child began it from the menu or the console, and nobody was set it.
    Menu,
    /// It was set on this device, or on one whose export has come here.
    Teacher,
}

impl TaskOrigin {
    fn is_link(&self) -> bool {
        *self == TaskOrigin::Link
    }
}

impl Document for TaskFile {
    const STEM: &str = "tasks";
    const VERSION: u32 = STAMPED;
}

impl Default for TaskFile {
    fn default() -> TaskFile {
        TaskFile { version: STAMPED, tasks: Ledger::default(), unknown: Map::new() }
    }
}

impl Thing for Task {
    type Id = TaskId;

    fn id(&self) -> TaskId {
        self.id
    }

    fn part_of(field: &str) -> Option<&str> {
        Some(match field {
            "entries" | "respellings" | "revision" => "words",
            "title" | "list" => "title",
            "pin" => "opening",
            "date" | "mode" | "venue" | "class" | "cohort" | "week" | "due" | "pupils"
            | "supports" | "level" | "list_id" | "language" | "borrowing" | "capitals" | "rule"
            | "pattern" | "difficulty" | "accents" | "origin" => "setting",
            _ => field,
        })
    }

    /// Results bring no hints, so of two copies of one revision the longer knows more.
    fn seniority(&self, part: &str) -> (i64, usize) {
        let length = || self.entries.iter().map(|(cell, hint)| cell.len() + hint.len()).sum();
        match part {
            "words" => (self.revision.into(), length()),
            "setting" => (self.origin as i64, 0),
            _ => (0, 0),
        }
    }
}

impl TaskFile {
    /// Keeps a task that was not set here. It replaces one that knows less, or an earlier link.
    pub fn hear(&mut self, task: Task) {
        let own = self.tasks.get(task.id);
        let is_news = own.is_none_or(|own| match (own.origin, task.origin) {
            (TaskOrigin::Link, TaskOrigin::Link) => task.revision >= own.revision,
            (own, other) => other > own,
        });
        if is_news {
            let respellings = own.map_or(task.respellings, |own| own.respellings.clone());
            self.tasks.hear(Task { respellings, ..task });
        }
    }
}

impl Task {
    /// Makes a task of the words at these places, in this order. Its id and all its choices are still
    /// to be given.
    pub fn on(list: &WordList, order: impl IntoIterator<Item = usize>) -> Task {
        let entry = |index: usize| list.entries()[index].cells().map(str::to_owned).into();
        Task {
            title: list.title(),
            list: list.recorded_name(),
            list_id: list.label.as_ref().map(|label| label.id),
            revision: list.label.as_ref().map_or(0, |label| label.revision),
            entries: order.into_iter().map(entry).collect(),
            language: list.spoken_language().map(|language| language.code().to_owned()),
            list_settings: list.list_settings.clone(),
            ..Task::default()
        }
    }

    /// Returns each word in its first spelling.
    pub fn asked_words(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|(cell, _)| word_in(cell))
    }

    pub fn is_for(&self, pupil: PlayerId) -> bool {
        self.pupils.iter().any(|invitee| invitee.id == pupil)
    }

    pub fn language(&self) -> Option<Language> {
        Language::named(self.language.as_ref()?)
    }

    /// It fails only for a link or a file that has no playable word.
    pub fn words(&self) -> Result<WordList, ListError> {
        let cells = Vec::from_iter(self.entries.iter().map(|(word, hint)| [word.as_str(), hint]));
        let reading =
            Reading::of_entries(&self.list, &cells, self.language(), self.list_settings.clone());
        let mut list =
            if self.mode.adapts() { BuiltIn::Placement.list() } else { reading.into_list()? };
        list.label = Some(Label {
            id: self.list_id.unwrap_or_default(),
            revision: self.revision,
            title: self.title.clone(),
            name: self.list.clone(),
        });
        Ok(list)
    }

    pub fn title_for_child(&self) -> String {
        Week::named(&self.list).map_or_else(|| self.title.clone(), Week::title_on_map)
    }

    /// Rounds on these words are filed under the task's list, though they are no part of the task.
    pub fn words_to_practise(&self) -> Option<WordList> {
        let mut list = self.words().ok()?;
        list.label = list.label.filter(|label| label.id != ListId::default());
        Some(list)
    }
}

impl Respelling {
    pub fn find<'a>(all: &'a [Respelling], asked: &str) -> Option<&'a Respelling> {
        all.iter().find(|each| each.was.to_lowercase() == asked.to_lowercase())
    }

    /// What a word that was asked is now.
    pub fn apply<'a>(all: &'a [Respelling], asked: &'a str) -> &'a str {
        Respelling::find(all, asked).map_or(asked, |respelling| &respelling.now)
    }
}
