//! Version 2 of a link with results: a task's rounds in few enough bytes for a small QR code.
//!
//! These types are the format, as postcard writes them. No field or variant may ever move.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use super::error::LinkError;
use crate::classroom::{HandIn, Results};
use crate::id::PlayerId;
use crate::rules::{Capitals, LARGEST_WHOLE_TEST, Mode, Step};
use crate::store::{Name, Record, Spelling, Task, TaskOrigin, TaskStep, list_title};
use crate::text;
use crate::words::{Entry, ListSettings};

/// A few bytes could otherwise stand for enough rounds to fill the memory.
const MOST_ROUNDS: usize = 5000;
const LONGEST_TEXT: usize = 200;
const SECONDS_A_DAY: i64 = 86_400;

/// Little-endian.
type Id = [u8; 8];

#[derive(Serialize, Deserialize)]
struct Code {
    task: Id,
    /// Every date in a code counts days since 1970.
    date: i32,
    mode: Mode,
    list: String,
    /// It is empty if it is the list's name.
    title: String,
    list_id: Option<Id>,
    revision: u32,
    /// The task's words in order, unless it has too many, and then any others that were played.
    words: Vec<String>,
    task_length: usize,
    pupils: Vec<Pupil>,
}

#[derive(Serialize, Deserialize)]
struct Pupil {
    id: Id,
    name: String,
    namesakes: Vec<Id>,
    runs: Vec<Run>,
}

/// Rounds of one sitting and one day, with consecutive numbers.
#[derive(Serialize, Deserialize)]
struct Run {
    sitting: u32,
    first_number: u32,
    mode: Mode,
    /// It counts seconds since 1970.
    start: i64,
    /// It is the child's own date, less the start's date in UTC.
    day: i32,
    /// Each is the time between a round and the one before.
    seconds: Vec<i64>,
    /// Each is the index of a round's word. It is empty if that is always the round's number less one.
    words: Vec<usize>,
    /// It has every round, by its place in the run, that was not simply spelled at once, unseen and as listed.
    others: Vec<(usize, Play)>,
}

#[derive(Serialize, Deserialize)]
enum Play {
    Spelled {
        won: bool,
        seen: bool,
        tries: Vec<String>,
    },
    Guessed {
        won: bool,
        hint: bool,
        bananas: usize,
        trail: String,
        letters: String,
        solves: Vec<String>,
    },
    /// A word with no tries was right at once.
    Tiled {
        step: Step,
        won: bool,
        seen: bool,
        tries: Vec<String>,
    },
}

fn bytes_of(id: impl Into<u64>) -> Id {
    id.into().to_le_bytes()
}

fn id_of<T: From<u64>>(bytes: Id) -> T {
    u64::from_le_bytes(bytes).into()
}

fn day_of(round: &Record) -> Option<Date> {
    round.spelling.as_ref().map(|spelling| spelling.day).or(round.day)
}

fn days_of(date: Date) -> i32 {
    let start = Offset::UTC.to_timestamp(date.into()).unwrap_or_default();
    start.as_second().div_euclid(SECONDS_A_DAY) as i32
}

fn date_of(days: i64) -> Option<Date> {
    let start = Timestamp::from_second(days.checked_mul(SECONDS_A_DAY)?).ok()?;
    Some(Offset::UTC.to_datetime(start).date())
}

pub fn write(task: &Task, pupils: &[HandIn]) -> Vec<u8> {
    let is_short = task.mode.is_test() || task.entries.len() <= LARGEST_WHOLE_TEST;
    let mut words = Vec::from_iter(task.asked_words().filter(|_| is_short).map(str::to_owned));
    let task_length = words.len();
    let rounds = pupils.iter().flat_map(|pupil| &pupil.rounds);
    let code = Code {
        task: bytes_of(task.id),
        date: days_of(task.date),
        mode: task.mode,
        list: task.list.clone(),
        title: Some(task.title.clone())
            .filter(|title| *title != list_title(&task.list))
            .unwrap_or_default(),
        list_id: task.list_id.map(bytes_of),
        revision: rounds.map(|round| round.revision).fold(task.revision, u32::min),
        pupils: pupils.iter().map(|pupil| Pupil::of(pupil, &mut words)).collect(),
        words,
        task_length,
    };
    postcard::to_allocvec(&code).expect("a code is plain data")
}

pub fn read(bytes: &[u8]) -> Result<Results, LinkError> {
    postcard::from_bytes(bytes).ok().and_then(Code::into_results).ok_or(LinkError::Damaged)
}

impl Code {
    fn into_results(self) -> Option<Results> {
        let runs = self.pupils.iter().flat_map(|pupil| &pupil.runs);
        let is_sound = runs.map(|run| run.seconds.len()).sum::<usize>() <= MOST_ROUNDS
            && self
                .words
                .iter()
                .all(|word| Entry::new(word, "").is_ok_and(|entry| entry.word() == word));
        let tidy = |text: &str| text::excerpt(&text::clean(text), LONGEST_TEXT);
        let list = tidy(&self.list);
        let tested = self.words.get(..self.task_length).filter(|_| is_sound)?;
        let task = Task {
            id: id_of(self.task),
            title: if self.title.is_empty() { list_title(&list) } else { tidy(&self.title) },
            date: date_of(self.date.into())?,
            mode: self.mode,
            list,
            list_id: self.list_id.map(id_of),
            revision: self.revision,
            entries: tested.iter().map(|word| (word.clone(), String::new())).collect(),
            // The code does not say, and a miss is not to be overturned on a guess.
            list_settings: ListSettings {
                capitals: Some(Capitals::Count),
                ..ListSettings::default()
            },
            origin: TaskOrigin::Results,
            ..Task::default()
        };
        let pupils = self.pupils.into_iter().map(|pupil| pupil.into_hand_in(&task, &self.words));
        Some(Results { pupils: pupils.collect::<Option<_>>()?, task: Some(task) })
    }
}

impl Pupil {
    fn of(hand_in: &HandIn, words: &mut Vec<String>) -> Pupil {
        let follows = |before: &Record, after: &Record| {
            let next =
                before.task.map(|step| TaskStep { number: step.number.wrapping_add(1), ..step });
            (next, day_of(before), before.mode()) == (after.task, day_of(after), after.mode())
        };
        Pupil {
            id: bytes_of(hand_in.id.unwrap_or_default()),
            name: hand_in.name.clone(),
            namesakes: hand_in.namesakes.iter().copied().map(bytes_of).collect(),
            runs: hand_in.rounds.chunk_by(follows).filter_map(|run| Run::of(run, words)).collect(),
        }
    }

    fn into_hand_in(self, task: &Task, words: &[String]) -> Option<HandIn> {
        let id = id_of(self.id);
        let name = self.name.parse::<Name>().ok()?.to_string();
        let mut rounds = Vec::new();
        for run in self.runs {
            rounds.extend(run.into_rounds(task, words, id, &name)?);
        }
        let namesakes = self.namesakes.into_iter().map(id_of).collect();
        Some(HandIn { name, id: Some(id), namesakes, rounds })
    }
}

impl Run {
    fn of(rounds: &[Record], table: &mut Vec<String>) -> Option<Run> {
        let first = rounds.first()?;
        let TaskStep { sitting, number, .. } = first.task?;
        let start = first.time.as_second();
        let index_of = |round: &Record| {
            table.iter().position(|word| *word == round.word).unwrap_or_else(|| {
                table.push(round.word.clone());
                table.len() - 1
            })
        };
        let words = Vec::from_iter(rounds.iter().map(index_of));
        let is_in_order = (number as usize..).zip(&words).all(|(number, word)| word + 1 == number);
        let times = rounds.iter().map(|round| round.time.as_second());
        let plays =
            rounds.iter().enumerate().filter_map(|(at, round)| Some((at, Play::of(round)?)));
        let utc_day = start.div_euclid(SECONDS_A_DAY) as i32;
        Some(Run {
            sitting,
            first_number: number,
            mode: first.mode(),
            start,
            day: day_of(first).map_or(0, |day| days_of(day) - utc_day),
            seconds: times
                .scan(start, |last, time| Some(time - std::mem::replace(last, time)))
                .collect(),
            words: if is_in_order { Vec::new() } else { words },
            others: plays.collect(),
        })
    }

    fn into_rounds(
        self,
        task: &Task,
        table: &[String],
        pupil: PlayerId,
        name: &str,
    ) -> Option<Vec<Record>> {
        let day = date_of(self.start.div_euclid(SECONDS_A_DAY) + i64::from(self.day))?;
        let mut others = self.others.into_iter().peekable();
        let mut time = self.start;
        let mut rounds = Vec::new();
        for (at, seconds) in self.seconds.into_iter().enumerate() {
            let number = self.first_number.checked_add(at as u32)?;
            let index = self.words.get(at).copied().or((number as usize).checked_sub(1))?;
            let word = table.get(index)?.clone();
            time = time.checked_add(seconds)?;
            let play = others.next_if(|&(place, _)| place == at).map(|(_, play)| play);
            let play = play.unwrap_or_else(|| Play::Spelled {
                won: true,
                seen: false,
                tries: vec![word.clone()],
            });
            let step = TaskStep { task: task.id, sitting: self.sitting, number };
            let mut round = Record::default();
            round.time = Timestamp::from_second(time).ok()?;
            round.player = name.to_owned();
            round.word = word;
            round.day = Some(day);
            play.fill_in(&mut round, self.mode, day)?;
            rounds.push(round.placed_in(task, step, pupil));
        }
        Some(rounds)
    }
}

impl Play {
    /// Returns `None` for a word that was simply right.
    fn of(round: &Record) -> Option<Play> {
        let Record { won, bananas, .. } = *round;
        let is_plain = |tries: &[String]| won && *tries == [round.word.as_str()];
        Some(match &round.spelling {
            Some(Spelling { step, seen, tries, .. }) if !step.is_writing() => {
                let tries = if is_plain(tries) { Vec::new() } else { tries.clone() };
                Play::Tiled { step: *step, won, seen: *seen, tries }
            }
            Some(Spelling { seen: false, tries, .. }) if is_plain(tries) => return None,
            Some(Spelling { seen, tries, .. }) => {
                Play::Spelled { won, seen: *seen, tries: tries.clone() }
            }
            None => Play::Guessed {
                won,
                hint: round.hint.unwrap_or_default(),
                bananas,
                trail: round.trail.clone(),
                letters: round.letters.clone().unwrap_or_default(),
                solves: round.solves.clone(),
            },
        })
    }

    fn fill_in(self, round: &mut Record, mode: Mode, day: Date) -> Option<()> {
        let step = if let Play::Tiled { step, .. } = self { step } else { Step::Write };
        match self {
            Play::Spelled { won, seen, mut tries } | Play::Tiled { won, seen, mut tries, .. } => {
                if tries.is_empty() && !step.is_writing() {
                    tries.push(round.word.clone());
                }
                round.won = won;
                round.bananas = mode.tries()?;
                round.trail =
                    "-".repeat(tries.len().checked_sub(won.into())?) + if won { "+" } else { "" };
                round.letters = Some(String::new());
                round.spelling = Some(Spelling { mode, step, day, seen, tries });
            }
            Play::Guessed { won, hint, bananas, trail, letters, solves } => {
                round.won = won;
                round.bananas = bananas;
                round.trail = trail;
                round.letters = Some(letters);
                round.hint = Some(hint);
                round.solves = solves;
            }
        }
        round.guesses = round.trail.len();
        round.misses = round.trail.matches('-').count();
        Some(())
    }
}
