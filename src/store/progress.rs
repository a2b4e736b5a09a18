//! Every player's statistics, kept in step with the history.

use std::borrow::Cow;
use std::collections::{BTreeMap, VecDeque};
use std::io;

use super::history::{History, Place};
use super::list_changes::ListChanges;
use super::player::Player;
use super::record::Record;
use super::roster::{Renamings, Roster};
use super::stats::Stats;
use super::storage::Home;

/// A few milliseconds' reading.
const ROUNDS_AT_A_TIME: usize = 4000;

/// Reads the history only when it is first wanted, so that a long one never delays the first scene.
pub struct Progress {
    home: Home,
    history: History,
    renamed: Renamings,
    list_changes: ListChanges,
    reading: Reading,
    players: BTreeMap<String, Stats>,
    /// Rounds that could not be saved yet. They count, after the history's, while the game runs.
    unsaved: VecDeque<Record>,
}

#[derive(PartialEq, Eq)]
enum Reading {
    NotBegun,
    UnderWay,
    Done,
}

impl Progress {
    pub fn new(home: &Home) -> Progress {
        Progress {
            home: home.clone(),
            renamed: Renamings::default(),
            list_changes: ListChanges::default(),
            history: History::new(home.clone()),
            reading: Reading::NotBegun,
            players: BTreeMap::new(),
            unsaved: VecDeque::new(),
        }
    }

    /// Whether the other methods answer without first reading the history.
    pub fn is_loaded(&self) -> bool {
        self.reading == Reading::Done
    }

    /// Does so little of the first reading that it fits between two frames.
    pub fn load_a_little(&mut self) {
        let read = match self.reading {
            Reading::NotBegun => self.open().and_then(|()| self.read(ROUNDS_AT_A_TIME)),
            Reading::UnderWay => self.read(ROUNDS_AT_A_TIME),
            Reading::Done => return,
        };
        self.reading = read.unwrap_or(Reading::Done);
    }

    pub fn stats(&mut self, player: &Player) -> Cow<'_, Stats> {
        self.load();
        let known = self.players.get(&player.id());
        known.map_or_else(|| Cow::Owned(Stats::of(player.clone())), Cow::Borrowed)
    }

    /// Everyone who has played, by name.
    pub fn all(&mut self) -> impl Iterator<Item = &Stats> {
        self.load();
        self.players.values()
    }

    /// Takes in what has become of the history meanwhile.
    ///
    /// A game can ignore the error: it is told to the player when a round cannot be added.
    pub fn refresh(&mut self) -> io::Result<()> {
        if !self.unsaved.is_empty() {
            self.start_again();
        }
        self.reading = Reading::Done;
        let read = self.open().and_then(|()| self.read(usize::MAX));
        self.unsaved.clone().into_iter().for_each(|record| self.count(record));
        read.map(drop)
    }

    /// Saves the round, after any that could not be saved before.
    pub fn add(&mut self, record: Record) -> io::Result<()> {
        if !self.unsaved.is_empty() {
            self.start_again();
        }
        self.unsaved.push_back(record);
        self.save().and(self.refresh())
    }

    fn save(&mut self) -> io::Result<()> {
        while let Some(oldest) = self.unsaved.front() {
            self.history.append(oldest)?;
            self.unsaved.pop_front();
        }
        Ok(())
    }

    fn load(&mut self) {
        if !self.is_loaded() {
            let _ = self.refresh();
        }
    }

    fn start_again(&mut self) {
        self.history.rewind();
        self.players.clear();
    }

    fn open(&mut self) -> io::Result<()> {
        let Roster { renamed, .. } = self.home.document().unwrap_or_default();
        let list_changes = self.home.document().unwrap_or_default();
        if renamed != self.renamed || list_changes != self.list_changes {
            (self.renamed, self.list_changes) = (renamed, list_changes);
            self.history.rewind();
        }
        if self.history.open()? == Place::Beginning {
            self.players.clear();
        }
        Ok(())
    }

    fn read(&mut self, most: usize) -> io::Result<Reading> {
        for _ in 0..most {
            let Some(record) = self.history.next_round()? else { return Ok(Reading::Done) };
            self.count(record);
        }
        Ok(Reading::UnderWay)
    }

    fn count(&mut self, mut record: Record) {
        self.list_changes.bring_up_to_date(&mut record);
        let player = self.renamed.owner_of(&record);
        self.players.entry(player.id()).or_insert_with(|| Stats::of(player)).add(record);
    }
}

/// A last try, in case the disk has room again or a lock has been let go.
impl Drop for Progress {
    fn drop(&mut self) {
        let _ = self.save();
    }
}
