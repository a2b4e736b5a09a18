//! Joins an export's rounds to the history. Each round is kept once, by its id.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::io;

use super::arrivals::ListFinder;
use super::census::Census;
use super::export::Checkpoint;
use crate::id::{ListId, PlayerId, RoundId};
use crate::library::{Library, Stock};
use crate::store::{Books, Export, Fate, Line, Record, Roster, Transaction};

/// How the export's rounds stand to those that are here.
#[derive(Default)]
pub struct Comparison {
    /// These rounds are on this device already.
    shared: HashSet<RoundId>,
    /// The lines to put in place of those here, which are filed differently and rank lower.
    better: HashMap<RoundId, Vec<u8>>,
    /// Each of the export's players who has rounds is here, with any other ids that those rounds have
    /// on this device.
    pub players: HashMap<PlayerId, BTreeSet<PlayerId>>,
    /// It maps each of the export's lists to the list that its rounds have here.
    pub lists: HashMap<ListId, ListId>,
    later_lines: HashSet<Vec<u8>>,
    /// These are this device's own, and each keeps its line break.
    damaged_lines: Vec<u8>,
}

#[derive(Default)]
pub struct Added {
    pub count: usize,
    pub from: HashSet<PlayerId>,
    /// Rounds of pupils who were erased.
    pub refused: usize,
    /// The export's lines that cannot be read.
    pub damaged: usize,
    /// The file that this device's own damaged lines were moved to.
    pub set_aside: Option<String>,
}

impl Comparison {
    /// It also adds to the roster whoever only the history knows.
    pub fn new(
        transaction: &Transaction,
        export: &Export,
        roster: &mut Roster,
    ) -> io::Result<Comparison> {
        let offered = Checkpoint::of(export)?.rounds;
        let mut comparison = Comparison::default();
        let mut census = Census::new(roster.clone());
        let mut different = HashMap::new();
        transaction.each_line(|line| {
            let entry = Checkpoint::entry(line).filter(|_| !line.is_plainly_damaged());
            let Some(((id, hash), (_, player))) = entry.zip(line.ids()) else {
                return comparison.note_other(line);
            };
            census.count(player, line);
            let Some(&offered_hash) = offered.get(&id) else { return };
            if offered_hash != hash {
                let Some(own) = line.record() else { return comparison.note_other(line) };
                different.insert(id, own);
            }
            comparison.shared.insert(id);
        })?;
        *roster = census.roster;

        export.each_line(|line| {
            let Some((id, player)) = line.ids() else { return };
            let others = comparison.players.entry(player).or_default();
            let Some((own, other)) = different.get(&id).and_then(|own| Some((own, line.record()?)))
            else {
                return;
            };
            others.extend(Some(own.player_id()).filter(|&own| own != player));
            comparison.lists.extend(other.list_id.zip(own.list_id));
            // An earlier release's line has still to be migrated, and the one here has been.
            if !export.is_unstamped() && other.rank() > own.rank() {
                comparison.better.insert(id, line.0.to_vec());
            }
        })?;
        Ok(comparison)
    }

    fn note_other(&mut self, line: Line) {
        if line.is_damaged() {
            self.damaged_lines.extend([line.0, b"\n"].concat());
        } else {
            self.later_lines.insert(line.0.to_vec());
        }
    }

    pub fn add_rounds(
        mut self,
        transaction: &Transaction,
        export: &Export,
        books: &Books,
    ) -> io::Result<Added> {
        let mut added = Added::default();
        let erased = &books.class.erased;
        if !self.damaged_lines.is_empty() {
            added.set_aside = Some(transaction.set_aside("history", &self.damaged_lines)?);
        }
        if added.set_aside.is_some() || !self.better.is_empty() {
            transaction.rewrite_history(|line| {
                match line.ids().and_then(|(id, _)| self.better.get(&id)) {
                    _ if added.set_aside.is_some() && line.is_damaged() => Fate::Drop,
                    Some(better)
                        if Line(better).ids().is_some_and(|(_, own)| erased.contains(&own)) =>
                    {
                        Fate::Drop
                    }
                    Some(better) => Fate::Replace(better.clone()),
                    None => Fate::Keep,
                }
            })?;
        }

        let library = Library::new(transaction);
        let stock = Stock::new(&library, &books.library);
        let mut lists = ListFinder::default();
        if export.is_unstamped() {
            export.each_line(|line| {
                if let Some(round) = line.record() {
                    lists.note(&round, &stock);
                }
            })?;
        }
        export.each_line(|line| {
            if line.ids().is_some_and(|(round, _)| self.shared.contains(&round)) {
                return;
            }
            let Some(round) = line.record() else {
                if line.is_damaged() {
                    added.damaged += 1;
                } else if self.later_lines.insert(line.0.to_vec()) {
                    transaction.append_line(line.0);
                }
                return;
            };
            if erased.contains(&round.player_id()) {
                return added.refused += 1;
            }
            let refiled = lists.find(&round, &stock).and_then(|(list, revision)| {
                Record::rewrite(line.0, |round| {
                    (round.list_id, round.revision) = (Some(list), revision)
                })
            });
            transaction.append_line(refiled.as_deref().unwrap_or(line.0));
            self.shared.insert(round.id());
            added.from.insert(round.player_id());
            added.count += 1;
        })?;
        Ok(added)
    }
}
