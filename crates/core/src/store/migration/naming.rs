//! Turns the names of one data folder or one export into ids.
//!
//! The ids are derived, not drawn, so that a migration which is begun twice gives the same ones.

use std::collections::HashMap;

use jiff::Timestamp;
use serde_json::{Map, Value, json};

use super::formats::{ListChange, ListChanges, Listed, Players};
use crate::id::{PlayerId, RoundId};
use crate::store::books::catalogue::{Catalogue, Correction};
use crate::store::books::roster::{Member, Roster};
use crate::store::choices::preferences::Preferences;
use crate::store::history::lines::Line;
use crate::store::history::record::{DerivedIds, Record};
use crate::store::history::timeline::can_be_true;
use crate::store::player::Player;
use crate::text;

pub struct Migration {
    pub roster: Roster,
    pub catalogue: Catalogue,
    players: Players,
    changes: ListChanges,
    round_ids: DerivedIds,
    /// The key is the folded name.
    player_ids: HashMap<String, PlayerId>,
    last_played: HashMap<PlayerId, Timestamp>,
    now: Timestamp,
}

impl Migration {
    pub fn new(players: Players, changes: ListChanges, now: Timestamp) -> Migration {
        let (mut roster, mut catalogue) = (Roster::default(), Catalogue::default());
        // They have still to be stamped.
        (roster.version, catalogue.version) = (1, 1);
        Migration {
            roster,
            catalogue,
            players,
            changes,
            round_ids: DerivedIds::default(),
            player_ids: HashMap::new(),
            last_played: HashMap::new(),
            now,
        }
    }

    /// The lists come first, then the history's lines, then the players.
    pub fn add_list(&mut self, file: &str, bytes: &[u8]) {
        if self.catalogue.list_in(file).is_some() {
            return;
        }
        let mut list = self.catalogue.entry_for(file, bytes);
        for ListChange { list: name, word, to, .. } in self.changes.of_list(file) {
            match word.clone() {
                Some(from) => {
                    list.corrections.push(Correction { revision: 1, from, to: to.clone() })
                }
                None => list.former_names.push(name.clone()),
            }
        }
        list.revision = u32::from(!list.corrections.is_empty());
        self.catalogue.ledger_mut().hear(list);
    }

    /// Returns `None` for a line that stays as it is: one with ids, a damaged one, or a newer version's.
    pub fn line(&mut self, line: Line) -> Option<Vec<u8>> {
        if line.written_ids().is_some() {
            return None;
        }
        Record::rewrite(line.0, |record| self.identify(record))
    }

    fn identify(&mut self, record: &mut Record) {
        if record.id.is_some() && record.player_id.is_some() {
            return;
        }
        let id = self.round_ids.next(record);
        self.players.bring_up_to_date(record);
        self.changes.bring_up_to_date(record);
        let player = self.player_id(&record.player, Some(id));
        if can_be_true(record.time, self.now) {
            let last = self.last_played.entry(player).or_insert(record.time);
            *last = record.time.max(*last);
        }
        record.id = Some(id);
        record.player_id = Some(player);
        if let Some(list) = self.catalogue.list_in(record.list.trim_start_matches("./"))
            && crate::words::recorded_file_name(&list.file) == record.list
        {
            record.list_id = Some(list.id);
            // The word is right already, and must not be corrected a second time.
            record.revision = u32::from(list.corrected(&record.word, 0) != record.word);
        }
    }

    /// The first round tells this child from another device's child of the same name.
    pub(super) fn player_id(&mut self, name: &str, first_round: Option<RoundId>) -> PlayerId {
        let folded = text::folded(name);
        if let Some(&id) = self.player_ids.get(&folded) {
            return id;
        }
        let known =
            Player::built_in_called(name).or_else(|| self.roster.called(name).into_iter().next());
        let id = known.map(|player| player.id).unwrap_or_else(|| {
            let round = first_round.unwrap_or_default().to_string();
            let id = PlayerId::derived(&[folded.as_bytes(), round.as_bytes()]);
            let former_names = self.players.former_names(name);
            if self.roster.member(id).is_none() {
                let member = Member { former_names, known_by_name: true, ..Member::new(id, name) };
                self.roster.members_mut().hear(member);
            }
            id
        });
        self.player_ids.insert(folded, id);
        id
    }

    pub fn add_players(&mut self) {
        for Listed { name, removed, choices } in std::mem::take(&mut self.players.players) {
            let player = Player::new(self.player_id(&name, None), &name);
            let mut member =
                self.roster.member(player.id).cloned().unwrap_or(Member::new(player.id, &name));
            // The history may have the name in another letter case.
            if member.is_called(&name) {
                member.name = player.to_string();
            }
            member.removed =
                removed.is_some() && self.last_played.get(&player.id).copied() <= removed;
            member.preferences = overlaid(&member.preferences, choices);
            self.roster.members_mut().hear(member);
        }
    }
}

/// An old game may have run again since an upgrade, so the member may have preferences already.
fn overlaid(own: &Preferences, choices: Map<String, Value>) -> Preferences {
    let mut fields = json!(own);
    for (name, value) in choices {
        fields[name] = value;
    }
    serde_json::from_value(fields).unwrap_or_else(|_| own.clone())
}
