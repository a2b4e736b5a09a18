//! A finished round, as the history has it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::id::{ListId, PlayerId, RoundId, TaskId};
use crate::rules::{Mode, Round, Step, Verdict};
use crate::store::books::tasks::Task;
use crate::store::player::Player;
use crate::store::saving::storage::without_mark;
use crate::words::WordList;

/// Released readers pass over lines of any other version, so new fields are optional ones.
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    version: u32,
    /// The ids come first, so that a line can be passed over without being parsed. A round from
    /// before there were ids has none until it is migrated or taken in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<RoundId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player_id: Option<PlayerId>,
    /// A pack, or a file that is not kept, has none and is known by its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub list_id: Option<ListId>,
    /// The list's, which says whether a later correction applies to the word.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub revision: u32,
    pub time: Timestamp,
    /// A round whose own time could not be true has the time at which it was taken in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub received: Option<Timestamp>,
    /// It is the day by the player's own calendar. Earlier releases' rounds have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    /// The names as they were then.
    pub player: String,
    pub list: String,
    pub word: String,
    pub won: bool,
    pub guesses: usize,
    pub misses: usize,
    pub bananas: usize,
    /// A `+` for each hit and a `-` for each miss, in order.
    pub trail: String,
    /// The keys in the order tried. Rounds from the first release lack this and `hint`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub letters: Option<String>,
    /// Whether the hint showed, asked for or not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<bool>,
    /// The whole words that were tried, as typed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub solves: Vec<String>,
    /// The date whose daily word this was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spelling: Option<Spelling>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub task: Option<TaskStep>,
    /// How many of the pupil's sittings of this test came first on its device. It outweighs the clock.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub resit: u32,
}

/// Where a round stands in a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TaskStep {
    #[serde(rename = "id")]
    pub task: TaskId,
    /// A number that tells one of a pupil's sittings from the others.
    pub sitting: u32,
    /// It counts the sitting's rounds from 1.
    pub number: u32,
}

/// What a round of Learn, Spell or Test adds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spelling {
    pub mode: Mode,
    #[serde(default, skip_serializing_if = "Step::is_writing")]
    pub step: Step,
    /// It is the day by the player's own calendar, which the time does not give.
    pub day: Date,
    /// Whether the word was shown first.
    pub seen: bool,
    /// They are just as they were typed.
    pub tries: Vec<String>,
}

impl Record {
    pub fn new(
        id: RoundId,
        round: &Round,
        player: &Player,
        list: &WordList,
        time: Timestamp,
    ) -> Record {
        let mark = |guess| if round.is_right(guess) { '+' } else { '-' };
        Record {
            version: VERSION,
            id: Some(id),
            player_id: Some(player.id),
            list_id: list.label.as_ref().map(|label| label.id),
            revision: list.label.as_ref().map_or(0, |label| label.revision),
            received: None,
            time: Timestamp::from_second(time.as_second()).unwrap_or(time),
            player: player.to_string(),
            list: list.recorded_name(),
            word: round.word().to_owned(),
            won: round.verdict() == Some(Verdict::Won),
            guesses: round.guesses().len(),
            misses: round.misses(),
            bananas: round.allowance(),
            trail: round.guesses().iter().map(mark).collect(),
            letters: Some(round.letters_tried()),
            hint: Some(round.shown_hint().is_some()),
            solves: round.words_tried().map(|(_, typed)| typed.to_owned()).collect(),
            ..Record::default()
        }
    }

    /// Its id is derived from its place and its time, so that a hand-in need not carry one.
    pub fn placed_in(self, task: &Task, step: TaskStep, player: PlayerId) -> Record {
        let TaskStep { sitting, number, .. } = step;
        let place = format!("{} {player} {sitting} {number} {}", task.id, self.time.as_second());
        Record {
            version: VERSION,
            id: Some(RoundId::derived(&[place.as_bytes()])),
            player_id: Some(player),
            list: task.list.clone(),
            list_id: task.list_id,
            revision: task.revision,
            task: Some(step),
            ..self
        }
    }

    pub fn mode(&self) -> Mode {
        self.spelling.as_ref().map_or(Mode::Guess, |spelling| spelling.mode)
    }

    /// Whether the word was made of tiles, which is neither a guess nor a spelling.
    pub fn is_of_tiles(&self) -> bool {
        self.spelling.as_ref().is_some_and(|spelling| !spelling.step.is_writing())
    }

    /// The whole words that were spelled, as typed.
    pub fn tries(&self) -> &[String] {
        self.spelling.as_ref().map_or(&[], |spelling| &spelling.tries)
    }

    /// A lost word is missed, and so is a spelled word that took more than one try.
    pub fn is_missed(&self) -> bool {
        !self.won || (self.spelling.is_some() && self.misses > 0)
    }

    /// Counts the resits among one pupil's rounds of one test, which are in the order of their play.
    pub fn number_sittings<'a>(rounds: impl IntoIterator<Item = &'a mut Record>) {
        let mut sittings = HashMap::new();
        for round in rounds.into_iter().filter(|round| round.mode().is_test()) {
            let count = sittings.len() as u32;
            round.resit = *sittings.entry(round.task.map(|step| step.sitting)).or_insert(count);
        }
    }

    /// Two devices can file one round differently. Both keep the version that ranks higher.
    pub fn rank(&self) -> impl Ord + use<> {
        let task = self.task.map(|step| (step.task, step.sitting, step.number));
        let is_named = self.player_id() != Player::default().id;
        let received = self.received.map(Reverse);
        (is_named, self.player_id, task, self.resit, self.list_id, self.revision, received)
    }

    pub fn is_of_this_version(&self) -> bool {
        self.version == VERSION
    }

    pub fn id(&self) -> RoundId {
        self.id.unwrap_or_else(|| self.derived_id(0))
    }

    pub fn player_id(&self) -> PlayerId {
        self.player_id.unwrap_or_else(|| Player::id_of_name(&self.player))
    }

    /// An id for a round that has none. It ignores the list's name, which may differ on another device.
    fn derived_id(&self, repeats: usize) -> RoundId {
        let Record { time, player, word, trail, letters, solves, spelling, .. } = self;
        let tries = spelling.as_ref().map_or(solves, |spelling| &spelling.tries);
        let whole = (time, Player::id_of_name(player), word, trail, letters, tries, repeats);
        RoundId::derived(&[&serde_json::to_vec(&whole).expect("a round is plain data")])
    }

    /// Returns `None` for a damaged line, or one of a newer version.
    pub fn of_line(line: &[u8]) -> Option<Record> {
        serde_json::from_slice(without_mark(line)).ok().filter(Record::is_of_this_version)
    }

    pub fn to_line(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a round is plain data")
    }

    /// Returns the changed line, which keeps any fields that this version does not know.
    pub fn rewrite(line: &[u8], change: impl FnOnce(&mut Record)) -> Option<Vec<u8>> {
        type Fields<'a> = BTreeMap<String, &'a RawValue>;
        let mut record = Record::of_line(line)?;
        let known = record.to_line();
        let mut unknown = Fields::new();
        if known != line {
            let known: Fields = serde_json::from_slice(&known).ok()?;
            unknown = serde_json::from_slice(without_mark(line)).ok()?;
            unknown.retain(|name, value| {
                !known.contains_key(name) && !["null", "[]", "0"].contains(&value.get())
            });
        }
        change(&mut record);
        let mut line = record.to_line();
        if !unknown.is_empty() {
            line.pop();
            line.push(b',');
            line.extend(&serde_json::to_vec(&unknown).ok()?[1..]);
        }
        Some(line)
    }
}

/// Gives ids to the rounds of one history or link that have none.
#[derive(Default)]
pub struct DerivedIds {
    /// A script can play the very same round twice in a second, and those are two rounds.
    repeats: HashMap<RoundId, usize>,
}

impl DerivedIds {
    pub fn next(&mut self, record: &Record) -> RoundId {
        record.id.unwrap_or_else(|| {
            let repeats = self.repeats.entry(record.derived_id(0)).or_default();
            *repeats += 1;
            record.derived_id(*repeats - 1)
        })
    }
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}
