//! What one player's rounds add up to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};

use super::climb::Climb;
use super::placings::Placings;
use super::savings::{Earnings, Savings};
use super::schedule::{Schedule, is_one_sitting};
use crate::i18n::say;
use crate::id::TaskId;
use crate::library::ListKey;
use crate::rules::Skill;
use crate::store::{Player, Record, Spelling};
use crate::text;
use crate::words::course::Week;

const RECENT_ROUNDS: usize = 20;
/// A lost word returns in practice until it has been won this many times running.
const WINS_TO_LEARN: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct Stats {
    pub player: Player,
    pub rounds: usize,
    pub wins: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// The oldest is first.
    pub recent: VecDeque<RecentRound>,
    pub climb: Climb,
    pub placement: Placings,
    /// It is the course's week that was last spelled from, or found as the child's level.
    pub(super) last_week: Option<&'static Week>,
    pub(super) last_list: Option<ListKey>,
    /// The key is the word in lower case, whichever list it was in.
    pub(super) words: BTreeMap<String, SpelledWord>,
    earnings: Earnings,
    dailies: HashMap<Date, Record>,
    /// The keys are the list, and then the word in lower case.
    lost: HashMap<ListKey, HashMap<String, LostWord>>,
    spelled: HashMap<ListKey, SpelledList>,
}

#[derive(Clone, Debug, Default)]
pub struct SpelledList {
    pub name: String,
    test_rounds: usize,
    /// The key is the word in lower case.
    words: BTreeMap<String, String>,
    days: BTreeSet<Date>,
}

#[derive(Clone, Debug)]
pub(super) struct SpelledWord {
    pub word: String,
    pub schedule: Schedule,
    /// Its hint is to be found in one of these.
    pub list: ListKey,
    pub task: Option<TaskId>,
    last_time: Timestamp,
}

impl SpelledList {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.values().map(String::as_str)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct RecentRound {
    pub misses: usize,
    pub won: bool,
}

#[derive(Clone, Debug)]
struct LostWord {
    word: String,
    losses: usize,
    wins_running: usize,
    last_round: usize,
}

impl Stats {
    pub fn of(player: Player) -> Stats {
        Stats { player, ..Stats::default() }
    }

    /// Rounds are added in the order of time.
    pub(super) fn add(&mut self, record: Record, list: ListKey) {
        if record.mode().adapts() {
            if let Some(level) = self.placement.add(&record) {
                (self.last_week, self.last_list) = (Some(level.week), None);
            }
            return;
        }
        self.earnings.add(&record);
        if let Some(day) = record.daily {
            // Two games finishing at once can both write a day's word. The first one counts.
            if self.dailies.contains_key(&day) {
                return;
            }
            self.dailies.insert(day, record.clone());
        }
        self.rounds += 1;
        self.wins += usize::from(record.won);
        self.streak = if record.won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if self.recent.len() == RECENT_ROUNDS {
            self.recent.pop_front();
        }
        self.recent.push_back(RecentRound { misses: record.misses, won: record.won });

        let key = record.word.to_lowercase();
        let is_missed = record.is_missed();
        if let Some(spelling) = &record.spelling {
            self.climb.add(&key, spelling.step, !is_missed);
            self.add_spelling(&record, spelling, &list);
        }
        if record.is_of_tiles() {
            return;
        }
        let words = self.lost.entry(list).or_default();
        if is_missed {
            let losses = words.get(&key).map_or(0, |lost| lost.losses) + 1;
            words.insert(
                key,
                LostWord { word: record.word, losses, wins_running: 0, last_round: self.rounds },
            );
        } else if let Some(lost) = words.get_mut(&key) {
            lost.wins_running += 1;
            lost.last_round = self.rounds;
        }
    }

    fn add_spelling(&mut self, record: &Record, spelling: &Spelling, list: &ListKey) {
        let (&Spelling { day, mode, step, .. }, key) = (spelling, record.word.to_lowercase());
        let own = self.spelled.entry(list.clone()).or_default();
        own.name.clone_from(&record.list);
        own.test_rounds += usize::from(mode.is_test());
        if mode.skill() != Skill::Review {
            own.days.insert(day);
            self.last_list = Some(list.clone());
            self.last_week = Week::named(&record.list).or(self.last_week);
        }
        if !step.is_writing() {
            return;
        }
        own.words.insert(key.clone(), record.word.clone());
        let last = self.words.get(&key);
        let schedule = match last {
            _ if record.is_missed() => Schedule::missed_on(day),
            None => Schedule::New.spelled_on(day),
            Some(last) if is_one_sitting(last.last_time, record.time) => last.schedule,
            Some(last) => last.schedule.spelled_on(day),
        };
        let task = record.task.map(|step| step.task).or(last.and_then(|last| last.task));
        let (word, list) = (record.word.clone(), list.clone());
        self.words.insert(key, SpelledWord { word, schedule, list, task, last_time: record.time });
    }

    pub fn savings(&self) -> Savings {
        self.earnings.savings()
    }

    pub fn daily(&self, day: Date) -> Option<&Record> {
        self.dailies.get(&day)
    }

    /// The daily words won on consecutive days. It stands until today's has been lost or left out.
    pub fn daily_streak(&self, today: Date) -> usize {
        let days = today.series(-1.day()).skip(usize::from(self.daily(today).is_none()));
        days.take_while(|&day| self.daily(day).is_some_and(|record| record.won)).count()
    }

    /// The places among `words` of those that are due for practice, the longest waiting first.
    pub fn to_practise<'a>(
        &self,
        list: &ListKey,
        words: impl Iterator<Item = &'a str>,
    ) -> Vec<usize> {
        let Some(lost) = self.lost.get(list) else { return Vec::new() };
        let due = words.enumerate().filter_map(|(index, word)| {
            let lost =
                lost.get(&word.to_lowercase()).filter(|lost| lost.wins_running < WINS_TO_LEARN)?;
            Some((lost.last_round, index))
        });
        let mut due = Vec::from_iter(due);
        due.sort_by_cached_key(|&place| place);
        due.into_iter().map(|(_, index)| index).collect()
    }

    pub fn schedule(&self, word: &str) -> Schedule {
        self.words.get(&word.to_lowercase()).map_or(Schedule::New, |spelled| spelled.schedule)
    }

    /// Returns the days on which the list has been worked on. A word's coming back is not that.
    pub fn days_on(&self, list: &ListKey) -> impl DoubleEndedIterator<Item = Date> {
        self.spelled.get(list).into_iter().flat_map(|list| list.days.iter().copied())
    }

    pub fn test_rounds(&self, list: &ListKey) -> usize {
        self.spelled.get(list).map_or(0, |list| list.test_rounds)
    }

    /// Returns each list that has been spelled from, by name.
    pub fn spelled(&self) -> Vec<(&ListKey, &SpelledList)> {
        let mut lists =
            Vec::from_iter(self.spelled.iter().filter(|(_, list)| !list.words.is_empty()));
        lists.sort_by_cached_key(|&(key, list)| (&list.name, key));
        lists
    }

    /// The five words lost most often, each with its number of losses.
    pub fn most_missed(&self) -> Vec<(String, usize)> {
        let mut losses: HashMap<&str, usize> = HashMap::new();
        for lost in self.lost.values().flat_map(HashMap::values) {
            *losses.entry(&lost.word).or_default() += lost.losses;
        }
        let mut ranked: Vec<_> = losses.into_iter().collect();
        ranked.sort_by_cached_key(|&(word, losses)| (Reverse(losses), word));
        ranked.into_iter().take(5).map(|(word, losses)| (text::clean(word), losses)).collect()
    }

    pub fn figures(&self) -> [(String, usize); 4] {
        [
            (say!("figure-rounds"), self.rounds),
            (say!("figure-wins"), self.wins),
            (say!("figure-streak"), self.streak),
            (say!("figure-best-streak"), self.best_streak),
        ]
    }
}
