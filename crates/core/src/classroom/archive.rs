//! The whole history, with each round once, under the player and the list that it now belongs to.

use std::collections::{HashMap, HashSet};
use std::io;

use jiff::Timestamp;

use super::census::Census;
use super::filing::Filing;
use super::stats::Stats;
use crate::i18n::{say, sort_by_name};
use crate::id::PlayerId;
use crate::library::ListKey;
use crate::store::{Books, Catalogue, Line, Record, Roster, Store, When, date_rounds, free_name};
use crate::text;

pub struct Archive {
    /// The rounds are in the order of their arrival.
    pub rounds: Vec<Filed>,
    /// It includes any player whom only the history knows.
    pub roster: Roster,
    damaged_lines: usize,
    later_lines: usize,
}

pub struct Filed {
    /// Its names are those of today, each of which stands for one player or one list.
    pub record: Record,
    /// The word as it was asked, if it has been corrected since.
    pub asked: Option<String>,
    pub player: PlayerId,
    pub list: ListKey,
    pub when: When,
}

impl Filed {
    pub fn asked(&self) -> &str {
        self.asked.as_ref().unwrap_or(&self.record.word)
    }
}

impl Archive {
    /// A file that cannot be used was told of at the start.
    pub fn read(store: &Store, now: Timestamp) -> io::Result<Archive> {
        Archive::of_lines(|_| true, &store.books().0, store, now)
    }

    /// Only the wanted lines are parsed.
    pub(super) fn of_lines(
        is_wanted: impl Fn(Line) -> bool,
        books: &Books,
        store: &Store,
        now: Timestamp,
    ) -> io::Result<Archive> {
        let mut census = Census::new(books.class.clone());
        let mut seen = HashSet::new();
        let mut records = Vec::new();
        let (mut damaged_lines, mut later_lines) = (0, 0);
        store.each_line(|line| match is_wanted(line).then(|| line.record()) {
            Some(Some(record)) if seen.insert(record.id()) => {
                census.count(record.player_id(), line);
                records.push(record);
            }
            Some(None) if line.is_damaged() => damaged_lines += 1,
            Some(None) => later_lines += 1,
            None if line.is_plainly_damaged() => damaged_lines += 1,
            Some(Some(_)) | None => {}
        })?;
        let owners = census.owners();
        let filing = Filing::new(books.library.clone(), &books.tasks);
        let times = date_rounds(&mut records, now);
        let renamed =
            census.roster.members().iter().filter(|member| !member.former_names.is_empty());
        let renamed = HashSet::<PlayerId>::from_iter(renamed.map(|member| member.id));
        let filed = records.into_iter().zip(times).filter_map(|(mut record, when)| {
            let owner = owners.get(&record.player_id())?;
            // `stats --csv` gives a name in the letter case that it was played under.
            let name = owner.to_string();
            if renamed.contains(&owner.id) || record.player.to_lowercase() != name.to_lowercase() {
                record.player = name;
            }
            let (list, asked) = filing.file(&mut record);
            Some(Filed { list, asked, player: owner.id, record, when })
        });
        let mut rounds: Vec<Filed> = filed.collect();
        tell_lists_apart(&mut rounds, &books.library);
        Ok(Archive { rounds, roster: census.roster, damaged_lines, later_lines })
    }

    /// Says why any rounds are missing from it.
    pub fn warnings(&self, store: &Store) -> Vec<String> {
        let file = text::clean(&store.place_of_history());
        let warnings = [
            (self.damaged_lines > 0)
                .then(|| say!("history-damaged", file = &file, count = self.damaged_lines)),
            (self.later_lines > 0).then(|| say!("history-newer", count = self.later_lines)),
        ];
        warnings.into_iter().flatten().collect()
    }

    /// Returns the statistics of everyone who has played, sorted by name.
    pub fn into_stats(mut self) -> Vec<Stats> {
        self.rounds.sort_by_cached_key(|round| round.when.time());
        let mut players = HashMap::<PlayerId, Stats>::new();
        for Filed { record, player, list, .. } in self.rounds {
            let newcomer = || Stats::of(self.roster.player(player).unwrap_or_default());
            players.entry(player).or_insert_with(newcomer).add(record, list);
        }
        let mut stats = Vec::from_iter(players.into_values());
        stats.sort_by_key(|stats| stats.player.id);
        sort_by_name(&mut stats, |stats| stats.player.title());
        stats
    }
}

/// A kept list has its own name. A deleted one or a file that has the same gets a number.
fn tell_lists_apart(rounds: &mut [Filed], catalogue: &Catalogue) {
    let mut lists: Vec<(ListKey, String)> = Vec::new();
    let mut seen = HashSet::new();
    for round in rounds.iter().filter(|round| seen.insert(&round.list)) {
        lists.push((round.list.clone(), round.record.list.clone()));
    }
    lists.sort_by_cached_key(|(key, _)| match key {
        ListKey::Kept(id) if catalogue.list(*id).is_some_and(|list| !list.deleted) => 0,
        ListKey::Named(_) => 1,
        ListKey::Kept(_) => 2,
    });
    let wanted = HashSet::<String>::from_iter(lists.iter().map(|(_, name)| name.clone()));
    let mut names = HashMap::new();
    let mut taken = HashSet::new();
    for (key, own) in lists {
        let name =
            free_name(&own, |name| taken.contains(name) || (name != own && wanted.contains(name)));
        taken.insert(name.clone());
        names.insert(key, name);
    }
    for round in rounds {
        round.record.list.clone_from(&names[&round.list]);
    }
}
