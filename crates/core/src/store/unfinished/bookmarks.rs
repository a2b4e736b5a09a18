//! Where each of a browser's tabs has got to.

use serde::{Deserialize, Serialize};

use crate::id::{PlayerId, TabId};

/// Nothing says when a tab has closed, so the one that has waited longest makes way.
const MOST: usize = 20;

/// The latest is last.
#[derive(Default, Serialize, Deserialize)]
pub struct Bookmarks(pub(super) Vec<Bookmark>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub id: TabId,
    pub player: PlayerId,
    /// Only the game can unpack it.
    pub place: String,
}

impl Bookmarks {
    pub fn find(&self, tab: TabId) -> Option<&Bookmark> {
        self.0.iter().find(|bookmark| bookmark.id == tab)
    }

    pub fn keep(&mut self, bookmark: Bookmark) {
        self.0.retain(|other| other.id != bookmark.id);
        self.0.push(bookmark);
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }
}
