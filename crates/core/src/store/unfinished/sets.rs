//! The sets that have been begun and not finished.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::id::PlayerId;
use crate::rules::Mode;

/// This allows five each for a class of forty. The set that has waited longest makes way.
const MOST: usize = 200;

/// The latest is last.
#[derive(Default, Serialize, Deserialize)]
pub struct PausedSets(pub(in crate::store) Vec<PausedSet>);

#[derive(Clone, Serialize, Deserialize)]
pub struct PausedSet {
    pub of: SetKey,
    /// It says whether a test's words may have been seen while it waited.
    pub seen: bool,
    /// How far it has got, which only play understands.
    pub state: Box<RawValue>,
}

/// A player has one set for each list and way of playing.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetKey {
    pub player: PlayerId,
    /// The checksum of the list's words.
    pub words: u32,
    pub mode: Mode,
}

impl PausedSets {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn find(&self, key: SetKey) -> Option<&PausedSet> {
        self.0.iter().find(|set| set.of == key)
    }

    pub fn keep(&mut self, set: PausedSet) {
        self.forget(set.of);
        self.0.push(set);
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }

    pub fn forget(&mut self, key: SetKey) {
        self.0.retain(|set| set.of != key);
    }

    /// Flags the player's tests of these words, or with `None` of any. Returns whether that is news.
    pub fn note_words_seen(&mut self, player: PlayerId, words: Option<u32>) -> bool {
        let mut is_news = false;
        for PausedSet { of, seen, .. } in &mut self.0 {
            if of.player == player && of.mode.is_test() && words.is_none_or(|own| own == of.words) {
                is_news |= !std::mem::replace(seen, true);
            }
        }
        is_news
    }
}
