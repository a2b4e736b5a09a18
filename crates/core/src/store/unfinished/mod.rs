//! unfinished.json: all the work that has been left half played on this device.

pub mod bookmarks;
pub mod dailies;
pub mod open_task;
pub mod sets;

use bookmarks::Bookmarks;
use dailies::Dailies;
use open_task::OpenTask;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sets::PausedSets;

use super::saving::document::Document;
use super::saving::store::Store;
use crate::id::PlayerId;

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Unfinished {
    version: u32,
    pub sets: PausedSets,
    pub dailies: Dailies,
    pub open_task: OpenTask,
    pub bookmarks: Bookmarks,
    /// A newer version's fields are kept for it.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl Document for Unfinished {
    const STEM: &str = "unfinished";
}

impl Default for Unfinished {
    fn default() -> Unfinished {
        let (sets, dailies, open_task, bookmarks, unknown) = Default::default();
        Unfinished { version: 1, sets, dailies, open_task, bookmarks, unknown }
    }
}

impl Unfinished {
    pub fn forget_players(&mut self, is_gone: impl Fn(PlayerId) -> bool) {
        self.sets.0.retain(|set| !is_gone(set.of.player));
        self.dailies.0.retain(|daily| !is_gone(daily.player));
        self.open_task.begun.retain(|round| !is_gone(round.player_id()));
        self.bookmarks.0.retain(|bookmark| !is_gone(bookmark.player));
    }

    /// What a child began as Guest goes on under the name that they have given.
    pub fn hand_over(&mut self, from: PlayerId, to: PlayerId) {
        let sets = self.sets.0.iter_mut().map(|set| &mut set.of.player);
        let dailies = self.dailies.0.iter_mut().map(|daily| &mut daily.player);
        for player in sets.chain(dailies).filter(|player| **player == from) {
            *player = to;
        }
    }
}

impl Store {
    /// Play goes on without it where the file cannot be used.
    pub fn unfinished(&self) -> Unfinished {
        self.document().unwrap_or_default()
    }
}
