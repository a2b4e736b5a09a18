//! tasks.json: the tasks that were set on this device, or opened on it, or reported to it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::settings::{Difficulty, Venue};
use super::support::Support;
use crate::id::{ListId, PlayerId, TaskId};
use crate::rules::{Accents, Language, Mode, Step};
use crate::words::{Label, ListError, Reading, Treatment, WordList};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TaskFile {
    version: u32,
    /// In the order of their arrival.
    pub tasks: Vec<Task>,
}

/// Some words, an activity, and who it is for. It holds its own words, so it outlasts its list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Task {
    pub id: TaskId,
    pub title: String,
    pub date: Date,
    pub mode: Mode,
    pub venue: Venue,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    /// The names are those to tap. They are empty where the task was set, since the class has them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pupils: Vec<(PlayerId, String)>,
    /// Only a link for the class has these, and only for the pupils who have any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub supports: Vec<(PlayerId, Support)>,
    /// The step that every word of Learn stays at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Step>,
    /// These three are as the task's rounds have them.
    pub list: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub list_id: Option<ListId>,
    pub revision: u32,
    /// Words and hints, in the order of the test.
    pub entries: Vec<(String, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    #[serde(flatten)]
    pub treatment: Treatment,
    pub difficulty: Difficulty,
    pub accents: Accents,
    #[serde(skip_serializing_if = "Origin::is_link")]
    pub origin: Origin,
}

/// How a device came to know a task. A later one knows more than an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// Results for it were taken in.
    Results,
    #[default]
    Link,
    /// It was set here.
    Teacher,
}

impl Origin {
    fn is_link(&self) -> bool {
        *self == Origin::Link
    }
}

impl Document for TaskFile {
    const STEM: &str = "tasks";
}

impl Default for TaskFile {
    fn default() -> TaskFile {
        TaskFile { version: 1, tasks: Vec::new() }
    }
}

impl TaskFile {
    pub fn task(&self, id: TaskId) -> Option<&Task> {
        self.tasks.iter().find(|task| task.id == id)
    }

    /// Only a link replaces one of its own kind, and not if it is from before a correction.
    pub fn add(&mut self, task: Task) {
        match self.tasks.iter_mut().find(|own| own.id == task.id) {
            None => self.tasks.push(task),
            Some(own) if own.origin.is_link() && task.origin.is_link() => {
                if task.revision >= own.revision {
                    *own = task;
                }
            }
            Some(own) if task.origin > own.origin => *own = task,
            Some(_) => {}
        }
    }
}

impl Task {
    /// What tells it from another on the same list.
    pub fn caption(&self) -> String {
        let parts = [self.mode.to_string(), self.date.to_string()].into_iter();
        Vec::from_iter(parts.chain(self.group.clone())).join(" · ")
    }

    pub fn language(&self) -> Option<Language> {
        Language::named(self.language.as_ref()?)
    }

    /// It fails only for a link or a file that has no playable word.
    pub fn words(&self) -> Result<WordList, ListError> {
        let cells = Vec::from_iter(self.entries.iter().map(|(word, hint)| [word.as_str(), hint]));
        let reading =
            Reading::of_entries(&self.list, &cells, self.language(), self.treatment.clone());
        let mut list = reading.into_list()?;
        list.label = Some(Label {
            id: self.list_id.unwrap_or_default(),
            revision: self.revision,
            title: self.title.clone(),
            name: self.list.clone(),
        });
        Ok(list)
    }
}
