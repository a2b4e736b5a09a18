//! What has been left half played, so that it goes on where it was when its player comes back.

use banana_core::rules::Mode;
use banana_core::store::{PausedSet, PausedSets, Player, SetKey, Store, Unfinished};
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Snapshot};
use super::deal::Deal;
use super::lineup::duel::Duel;
use super::lineup::set::WordSet;
use super::word_order::deck::{Deck, Pacing};

pub struct Paused {
    store: Store,
    /// Words that a command line named start afresh with every run, so their place is kept only here.
    for_this_run: PausedSets,
    /// It holds two players' score, and the word that was last hidden.
    pub duel: Option<(Duel, Attempt)>,
}

/// It is stored as a paused set's `state`.
#[derive(Serialize, Deserialize)]
struct State {
    /// Words that never end have none.
    set: Option<WordSet>,
    /// Only an unfinished round is kept.
    round: Option<Snapshot>,
}

/// A set that has a word to play, a round that is begun, or both.
pub struct Resumed {
    pub set: Option<WordSet>,
    pub attempt: Option<Attempt>,
}

impl Paused {
    pub fn new(store: &Store) -> Paused {
        Paused { store: store.clone(), for_this_run: PausedSets::default(), duel: None }
    }

    /// It is called after each move of a child who plays alone.
    pub fn keep(&mut self, set: Option<&WordSet>, attempt: &Attempt, pacing: Pacing) {
        let round = attempt.round.verdict().is_none().then(|| Snapshot::of(attempt));
        self.put(key_of(&attempt.deal), State { set: set.cloned(), round }, pacing);
    }

    /// A misspelled word that has been left is recorded as missed, so its set moves on.
    pub fn give_up_word(&mut self, attempt: &Attempt, pacing: Pacing) {
        let key = key_of(&attempt.deal);
        let Some(State { set: Some(mut set), .. }) = self.state(key, pacing) else { return };
        if set.is_at(&attempt.deal) {
            set.finish_round(attempt);
            self.put(key, State { set: Some(set), round: None }, pacing);
        }
    }

    pub fn find(&self, player: &Player, mode: Mode, deck: &Deck) -> Option<Resumed> {
        // The plain game is not to wait for the checksum of a long list.
        if deck.pacing == Pacing::Endless && self.for_this_run.is_empty() {
            return None;
        }
        let key = SetKey { player: player.id, words: deck.list().checksum(), mode };
        let State { mut set, round } = self.state(key, deck.pacing)?;
        if let Some(set) = &mut set {
            set.current().filter(|_| set.suits(deck))?;
            set.player = player.clone();
        }
        let attempt = round.and_then(|mut round| {
            round.player = player.clone();
            round.replay(deck.list().clone()).filter(|attempt| attempt.round.verdict().is_none())
        });
        Some(Resumed { set, attempt })
    }

    /// Flags the player's tests of the words with this checksum, or with `None` of any.
    pub fn note_words_seen(&mut self, player: &Player, words: Option<u32>) {
        self.for_this_run.note_words_seen(player.id, words);
        if self.stored().note_words_seen(player.id, words) {
            self.store.remember(|work: &mut Unfinished| {
                work.sets.note_words_seen(player.id, words);
            });
        }
    }

    fn stored(&self) -> PausedSets {
        self.store.unfinished().sets
    }

    fn state(&self, key: SetKey, pacing: Pacing) -> Option<State> {
        let PausedSet { seen, state, .. } = match pacing {
            Pacing::Endless => self.for_this_run.find(key)?.clone(),
            Pacing::Sets => self.stored().find(key)?.clone(),
        };
        let mut state: State = serde_json::from_slice(state.get().as_bytes()).ok()?;
        if let Some(set) = &mut state.set {
            set.was_seen |= seen;
        }
        Some(state)
    }

    fn put(&mut self, of: SetKey, state: State, pacing: Pacing) {
        let has_word = state.set.as_ref().is_some_and(|set| set.current().is_some());
        let is_open = has_word || state.round.is_some();
        let state = serde_json::value::to_raw_value(&state).expect("a set is plain data");
        let change = |sets: &mut PausedSets| {
            if is_open { sets.keep(PausedSet { of, seen: false, state }) } else { sets.forget(of) }
        };
        match pacing {
            Pacing::Endless => change(&mut self.for_this_run),
            Pacing::Sets => self.store.remember(|work: &mut Unfinished| change(&mut work.sets)),
        }
    }
}

fn key_of(deal: &Deal) -> SetKey {
    SetKey { player: deal.player.id, words: deal.list.checksum(), mode: deal.mode() }
}
