//! What results from a link and from an export have in common: finding what is here already.

use std::collections::{HashMap, HashSet};
use std::io;

use super::census::Census;
use crate::i18n::say;
use crate::id::{ListId, PlayerId, RoundId};
use crate::library::{ListKey, Stock};
use crate::store::{Player, Record, Roster, Store};

/// The player and the list that a round is filed under on this device.
#[derive(Clone, Copy)]
pub struct Whereabouts {
    pub player: PlayerId,
    pub list: Option<ListId>,
}

/// Finds which of the offered rounds are here, and adds to the roster whoever only the history knows.
pub fn find_rounds(
    store: &Store,
    roster: &mut Roster,
    offered: &HashSet<RoundId>,
) -> io::Result<HashMap<RoundId, Whereabouts>> {
    let mut census = Census::new(roster.clone());
    let mut found = HashMap::new();
    store.each_line(|line| {
        let Some((id, player)) = line.ids() else { return };
        census.count(player, line);
        if let Some(record) = offered.contains(&id).then(|| line.record()).flatten() {
            found.insert(id, Whereabouts { player, list: record.list_id });
        }
    })?;
    *roster = census.roster;
    Ok(found)
}

/// Finds the kept lists of rounds that know theirs only by name.
#[derive(Default)]
pub struct ListFinder {
    /// The words that were played, in lower case, by the list's name.
    words: HashMap<String, HashSet<String>>,
    found: HashMap<String, Option<Found>>,
}

struct Found {
    id: ListId,
    revision: u32,
    words: HashSet<String>,
}

impl ListFinder {
    /// Every round is noted before any is filed.
    pub fn note(&mut self, round: &Record, stock: &Stock) {
        if !is_known(round, stock) {
            self.words.entry(round.list.clone()).or_default().insert(round.word.to_lowercase());
        }
    }

    /// The list's id, and the revision that the word is from.
    pub fn find(&mut self, round: &Record, stock: &Stock) -> Option<(ListId, u32)> {
        let words = self.words.get(&round.list).filter(|_| !is_known(round, stock))?;
        let found = self.found.entry(round.list.clone()).or_insert_with(|| {
            let kept = stock.known_as(&round.list, words)?;
            let list = stock.words(&ListKey::Kept(kept.id))?;
            let words = list.entries().iter().map(|entry| entry.word().to_lowercase()).collect();
            Some(Found { id: kept.id, revision: kept.revision, words })
        });
        let Found { id, revision, words } = found.as_ref()?;
        Some((*id, if words.contains(&round.word.to_lowercase()) { *revision } else { 0 }))
    }
}

fn is_known(round: &Record, stock: &Stock) -> bool {
    round.list_id.is_some_and(|id| stock.catalogue.list(id).is_some())
}

/// The pupil here whom these rounds show someone to be. Guest's rounds show nothing.
pub fn owner_of(roster: &Roster, mut rounds: impl Iterator<Item = PlayerId>) -> Option<PlayerId> {
    let built_in = Player::built_in().map(|player| player.id);
    rounds.find_map(|id| roster.owner_of_any(&[id]).filter(|owner| !built_in.contains(owner)))
}

/// Says why some results that were taken in are in no report.
pub fn removed_note(roster: &Roster, players: &[Player]) -> Option<String> {
    let removed = Vec::from_iter(players.iter().filter(|player| roster.is_removed(player.id)));
    (!removed.is_empty()).then(|| say!("intake-removed", names = names_of(removed)))
}

pub fn names_of<'a>(players: impl IntoIterator<Item = &'a Player>) -> String {
    Vec::from_iter(players.into_iter().map(Player::title)).join(", ")
}
