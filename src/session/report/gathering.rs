//! Works reports out of the history.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::io;

use jiff::Timestamp;

use super::table::{Report, Skill, Success, WordRow};
use crate::session::duel::Seat;
use crate::session::shelf;
use crate::store::{History, Home, Player, Record, Roster, list_title};
use crate::text;
use crate::words::packs::Pack;
use crate::words::{Entry, WordList};

/// Of a longer list, only the words that someone has tried are shown.
const LONGEST_WHOLE_LIST: usize = 60;
const LONGEST_SHOWN: usize = 60;

/// Every round that a pupil played on a list, in the order of time.
pub struct Gradebook {
    home: Home,
    rounds: Vec<Record>,
    /// Those who are expected to play, by their ids.
    class: BTreeMap<String, Player>,
}

/// One word's rounds, as they are gone through.
#[derive(Default)]
struct Gathered {
    word: String,
    entry: Option<Entry>,
    /// By the pupil's id.
    results: HashMap<String, Success>,
    /// The pupils who wrote each.
    misspellings: BTreeMap<String, BTreeSet<String>>,
}

impl Gradebook {
    pub fn read(home: &Home) -> io::Result<Gradebook> {
        let roster: Roster = home.document().unwrap_or_default();
        let mut rounds = History::new(home.clone()).current_rounds()?;
        let seats = [Seat::One, Seat::Two].map(|seat| seat.player().to_string());
        rounds.retain(|round| !seats.contains(&round.player));
        rounds.sort_by_key(|round| round.time);

        let latest: HashMap<&str, Timestamp> =
            rounds.iter().map(|round| (round.player.as_str(), round.time)).collect();
        let mut latest = Vec::from_iter(latest);
        latest.sort_unstable();
        let played = latest.into_iter().map(|(name, time)| (Player::recorded(name), Some(time)));
        let mut class = BTreeMap::new();
        for (player, time) in roster.names().map(|name| (name.clone(), None)).chain(played) {
            if roster.removed_at(&player).is_none_or(|removed| time > Some(removed)) {
                class.entry(player.id()).or_insert(player);
            }
        }
        rounds.retain(|round| {
            round.daily.is_none() && class.contains_key(&round.player.to_lowercase())
        });
        Ok(Gradebook { home: home.clone(), rounds, class })
    }

    fn since(&self, since: Option<Timestamp>) -> &[Record] {
        &self.rounds[self.rounds.partition_point(|round| Some(round.time) < since)..]
    }

    /// Each list by its name in the history, with each skill that it was played in, the latest first.
    pub fn subjects(&self, since: Option<Timestamp>) -> Vec<(String, Skill)> {
        let mut seen = HashSet::new();
        let latest_first =
            self.since(since).iter().rev().map(|round| (&round.list, Skill::of(round)));
        latest_first
            .filter(|&subject| seen.insert(subject))
            .map(|(list, skill)| (list.clone(), skill))
            .collect()
    }

    pub fn list(&self, name: &str) -> Option<WordList> {
        shelf::reopen(name, &self.home)
    }

    pub fn title_of(name: &str) -> String {
        Pack::named(name).map_or_else(|| list_title(name), Pack::title)
    }

    pub fn report(&self, name: &str, skill: Skill, since: Option<Timestamp>) -> Report {
        let rounds = self
            .since(since)
            .iter()
            .filter(|round| round.list == name && Skill::of(round) == skill);
        let (mut words, mut played) = (BTreeMap::<String, Gathered>::new(), HashSet::new());
        for round in rounds {
            let pupil = round.player.to_lowercase();
            words.entry(round.word.to_lowercase()).or_default().add(round, &pupil);
            played.insert(pupil);
        }
        let list = self.list(name);
        let entries = list.as_ref().map_or(&[][..], WordList::entries);
        for entry in entries {
            let key = entry.word().to_lowercase();
            if entries.len() <= LONGEST_WHOLE_LIST || words.contains_key(&key) {
                let gathered = words.entry(key).or_default();
                (gathered.word, gathered.entry) = (entry.word().to_owned(), Some(entry.clone()));
            }
        }

        // Guest is nobody in particular, and so is never missing.
        let (mut pupils, mut absent): (Vec<&Player>, Vec<&Player>) =
            self.class.values().partition(|pupil| played.contains(&pupil.id()));
        absent.retain(|&pupil| *pupil != Player::default());
        let played = pupils.len();
        pupils.extend(absent);
        let ids: Vec<String> = pupils.iter().map(|pupil| pupil.id()).collect();
        let mut words: Vec<WordRow> = words.into_values().map(|word| word.into_row(&ids)).collect();
        words.sort_by_cached_key(|row| Reverse(row.hardness()));
        let pupils = pupils.into_iter().cloned().collect();
        Report { title: Gradebook::title_of(name), skill, pupils, played, words }
    }

    /// One for each skill that the list was played in.
    pub fn reports(&self, name: &str, since: Option<Timestamp>) -> Vec<Report> {
        let all = [Skill::Spelling, Skill::Guessing].map(|skill| self.report(name, skill, since));
        all.into_iter().filter(|report| report.played > 0).collect()
    }
}

impl Gathered {
    fn add(&mut self, round: &Record, pupil: &str) {
        self.word.clone_from(&round.word);
        let result = self.results.entry(pupil.to_owned()).or_default();
        *result = result.after(round);
        let tries = round.spelling.iter().flat_map(|spelling| &spelling.tries);
        for typed in tries.take(round.misses) {
            let typed = text::excerpt(&text::clean(typed), LONGEST_SHOWN).to_lowercase();
            self.misspellings.entry(typed).or_default().insert(pupil.to_owned());
        }
    }

    fn into_row(self, pupils: &[String]) -> WordRow {
        let results =
            pupils.iter().map(|id| self.results.get(id).copied().unwrap_or_default()).collect();
        let mut misspellings =
            Vec::from_iter(self.misspellings.into_iter().map(|(typed, by)| (typed, by.len())));
        misspellings.sort_by_key(|&(_, count)| Reverse(count));
        WordRow {
            word: text::excerpt(&text::clean(&self.word), LONGEST_SHOWN),
            entry: self.entry,
            results,
            misspellings,
        }
    }
}
