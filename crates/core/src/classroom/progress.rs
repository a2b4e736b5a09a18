//! The statistics of whoever is playing, kept in step with the history.
//!
//! Only that player's lines are parsed, so a class's year costs little more than a child's.

use std::collections::HashSet;

use jiff::Timestamp;

use super::class::Class;
use super::filing::Filing;
use super::stats::Stats;
use crate::id::{PlayerId, RoundId};
use crate::library::Library;
use crate::store::{Player, Purpose, Reader, Record, Store, When, date_rounds};

pub struct Progress {
    store: Store,
    /// A round that is later than this has a wrong clock.
    pub now: Timestamp,
    tally: Tally,
    is_fresh: bool,
}

#[derive(Default)]
struct Tally {
    stats: Stats,
    /// What the rounds were filed by. If either changes, they are counted afresh.
    ids: Vec<PlayerId>,
    filing: Filing,
    reader: Reader,
    counted: HashSet<RoundId>,
    latest: Option<Timestamp>,
}

impl Progress {
    pub fn new(store: &Store, now: Timestamp) -> Progress {
        Progress { store: store.clone(), now, tally: Tally::default(), is_fresh: false }
    }

    /// Whether the history has been read. Until then [`Self::stats`] is slow, and the first scene avoids it.
    pub fn is_loaded(&self) -> bool {
        !self.tally.ids.is_empty()
    }

    /// A history that cannot be read counts as empty. That is told when a round cannot be added.
    pub fn stats(&mut self, player: &Player) -> &Stats {
        if !self.is_fresh || self.tally.stats.player != *player {
            self.catch_up(player);
            self.is_fresh = true;
        }
        self.tally.stats.player.clone_from(player);
        &self.tally.stats
    }

    /// The next statistics will take in what has become of the history meanwhile.
    pub fn refresh(&mut self) {
        self.is_fresh = false;
    }

    /// A round that cannot be saved yet counts all the same.
    pub fn add(&mut self, record: &Record) {
        self.store.attempt(Purpose::Round, |transaction| {
            transaction.append_line(&record.to_line());
            Ok(())
        });
        self.refresh();
    }

    fn catch_up(&mut self, player: &Player) {
        let ids = Class::new(&self.store).roster().ids_of(player.id);
        let tasks = self.store.document().unwrap_or_default();
        let filing = Filing::new(Library::new(&self.store).catalogue(), &tasks);
        let is_valid = ids == self.tally.ids
            && filing == self.tally.filing
            && self.tally.reader.is_valid(&self.store).unwrap_or(false);
        if is_valid {
            let rounds = self.tally.read_on(&self.store);
            if self.tally.is_followed_by(&rounds, self.now) {
                return self.tally.count(rounds, self.now);
            }
        }
        self.tally = Tally { stats: Stats::of(player.clone()), ids, filing, ..Tally::default() };
        let rounds = self.tally.read_on(&self.store);
        self.tally.count(rounds, self.now);
    }
}

impl Tally {
    fn read_on(&mut self, store: &Store) -> Vec<Record> {
        let mut rounds = Vec::new();
        let _ = self.reader.read_on(store, |line| {
            if line.ids().is_some_and(|(_, player)| self.ids.contains(&player))
                && let Some(record) = line.record()
                && self.counted.insert(record.id())
            {
                rounds.push(record);
            }
        });
        rounds
    }

    /// Whether these rounds are later than all that have been counted.
    fn is_followed_by(&self, rounds: &[Record], now: Timestamp) -> bool {
        rounds
            .iter()
            .all(|round| round.when(now).is_some_and(|when| Some(when.time()) >= self.latest))
    }

    fn count(&mut self, mut rounds: Vec<Record>, now: Timestamp) {
        let times = date_rounds(&mut rounds, now).into_iter().map(When::time);
        let mut rounds = Vec::from_iter(times.zip(rounds));
        rounds.sort_by_cached_key(|&(time, _)| time);
        for (time, mut record) in rounds {
            let (list, _) = self.filing.file(&mut record);
            self.stats.add(record, list);
            self.latest = Some(time);
        }
    }
}
