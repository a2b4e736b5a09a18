//! Random school years on three devices, whose clocks are wrong and whose writes fail.

mod shown;

use std::collections::HashMap;
use std::rc::Rc;

use banana_core::Now;
use banana_core::classroom::Transfer;
use banana_core::classroom::{
    self, Archive, Checkpoint, Class, Filed, Results, Tasks, corrections, setting,
};
use banana_core::id::{ListId, PlayerId, RoundId};
use banana_core::library::{self, Edition, Library, ListKey, Received, SaveError, Stock};
use banana_core::link::{self, Found, Link, Words};
use banana_core::rules::{Mode, Move};
use banana_core::store::{
    Base, Cohort, Export, KeptList, Memory, Name, Player, Preference, Purpose, Record, Ruling,
    Store, Task, TaskChoices, Tint, Venue,
};
use banana_core::testing::seeded;
use banana_core::words::{self, ListSettings, ReadOptions, Seed, Shuffle, WordList};
use jiff::SignedDuration;
use jiff::civil::date;
use proptest::prelude::*;
use proptest::sample::Index;

use super::{Session, sitting};
use crate::testing::{CHRISTMAS, noon_on};

const SITE: &str = "https://school.example/";
/// Few, so that different lists often have the same.
const TITLES: [&str; 3] = ["week", "Farm", "5/1: \"ough\"?"];

#[derive(Clone, Copy, Debug)]
enum Deed {
    AddChild,
    /// The same child again, under another spelling.
    AddProfile,
    RenameChild,
    Merge,
    MergeAndUndo,
    Separate,
    Confirm,
    Group,
    Help,
    Remove,
    BringBack,
    Erase,
    SetTest,
    SitTest,
    MenuTest,
    Mark,
    CorrectTests,
    DeleteTask,
    AddList,
    RenameList,
    Correct,
    DeleteList,
    Play,
    Share,
    OpenLink,
    TakeIn,
    Export,
    Import,
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Disk {
    Sound,
    Full,
    Late,
    LateAndFull,
}

#[derive(Clone, Debug)]
struct Step {
    deed: Deed,
    device: usize,
    disk: Disk,
    /// How many years out the clock is.
    error: i64,
    picks: [Index; 2],
}

struct Device {
    memory: Memory,
    store: Store,
}

/// What really happened, and what has been sent. Anything sent may arrive late, or many times.
#[derive(Default)]
struct World {
    children: HashMap<PlayerId, usize>,
    /// It has each round's player and list, as they were on the device where it was played.
    rounds: HashMap<RoundId, (PlayerId, ListId)>,
    links: Vec<String>,
    tests: Vec<Task>,
    hand_ins: Vec<String>,
    exports: Vec<Vec<u8>>,
    count: usize,
}

fn any_step() -> impl Strategy<Value = Step> {
    use Deed::*;
    let deeds = [
        AddChild,
        AddProfile,
        RenameChild,
        Merge,
        MergeAndUndo,
        AddChild,
        Separate,
        Confirm,
        Group,
        Help,
        Remove,
        BringBack,
        Erase,
        SetTest,
        SitTest,
        SitTest,
        MenuTest,
        Mark,
        Mark,
        CorrectTests,
        DeleteTask,
        Export,
        Export,
        Import,
        Import,
        Import,
        AddList,
        AddList,
        RenameList,
        Correct,
        Correct,
        DeleteList,
        Play,
        Play,
        Play,
        Share,
        Share,
        OpenLink,
        OpenLink,
        OpenLink,
        TakeIn,
        TakeIn,
        Export,
        Import,
        Restart,
    ];
    let disks = [Disk::Sound, Disk::Sound, Disk::Sound, Disk::Full, Disk::Late, Disk::LateAndFull];
    let deed = prop::sample::select(deeds.to_vec());
    let disk = prop::sample::select(disks.to_vec());
    (deed, 0..3usize, disk, prop::sample::select(vec![0, 0, 0, 10, -50]), any::<[Index; 2]>())
        .prop_map(|(deed, device, disk, error, picks)| Step { deed, device, disk, error, picks })
}

fn pick<T: Clone>(items: &[T], index: Index) -> Option<T> {
    (!items.is_empty()).then(|| index.get(items).clone())
}

/// Digits as letters.
fn spelled(number: usize) -> String {
    format!("{number:03}").bytes().map(|digit| char::from(digit - b'0' + b'a')).collect()
}

impl Device {
    fn new() -> Device {
        let memory = crate::testing::new_memory();
        Device { store: memory.store(), memory }
    }

    fn import(&self, export: &[u8], now: Now) {
        classroom::import(&self.store, &Export::read(export, now.time).unwrap(), now.time).unwrap();
    }

    fn answer_all(&self) {
        while let Some((ticket, outcome)) = self.memory.answer() {
            self.store.settle(ticket, outcome);
        }
    }

    /// The disk has room again, so what was held is saved as the game closes.
    fn restart(&mut self) {
        self.memory.refuses_writes.set(false);
        self.memory.answers_late.set(false);
        self.store = self.memory.store();
    }
}

impl World {
    fn name(&mut self) -> Name {
        self.count += 1;
        spelled(self.count).parse().unwrap()
    }

    /// Returns `None` where the device has nothing to do it with, or its storage refuses.
    fn take(
        &mut self,
        Step { deed, picks: [one, other], .. }: &Step,
        store: &Store,
        now: Now,
    ) -> Option<()> {
        let class = Class::new(store);
        let library = Library::new(store);
        let pupils = class.census().roster.pupils();
        let pupil = pick(&pupils, *one);
        let list = pick(&library.lists(), *other);
        match deed {
            Deed::AddChild | Deed::AddProfile => {
                let player = class.add(&self.name());
                let same = pupil.filter(|_| matches!(deed, Deed::AddProfile));
                self.children
                    .insert(player.id, same.map_or(self.count, |same| self.children[&same.id]));
            }
            Deed::RenameChild => class.rename(&pupil?, &self.name()).ok()?,
            Deed::Merge => {
                let pupil = pupil?;
                let is_same = |other: &&Player| {
                    **other != pupil && self.children[&other.id] == self.children[&pupil.id]
                };
                class.merge(&[(pupils.iter().find(is_same)?.clone(), pupil)]).ok()?
            }
            Deed::MergeAndUndo => {
                let from = pupil?;
                let into = pick(&pupils, *other)?;
                class.merge(&[(from.clone(), into)]).ok()?;
                class.separate(class.roster().member(from.id)?).ok()?
            }
            Deed::Separate => {
                let roster = class.roster();
                let merged = roster.members().iter().filter(|member| member.merged_into.is_some());
                class.separate(pick(&Vec::from_iter(merged), *one)?).ok()?
            }
            Deed::Confirm => {
                class.confirm(&pick(&class.roster().unconfirmed(), *one)?, Cohort::FIRST).ok()?
            }
            Deed::Group => {
                let group = class
                    .cohort_named(
                        &other.get(&["Red", "Blue"]).parse().unwrap(),
                        Some(Cohort::FIRST),
                    )
                    .ok()?;
                let id = pupil?.id;
                let change =
                    if class.roster().is_in(id, group) { Transfer::Leave } else { Transfer::Join };
                class.transfer([change(id, group)], now.date).ok()?
            }
            Deed::Help => {
                let help = [
                    Preference::Tint(Tint::Blue),
                    Preference::Tint(Tint::Pink),
                    Preference::Gentle(false),
                ];
                class.choose(&pupil?, *other.get(&help))
            }
            Deed::Remove => class.remove(&pupil?).ok()?,
            Deed::BringBack => class.bring_back(&pupil?).ok()?,
            Deed::Erase => class.erase(&pupil?).ok()?,
            Deed::SetTest => {
                let list = library.open(&list?.id.into(), &ReadOptions::default()).unwrap().list;
                let choices =
                    TaskChoices { mode: Mode::Test, venue: Venue::Home, ..TaskChoices::default() };
                let task = setting::new_task(&list, &choices, [now.date; 2], store);
                self.tests.extend(Tasks::new(store).as_sent(std::slice::from_ref(&task)));
                Tasks::new(store).set(task).ok()?
            }
            Deed::SitTest => {
                let task = Tasks::new(store).receive(pick(&self.tests, *other)?).unwrap();
                self.sit(store, pupil?, task.words().unwrap(), Some(task), now)
            }
            Deed::MenuTest => {
                let list = library.open(&list?.id.into(), &ReadOptions::default()).unwrap().list;
                self.sit(store, pupil?, list, None, now)
            }
            Deed::Mark => {
                let test = pick(&Tasks::new(store).all(), *other)?;
                self.count += 1;
                let words =
                    test.asked_words().map(|word| (word.to_owned(), !self.count.is_multiple_of(3)));
                let words = words.take(self.count % 4).collect();
                let ruling = Ruling {
                    test: test.id,
                    pupil: pupil?.id,
                    time: now.time,
                    words,
                    ..Ruling::default()
                };
                Tasks::new(store).rule(ruling).ok()?
            }
            Deed::CorrectTests => {
                corrections::apply(store, &corrections::proposals(store, list?.id)).ok()?
            }
            Deed::DeleteTask => {
                Tasks::new(store).delete(pick(&Tasks::new(store).all(), *other)?.id).ok()?
            }
            Deed::AddList => {
                // A word's first three letters say which list it is of.
                let family = self.name();
                let words = ["one", "two", "six"].map(|end| format!("{family}{end}"));
                save(store, None, TITLES[one.index(TITLES.len())], &words, Vec::new()).ok()?
            }
            Deed::RenameList => {
                library::rename(&library, list?.id, TITLES[one.index(TITLES.len())]).ok()?
            }
            Deed::Correct => {
                let list = list?;
                let opened = library.open(&list.id.into(), &ReadOptions::default());
                let mut words = Vec::from_iter(
                    opened.unwrap().list.entries().iter().map(|entry| entry.word().to_owned()),
                );
                let word = one.get_mut(&mut words);
                let correction = [word.clone(), format!("{}{}", &word[..6], self.name())];
                word.clone_from(&correction[1]);
                save(store, Some(&list), &list.title, &words, vec![correction]).ok()?
            }
            Deed::DeleteList => drop(library::delete(&library, list?.id).ok()?),
            Deed::Play => {
                let list = library.open(&list?.id.into(), &ReadOptions::default()).unwrap().list;
                self.play(store, pupil?, list, None, now);
            }
            Deed::Share => {
                let list = library.open(&list?.id.into(), &ReadOptions::default()).unwrap().list;
                let link = Link {
                    words: Words::of_list(&list),
                    seed: Some(1),
                    rules: Some(Default::default()),
                    mode: Default::default(),
                    asks_name: false,
                };
                self.links.push(link.at(&SITE.parse().unwrap()).unwrap());
            }
            Deed::OpenLink => {
                let link = Link::in_pasted(&pick(&self.links, *other)?).unwrap().unwrap();
                let Words::List(sent) = &link.words else { panic!("{link:?}") };
                let own = library
                    .list(sent.id?)
                    .filter(|list| list.provenance != banana_core::store::Provenance::Received);
                let (Received::Kept(opened)
                | Received::BesideOwn(opened)
                | Received::NotKept(opened)) = library::receive(&library, sent).unwrap();
                if let Some(own) = own {
                    assert_eq!(library.list(own.id), Some(own));
                }
                self.play(store, pupil?, opened.list, Some(&link), now);
            }
            Deed::TakeIn => drop(
                link::take_in(Found::all_in(&pick(&self.hand_ins, *other)?), store, now.time)
                    .ok()?,
            ),
            Deed::Export => self.exports.push(export_of(store)),
            Deed::Import => {
                let export = Export::read(&pick(&self.exports, *other)?, now.time).unwrap();
                drop(classroom::import(store, &export, now.time).ok()?)
            }
            Deed::Restart => {}
        }
        Some(())
    }

    fn play(
        &mut self,
        store: &Store,
        player: Player,
        list: WordList,
        link: Option<&Link>,
        now: Now,
    ) {
        let mode = Mode::ALL[self.count % Mode::ALL.len()];
        let choices = TaskChoices { mode, venue: Venue::Home, ..TaskChoices::default() };
        let task = match link {
            Some(link) => banana_core::link::task_of_link(link, &list, now.date),
            None => setting::new_task(&list, &choices, [now.date; 2], store),
        };
        self.sit(store, player, list, Some(Tasks::new(store).receive(task).unwrap()), now);
    }

    /// Plays two words of the task, or else of a test from the menu. A test's are sometimes wrong.
    fn sit(&mut self, store: &Store, player: Player, list: WordList, task: Option<Task>, now: Now) {
        self.count += 1;
        let seed = Seed::Chance(self.count as u64);
        let list_id = list.label.as_ref().unwrap().id;
        let shuffle = Shuffle::new(Rc::new(list), seed.number());
        let mut session = Session::new(shuffle, seed, store.clone(), now);
        session.profile.player = player.clone();
        session.set_mode(Mode::Test);
        if let Some(task) = &task {
            sitting::open(vec![task.clone()], &mut session).unwrap();
            sitting::begin(player.clone(), task.id, &mut session, now.date);
        }
        let earlier = stored_rounds(store).len();
        for number in 0..2 {
            let mut attempt = session.deal(now.date);
            let is_wrong =
                attempt.deal.mode() == Mode::Test && (self.count + number).is_multiple_of(3);
            let word = if is_wrong { "wrong" } else { attempt.round.word() }.to_owned();
            session.play(&mut attempt, Move::Solve(word), now);
        }
        let rounds = stored_rounds(store);
        assert_eq!(rounds.len(), earlier + 2);
        for round in &rounds[earlier..] {
            assert!(round.task.is_some());
            assert_eq!(self.rounds.insert(round.id(), (player.id, list_id)), None);
        }
        let results = Vec::from_iter(task.map(|task| Results::of_task(&task, store).unwrap()));
        self.hand_ins.extend(link::results_links(&results, &SITE.parse().unwrap(), 400).unwrap());
    }

    /// No pupil or list has another's round, and none has its own rounds split.
    fn assert_well_filed(&self, device: &Device, now: Now) {
        let library = Library::new(&device.store);
        let catalogue = library.catalogue();
        let stock = Stock::new(&library, &catalogue);
        let mut children = HashMap::new();
        let mut families = HashMap::<ListKey, String>::new();
        let mut pupils = HashMap::new();
        let mut lists = HashMap::new();
        for Filed { record, player, list, .. } in
            Archive::read(&device.store, now.time).unwrap().rounds
        {
            let (true_player, true_list) = self.rounds[&record.id()];
            let child = self.children[&true_player];
            let family = record.word[..3].to_owned();
            assert_eq!(self.children[&player], child);
            assert_eq!(*children.entry(player).or_insert(child), child);
            assert_eq!(*pupils.entry(true_player).or_insert(player), player);
            assert_eq!(*families.entry(list.clone()).or_insert(family.clone()), family);
            assert_eq!(*lists.entry(true_list).or_insert(list.clone()), list);
            if let Some(kept) = stock.words(&list) {
                assert!(kept.entries()[0].word().starts_with(&family));
            }
        }
    }
}

fn export_of(store: &Store) -> Vec<u8> {
    classroom::export(store, &Checkpoint::default()).unwrap().bytes
}

fn stored_rounds(store: &Store) -> Vec<Record> {
    let mut rounds = Vec::new();
    store.each_line(|line| rounds.push(line.record().unwrap())).unwrap();
    rounds
}

fn save(
    store: &Store,
    old: Option<&KeptList>,
    title: &str,
    words: &[String],
    corrections: Vec<[String; 2]>,
) -> Result<(), SaveError> {
    let cells = Vec::from_iter(words.iter().map(|word| [word.as_str(), ""]));
    let base =
        old.map(|old| Base { list: old.id, revision: old.revision, title: old.title.clone() });
    let file = words::to_file(&cells, None, &ListSettings::default());
    let edition =
        Edition { replaces: base.as_ref(), title, file: &file, corrections, left_out: Vec::new() };
    store.transact(Purpose::Lists, |transaction| library::save(transaction, edition)).map(drop)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_copies_agree_and_every_round_ends_up_once_under_its_own_list_and_pupil(
        steps in prop::collection::vec(any_step(), 200),
    ) {
        let mut world = World::default();
        let mut devices = [(); 3].map(|()| Device::new());
        for (hours, step) in (0..).zip(&steps) {
            let device = &mut devices[step.device];
            let start = noon_on(date(2026, 9, 1));
            let time = start.time + SignedDuration::from_hours(hours + step.error * 24 * 365);
            if let Deed::Restart = step.deed {
                device.restart();
            }
            device.memory.refuses_writes.set(matches!(step.disk, Disk::Full | Disk::LateAndFull));
            device.memory.answers_late.set(matches!(step.disk, Disk::Late | Disk::LateAndFull));
            world.take(step, &device.store, Now { time, ..start });
            device.answer_all();
        }

        let now = noon_on(CHRISTMAS);
        let mut points = Vec::new();
        for device in &mut devices {
            device.restart();
            world.assert_well_filed(device, now);
            let exported = classroom::export(&device.store, &Checkpoint::default()).unwrap();
            world.exports.push(exported.bytes);
            points.push(exported.checkpoint);
        }
        // Each takes every export that was ever made, in an order of its own.
        for (place, device) in devices.iter().enumerate() {
            let mut exports = Vec::from_iter(&world.exports);
            exports.rotate_left(place * world.exports.len() / 3);
            if place == 1 {
                exports.reverse();
            }
            for export in exports {
                device.import(export, now);
            }
        }
        // An erasure also takes whoever a device then has merged into that pupil, which is a change
        // of its own. Only that may still have to travel.
        let erased = |device: &Device| Class::new(&device.store).roster().erased;
        for device in devices.iter().filter(|device| erased(device) == erased(&devices[0])) {
            shown::assert_same(&device.store, &devices[0].store, now.time);
        }
        let news = devices.iter().zip(&points).map(|(device, point)| classroom::export(&device.store, point));
        for export in Vec::from_iter(news) {
            let bytes = export.unwrap().bytes;
            for device in &devices {
                device.import(&bytes, now);
            }
        }

        let gone = erased(&devices[0]);
        let played = world.rounds.iter().filter(|(_, (player, _))| !gone.contains(player));
        let mut played = Vec::from_iter(played.map(|(&round, _)| round));
        played.sort_unstable();
        for device in &devices {
            shown::assert_same(&device.store, &devices[0].store, now.time);
            world.assert_well_filed(device, now);
            let history = device.memory.history_text();
            let mut stored = Vec::from_iter(history.lines().map(|line| Record::of_line(line.as_bytes()).unwrap().id()));
            stored.sort_unstable();
            prop_assert_eq!(&stored, &played);
        }
    }
}
