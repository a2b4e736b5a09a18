//! Every player's statistics, kept in step with the history.

use std::collections::BTreeMap;
use std::io;
use std::thread::{self, JoinHandle};

use super::{History, Home, Player, Record, Stats};

/// Reads the history on a thread of its own, so that a long one does not delay the first scene.
pub struct Progress {
    loading: Option<JoinHandle<Ledger>>,
    ledger: Ledger,
}

struct Ledger {
    history: History,
    players: BTreeMap<String, Stats>,
}

impl Progress {
    pub fn start_loading(home: &Home) -> Progress {
        let mut ledger = Ledger::new(home);
        let loading = thread::spawn(move || {
            // A history that cannot be read is reported when a round cannot be added to it.
            let _ = ledger.catch_up();
            ledger
        });
        Progress { loading: Some(loading), ledger: Ledger::new(home) }
    }

    pub fn load(home: &Home) -> io::Result<Progress> {
        let mut ledger = Ledger::new(home);
        ledger.catch_up()?;
        Ok(Progress { loading: None, ledger })
    }

    /// Whether the other methods answer without waiting.
    pub fn is_loaded(&self) -> bool {
        self.loading.as_ref().is_none_or(JoinHandle::is_finished)
    }

    pub fn stats(&mut self, player: &Player) -> &Stats {
        self.ledger().players.entry(player.id()).or_insert_with(|| Stats::of(player.clone()))
    }

    /// Everyone who has played or been asked about, by name.
    pub fn all(&mut self) -> impl Iterator<Item = &Stats> {
        self.ledger().players.values()
    }

    /// Takes in what other games have written meanwhile.
    pub fn refresh(&mut self) {
        let _ = self.ledger().catch_up();
    }

    /// The round counts while the game runs even if it cannot be saved.
    pub fn add(&mut self, record: Record) -> io::Result<()> {
        let ledger = self.ledger();
        let saved = ledger.history.append(&record).and_then(|()| ledger.catch_up());
        saved.inspect_err(|_| add_to(&mut ledger.players, record))
    }

    fn ledger(&mut self) -> &mut Ledger {
        if let Some(Ok(loaded)) = self.loading.take().map(JoinHandle::join) {
            self.ledger = loaded;
        }
        &mut self.ledger
    }
}

impl Ledger {
    fn new(home: &Home) -> Ledger {
        Ledger { history: home.history(), players: BTreeMap::new() }
    }

    fn catch_up(&mut self) -> io::Result<()> {
        self.history.read_new(|record| add_to(&mut self.players, record))
    }
}

fn add_to(players: &mut BTreeMap<String, Stats>, record: Record) {
    let player = Player::recorded(&record.player);
    players.entry(player.id()).or_insert_with(|| Stats::of(player)).add(record);
}
