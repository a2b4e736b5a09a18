//! A released test from the menu had no task. Its sittings and their words are found from its rounds.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io;

use jiff::Timestamp;
use jiff::tz::Offset;
use serde_json::Value;

use crate::classroom::archive::{Archive, Filed};
use crate::classroom::menu_tests::menu_test;
use crate::classroom::schedule::is_one_sitting;
use crate::id::{PlayerId, RoundId, TaskId};
use crate::library::{Library, ListKey, Stock};
use crate::rules::LARGEST_WHOLE_TEST;
use crate::rules::Mode;
use crate::store::{
    Books, Fate, KeptList, Line, PausedSets, Record, Respelling, Ruling, SetKey, Store, Task,
    TaskOrigin, TaskStep, Transaction, When, list_title,
};
use crate::words::{WordList, guess_language};

/// What a release asked of a longer list than it asked whole.
const PART_OF_LONG_LIST: usize = 20;

/// The places of the rounds that have no task, by list and by pupil.
type Strays = BTreeMap<ListKey, BTreeMap<PlayerId, Vec<usize>>>;

/// One pupil's rounds of one test.
struct Sitting {
    pupil: PlayerId,
    /// A set that was left half played goes on as number 0.
    number: u32,
    /// It counts the pupil's earlier sittings on the list.
    turn: usize,
    /// Each is an index into all the rounds.
    rounds: Vec<usize>,
    /// It holds every word that the test is known to have had, in small letters.
    words: BTreeSet<String>,
    /// It changes when the list does, other than by a correction.
    edition: u32,
}

/// What is known of the list that some tests were on.
struct Subject<'a> {
    key: &'a ListKey,
    kept: Option<&'a KeptList>,
    list: Option<&'a WordList>,
}

/// Stores what [`give_tasks`] works out. It also fixes the order of any sittings whose clock was wrong.
pub fn store_tasks(transaction: &Transaction, books: &mut Books, now: Timestamp) -> io::Result<()> {
    let may_be_test = |line: Line| memchr::memmem::find(line.0, b"\"test\"").is_some();
    let Archive { mut rounds, .. } = Archive::of_lines(may_be_test, books, transaction, now)?;
    rounds.retain(|round| round.record.mode().is_test());
    let place_of = |round: &Filed| (round.record.task, round.record.resit);
    let before = Vec::from_iter(rounds.iter().map(place_of));
    number_doubtful_sittings(&mut rounds);
    give_tasks(&mut rounds, books, transaction);
    let changed = rounds.iter().zip(before).filter(|&(round, before)| place_of(round) != before);
    let places = HashMap::<RoundId, _>::from_iter(
        changed.map(|(round, _)| (round.record.id(), place_of(round))),
    );
    if places.is_empty() {
        return Ok(());
    }
    transaction.rewrite_history(|line| {
        let place = line.ids().and_then(|(id, _)| places.get(&id));
        let new = place
            .and_then(|&place| Record::rewrite(line.0, |round| (round.task, round.resit) = place));
        new.map_or(Fate::Keep, Fate::Replace)
    })
}

/// A release took such sittings in the order of their arrival, which only this device knows.
fn number_doubtful_sittings(rounds: &mut [Filed]) {
    let mut tests = HashMap::<_, Vec<&mut Filed>>::new();
    for round in rounds {
        if let Some(step) = round.record.task {
            tests.entry((step.task, round.player)).or_default().push(round);
        }
    }
    for own in tests.into_values() {
        if own.iter().any(|round| is_doubtful(round))
            && own.iter().all(|round| round.record.resit == 0)
        {
            Record::number_sittings(own.into_iter().map(|round| &mut round.record));
        }
    }
}

fn is_doubtful(round: &Filed) -> bool {
    matches!(round.when, When::Estimated(_))
}

/// Puts each round of a test that has no task into one, and moves the teacher's marks with it.
pub fn give_tasks(rounds: &mut [Filed], books: &mut Books, store: &Store) {
    let mut lists = Strays::new();
    for (place, Filed { record, list, player, .. }) in rounds.iter().enumerate() {
        if record.task.is_none() && record.mode().is_test() {
            lists.entry(list.clone()).or_default().entry(*player).or_default().push(place);
        }
    }
    if !lists.is_empty() {
        place_sittings(lists, rounds, books, store);
    }
    move_marks(rounds, books);
}

fn place_sittings(lists: Strays, rounds: &mut [Filed], books: &mut Books, store: &Store) {
    let (library, catalogue) = (Library::new(store), books.library.clone());
    let stock = Stock::new(&library, &catalogue);
    let paused = store.unfinished().sets;
    for (key, pupils) in lists {
        let list = stock.words(&key);
        let kept = if let ListKey::Kept(id) = key { catalogue.list(id) } else { None };
        let subject = Subject { key: &key, kept, list: list.as_deref() };
        let sittings = pupils.into_values().flat_map(|own| subject.sittings(own, rounds, &paused));
        let mut sittings = Vec::from_iter(sittings);
        // The fullest sittings show the tests that the others are parts of.
        sittings.sort_by_cached_key(|sitting| std::cmp::Reverse(sitting.words.len()));
        let mut placed: Vec<(Sitting, TaskId)> = Vec::new();
        for sitting in sittings {
            let holds = |(whole, _): &&(Sitting, TaskId)| {
                whole.edition == sitting.edition && sitting.words.is_subset(&whole.words)
            };
            let known = placed.iter().find(holds).map(|&(_, id)| id);
            let id = known.unwrap_or_else(|| subject.add_task(&sitting, rounds, books));
            placed.push((sitting, id));
        }
        placed.sort_by_cached_key(|(sitting, _)| sitting.turn);
        let mut counts = HashMap::<_, u32>::new();
        for (sitting, id) in placed {
            let resit = counts.entry((sitting.pupil, id)).or_default();
            sitting.join(id, *resit, rounds, books);
            *resit += 1;
        }
    }
}

/// A release kept a mark under an id that it derived from the list. It is the first sitting's.
fn move_marks(rounds: &[Filed], books: &mut Books) {
    let tasks = &books.tasks.tasks;
    if books.marks.rulings.iter().all(|ruling| tasks.get(ruling.test).is_some()) {
        return;
    }
    let task_of = |round: &Filed| {
        tasks.get(round.record.task?.task).filter(|task| task.origin == TaskOrigin::Menu)
    };
    let mut own = Vec::from_iter(rounds.iter().filter_map(|round| Some((round, task_of(round)?))));
    own.sort_by_cached_key(|(round, _)| round.when.time());
    let mut firsts = HashMap::new();
    for (Filed { list, player, .. }, task) in own {
        let (kept, old) = match list {
            ListKey::Kept(id) => (books.library.list(*id), u64::from(*id).into()),
            ListKey::Named(name) => (None, TaskId::derived(&[name.as_bytes()])),
        };
        for old in
            kept.into_iter().flat_map(KeptList::ids).map(|id| u64::from(id).into()).chain([old])
        {
            firsts.entry((old, *player)).or_insert(task);
        }
    }
    let mut moved = books.marks.rulings.clone();
    let first_of = |ruling: &Ruling| firsts.get(&(ruling.test, books.class.owner(ruling.pupil)));
    moved.retain(|entry| first_of(&entry.thing).is_some());
    books.marks.rulings.retain(|entry| first_of(&entry.thing).is_none());
    moved.amend(|entry| {
        let ruling = &mut entry.thing;
        ruling.test = first_of(ruling).map_or(ruling.test, |task| task.id);
    });
    books.marks.rulings.merge(moved.entries());
}

impl Subject<'_> {
    fn sittings(&self, mut own: Vec<usize>, rounds: &[Filed], paused: &PausedSets) -> Vec<Sitting> {
        if !own.iter().any(|&place| is_doubtful(&rounds[place])) {
            own.sort_by_cached_key(|&place| rounds[place].when.time());
        }
        let mut sittings: Vec<Sitting> = Vec::new();
        for place in own {
            let round = &rounds[place];
            if sittings.last().is_none_or(|last| !self.goes_on(last, round, rounds)) {
                let turn = sittings.len();
                let id = u64::from(round.record.id());
                let (rounds, words) = Default::default();
                let edition = self.edition(round.record.revision);
                sittings.push(Sitting {
                    pupil: round.player,
                    number: id as u32 | 1,
                    turn,
                    rounds,
                    words,
                    edition,
                });
            }
            let last = sittings.last_mut().expect("one was just added");
            last.rounds.push(place);
            last.words.insert(round.record.word.to_lowercase());
        }
        if let Some(last) = sittings.last_mut()
            && let Some(words) = self.paused_words(last.pupil, paused)
            && last.words.is_subset(&words)
        {
            (last.number, last.words) = (0, words);
        }
        sittings
    }

    fn goes_on(&self, sitting: &Sitting, next: &Filed, rounds: &[Filed]) -> bool {
        let last = &rounds[sitting.rounds[sitting.rounds.len() - 1]];
        let is_same_list =
            self.list.is_some() && sitting.edition == self.edition(next.record.revision);
        let is_full = self.is_long() && sitting.rounds.len() == PART_OF_LONG_LIST;
        !is_full
            && !sitting.words.contains(&next.record.word.to_lowercase())
            && (is_same_list || is_one_sitting(last.when.time(), next.when.time()))
    }

    fn is_long(&self) -> bool {
        self.list.is_some_and(|list| list.entries().len() > LARGEST_WHOLE_TEST)
    }

    fn edition(&self, revision: u32) -> u32 {
        let corrections = self.kept.iter().flat_map(|list| &list.corrections);
        corrections.fold(revision, |edition, each| {
            if each.revision.checked_sub(1) == Some(edition) { each.revision } else { edition }
        })
    }

    fn paused_words(&self, player: PlayerId, paused: &PausedSets) -> Option<BTreeSet<String>> {
        let list = self.list?;
        let set = paused.find(SetKey { player, words: list.checksum(), mode: Mode::Test })?;
        let state: Value = serde_json::from_str(set.state.get()).ok()?;
        let word = |pick: &Value| {
            Some(list.entries().get(pick[0].as_u64()? as usize)?.word().to_lowercase())
        };
        state["set"]["picks"].as_array()?.iter().map(word).collect()
    }

    /// The rest of an unfinished test is taken from the list, if that is still as it was.
    fn add_task(&self, sitting: &Sitting, rounds: &[Filed], books: &mut Books) -> TaskId {
        let first = &rounds[sitting.rounds[0]];
        let played = Vec::from_iter(sitting.rounds.iter().map(|&place| &rounds[place].record.word));
        let mut task = match self.list {
            Some(list) => {
                let is_asked = |&index: &usize| {
                    sitting.words.contains(&list.entries()[index].word().to_lowercase())
                };
                let (mut asked, others): (Vec<_>, Vec<_>) =
                    (0..list.entries().len()).partition(is_asked);
                let size = if self.is_long() { PART_OF_LONG_LIST } else { list.entries().len() };
                if self.kept.is_none_or(|kept| kept.revision == sitting.edition) {
                    asked.extend(others.into_iter().take(size.saturating_sub(sitting.words.len())));
                }
                asked.sort();
                Task::on(list, asked)
            }
            None => Task {
                title: list_title(&first.record.list),
                list: first.record.list.clone(),
                list_id: if let ListKey::Kept(id) = self.key { Some(*id) } else { None },
                language: guess_language::of_words(played.iter().map(|word| word.as_str()))
                    .map(|language| language.code().to_owned()),
                ..Task::default()
            },
        };
        for word in played {
            if task.asked_words().all(|own| own.to_lowercase() != word.to_lowercase()) {
                task.entries.push((word.clone(), String::new()));
            }
        }
        let date = Offset::UTC.to_datetime(first.when.time()).date();
        let task = menu_test(Task { date, revision: sitting.edition, ..task }, &books.tasks);
        let id = task.id;
        books.tasks.hear(task);
        id
    }
}

impl Sitting {
    fn join(&self, task: TaskId, resit: u32, rounds: &mut [Filed], books: &mut Books) {
        for (number, &place) in (1..).zip(&self.rounds) {
            let Filed { record, asked, .. } = &mut rounds[place];
            record.task = Some(TaskStep { task, sitting: self.number, number });
            record.resit = resit;
            let Some(was) = asked.clone() else { continue };
            books.tasks.tasks.edit(task, |task| {
                if Respelling::find(&task.respellings, &was).is_none() {
                    task.respellings.push(Respelling {
                        was,
                        now: record.word.clone(),
                        keeps_marks: true,
                    });
                }
            });
        }
    }
}
