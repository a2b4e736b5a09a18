//! Which rounds each player has on this device. No line is parsed to find that out.

use std::collections::{HashMap, HashSet};
use std::io;

use crate::id::{PlayerId, RoundId, TaskId};
use crate::store::{Reader, Store};

/// It follows the stored history, and reads only what has been added to that.
#[derive(Default)]
pub struct History {
    reader: Reader,
    ids: HashSet<RoundId>,
    /// Each round is there once, in the order of arrival.
    by_player: HashMap<PlayerId, Vec<Entry>>,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub id: RoundId,
    pub task: Option<TaskId>,
}

impl History {
    pub fn catch_up(&mut self, store: &Store) -> io::Result<()> {
        if !self.reader.is_valid(store)? {
            *self = History::default();
        }
        self.reader.read_on(store, |line| {
            if let Some((id, player)) = line.ids().filter(|_| !line.is_plainly_damaged())
                && self.ids.insert(id)
            {
                self.by_player.entry(player).or_default().push(Entry { id, task: line.task_id() });
            }
        })
    }

    pub fn has(&self, round: RoundId) -> bool {
        self.ids.contains(&round)
    }

    pub fn of(&self, player: PlayerId) -> &[Entry] {
        self.by_player.get(&player).map_or(&[], Vec::as_slice)
    }
}

/// Returns the lines of these rounds.
pub fn lines_of(wanted: &HashSet<RoundId>, store: &Store) -> io::Result<HashMap<RoundId, Vec<u8>>> {
    let mut lines = HashMap::new();
    if !wanted.is_empty() {
        store.each_line(|line| {
            let id = line.ids().map(|(id, _)| id).filter(|id| wanted.contains(id));
            if let Some(id) = id.filter(|_| !line.is_damaged()) {
                lines.entry(id).or_insert_with(|| line.0.to_vec());
            }
        })?;
    }
    Ok(lines)
}
