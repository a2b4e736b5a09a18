//! Every player's statistics, kept in step with the history.

use std::collections::BTreeMap;
use std::io;
use std::thread::{self, JoinHandle};

use super::{History, Home, Player, Record, Stats};

/// Reads the history only when it is first wanted, so that a long one never delays the first scene.
pub struct Progress {
    ledger: Ledger,
    reading: Reading,
}

enum Reading {
    NotBegun,
    InBackground(JoinHandle<Ledger>),
    Done,
}

#[derive(Clone)]
struct Ledger {
    history: History,
    players: BTreeMap<String, Stats>,
}

impl Progress {
    pub fn new(home: &Home) -> Progress {
        let ledger = Ledger { history: home.history(), players: BTreeMap::new() };
        Progress { ledger, reading: Reading::NotBegun }
    }

    /// Does nothing if the reading has begun.
    pub fn read_in_background(&mut self) {
        if matches!(self.reading, Reading::NotBegun) {
            let mut ledger = self.ledger.clone();
            self.reading = Reading::InBackground(thread::spawn(move || {
                let _ = ledger.catch_up();
                ledger
            }));
        }
    }

    /// Whether the other methods answer without waiting.
    pub fn is_loaded(&self) -> bool {
        match &self.reading {
            Reading::NotBegun => false,
            Reading::InBackground(reader) => reader.is_finished(),
            Reading::Done => true,
        }
    }

    pub fn stats(&mut self, player: &Player) -> &Stats {
        self.ledger().players.entry(player.id()).or_insert_with(|| Stats::of(player.clone()))
    }

    /// Everyone who has played or been asked about, by name.
    pub fn all(&mut self) -> impl Iterator<Item = &Stats> {
        self.ledger().players.values()
    }

    /// Takes in what other games have written meanwhile.
    ///
    /// A game can ignore the error: it is told to the player when a round cannot be added.
    pub fn refresh(&mut self) -> io::Result<()> {
        self.ledger().catch_up()
    }

    /// The round counts while the game runs even if it cannot be saved.
    pub fn add(&mut self, record: Record) -> io::Result<()> {
        let ledger = self.ledger();
        let saved = ledger.history.append(&record).and_then(|()| ledger.catch_up());
        saved.inspect_err(|_| add_to(&mut ledger.players, record))
    }

    fn ledger(&mut self) -> &mut Ledger {
        match std::mem::replace(&mut self.reading, Reading::Done) {
            Reading::NotBegun => drop(self.ledger.catch_up()),
            Reading::InBackground(reader) => {
                self.ledger = reader.join().expect("reading does not panic")
            }
            Reading::Done => {}
        }
        &mut self.ledger
    }
}

impl Ledger {
    fn catch_up(&mut self) -> io::Result<()> {
        self.history.read_new(|record| add_to(&mut self.players, record))
    }
}

fn add_to(players: &mut BTreeMap<String, Stats>, record: Record) {
    let player = Player::recorded(&record.player);
    players.entry(player.id()).or_insert_with(|| Stats::of(player)).add(record);
}
