//! What the desk asks the game on the same device to open. It names what both have stored.

use std::fmt;

use crate::id::TaskId;
use crate::library::ListKey;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Local {
    /// The game asks how the list is to be played.
    List(ListKey),
    Learn(ListKey),
    Tasks(Vec<TaskId>),
    Dictation(TaskId),
    Lesson(TaskId),
}

impl Local {
    pub fn of_fragment(fragment: &str) -> Option<Local> {
        Some(match fragment.strip_prefix("here-")?.split_once('=')? {
            ("list", key) => Local::List(key.parse().ok()?),
            ("learn", key) => Local::Learn(key.parse().ok()?),
            ("tasks", ids) => {
                Local::Tasks(ids.split(',').map(|id| id.parse().ok()).collect::<Option<_>>()?)
            }
            ("dictation", id) => Local::Dictation(id.parse().ok()?),
            ("lesson", id) => Local::Lesson(id.parse().ok()?),
            _ => return None,
        })
    }
}

/// It is written as a fragment.
impl fmt::Display for Local {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Local::List(key) => write!(f, "here-list={key}"),
            Local::Learn(key) => write!(f, "here-learn={key}"),
            Local::Tasks(ids) => {
                write!(
                    f,
                    "here-tasks={}",
                    Vec::from_iter(ids.iter().map(TaskId::to_string)).join(",")
                )
            }
            Local::Dictation(id) => write!(f, "here-dictation={id}"),
            Local::Lesson(id) => write!(f, "here-lesson={id}"),
        }
    }
}
