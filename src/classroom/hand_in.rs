//! A pupil's results on their way to a teacher, and how they join her record.

use std::collections::{HashMap, HashSet};
use std::io;

use jiff::Timestamp;
use jiff::tz::Offset;
use serde::Deserialize;

use super::arrivals::{self, ListFinder, Whereabouts, names_of};
use super::class::Class;
use super::names::{likely_pupils, pupils_beginning};
use super::receipt::Receipt;
use super::tasks::Tasks;
use crate::i18n::say;
use crate::id::{ListId, PlayerId, RoundId, TaskId};
use crate::library::Library;
use crate::sorting::Sorting;
use crate::store::{
    Admission, DerivedIds, Home, Member, Origin, Player, Purpose, Record, Roster, Task, TaskFile,
    Transaction, can_be_true,
};
use crate::text;

/// What one link or one code holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    /// As much of it as a mark needs. Released links have none.
    pub task: Option<Task>,
    pub pupils: Vec<HandIn>,
}

/// One pupil's part of it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct HandIn {
    pub name: String,
    /// The pupil's, on their own device. A guest who has only signed the results has none.
    #[serde(default)]
    pub id: Option<PlayerId>,
    /// The other children of that name on that device, whom this one must not be taken for.
    #[serde(default)]
    pub namesakes: Vec<PlayerId>,
    pub rounds: Vec<Record>,
}

#[derive(Default)]
struct Tally {
    rounds: usize,
    repeats: usize,
    from: Vec<PlayerId>,
    task: Option<TaskId>,
    erased: Vec<String>,
}

impl Results {
    /// All that anyone has done for the task on this device.
    pub fn of_task(task: &Task, home: &Home) -> io::Result<Results> {
        let roster = Class::new(home).roster();
        let mut pupils: Vec<HandIn> = Vec::new();
        for round in Tasks::new(home).rounds_of(task.id)? {
            let id = round.player_id();
            match pupils.iter_mut().find(|pupil| pupil.id == Some(id)) {
                Some(pupil) => pupil.rounds.push(round),
                None => {
                    let name = roster.member(id).map_or(&round.player, |member| &member.name);
                    let others = roster.called(name).into_iter().map(|other| other.id);
                    let namesakes = others.filter(|&other| other != roster.owner(id)).collect();
                    pupils.push(HandIn {
                        name: name.clone(),
                        id: Some(id),
                        namesakes,
                        rounds: vec![round],
                    });
                }
            }
        }
        Ok(Results { task: Some(task.clone()), pupils })
    }
}

/// All of them or none. Taking one in twice changes nothing.
pub fn take_in(home: &Home, mut links: Vec<Results>, now: Timestamp) -> io::Result<Receipt> {
    let mut offered = HashSet::new();
    for hand_in in links.iter_mut().flat_map(|link| &mut link.pupils) {
        let mut ids = DerivedIds::default();
        for round in &mut hand_in.rounds {
            round.id = Some(ids.next(round));
            offered.insert(round.id());
        }
    }
    let mut tally = Tally::default();
    let mut roster = Roster::default();
    if !links.is_empty() {
        home.transact(Purpose::Import, |transaction| {
            roster = transaction.to_change()?;
            let mut here = arrivals::find_rounds(transaction, &mut roster, &offered, |_| ())?;
            for Results { task, mut pupils } in links {
                let first = pupils.iter().flat_map(|pupil| &pupil.rounds).map(Record::id).next();
                pupils.retain(|pupil| {
                    pupil.rounds.iter().any(|round| !here.contains_key(&round.id()))
                });
                tally.repeats += usize::from(pupils.is_empty());
                for hand_in in pupils {
                    tally.take(transaction, &mut roster, &mut here, hand_in, now);
                }
                if let Some(task) = task {
                    tally.task = Some(task.id);
                    note_task(transaction, task, first.and_then(|id| here.get(&id)?.list), now)?;
                }
            }
            transaction.save(&roster)
        })?;
    }
    Ok(tally.receipt(&roster))
}

/// A task that was set elsewhere is known from its results. `list` is where those were filed.
fn note_task(
    transaction: &Transaction,
    mut task: Task,
    list: Option<ListId>,
    now: Timestamp,
) -> io::Result<()> {
    if list.is_some() && list != task.list_id {
        task.list_id = list;
        task.revision = 0;
    }
    // A link from the command line has no date, so a child's clock gave this one.
    let today = Offset::UTC.to_datetime(now).date();
    let start = Offset::UTC.to_timestamp(task.date.into()).ok();
    let date = if start.is_some_and(|start| can_be_true(start, now)) { task.date } else { today };
    transaction
        .change(|file: &mut TaskFile| file.add(Task { date, origin: Origin::Results, ..task }))
}

impl Tally {
    fn take(
        &mut self,
        transaction: &Transaction,
        roster: &mut Roster,
        here: &mut HashMap<RoundId, Whereabouts>,
        hand_in: HandIn,
        now: Timestamp,
    ) {
        let Some(player) = Tally::sender(roster, here, &hand_in) else {
            return add_once(&mut self.erased, text::clean(&hand_in.name));
        };
        add_once(&mut self.from, roster.owner(player));
        let library = Library::new(transaction);
        let mut lists = ListFinder::new(library.catalogue().ids());
        for round in &hand_in.rounds {
            lists.note(round);
        }
        for mut round in hand_in.rounds {
            if here.contains_key(&round.id()) {
                continue;
            }
            if let Some((list, revision)) = lists.find(&round, &library) {
                round.list_id = Some(list);
                round.revision = revision;
            }
            round.player_id = Some(player);
            round.received = (!can_be_true(round.time, now)).then_some(now);
            here.insert(round.id(), Whereabouts { player, list: round.list_id });
            transaction.append_line(&round.to_line());
            self.rounds += 1;
        }
    }

    /// The id that the rounds are to have. `None` for a pupil who was erased.
    ///
    /// A new id that is matched by name is merged into that pupil. So the match can be undone, and
    /// holds after any renaming.
    fn sender(
        roster: &mut Roster,
        here: &HashMap<RoundId, Whereabouts>,
        hand_in: &HandIn,
    ) -> Option<PlayerId> {
        let HandIn { name, id, rounds, .. } = hand_in;
        if Player::built_in_called(name).is_some_and(|player| player.is_guest()) {
            return Some(Player::default().id);
        }
        if let Some(id) = id.filter(|&id| roster.member(id).is_some()) {
            return Some(id);
        }
        let earlier = rounds.iter().filter_map(|round| Some(here.get(&round.id())?.player));
        let matches = arrivals::owner_of(roster, earlier)
            .map_or_else(|| candidates(roster, hand_in), |owner| vec![owner]);
        let first_round = rounds.first().map(Record::id).unwrap_or_default().to_string();
        let signed = || PlayerId::derived(&[text::folded(name).as_bytes(), first_round.as_bytes()]);
        let id = match (id, &matches[..]) {
            (None, &[only]) => return Some(only),
            _ => id.unwrap_or_else(signed),
        };
        if matches.is_empty() && roster.erased.contains(&id) {
            return None;
        }
        roster.erased.retain(|&erased| erased != id);
        if roster.member(id).is_none() {
            let merged_into = matches.first().copied().filter(|_| matches.len() == 1);
            let known_by_name = hand_in.id.is_none();
            let admission = if matches.len() > 1 || roster.has_register() {
                Admission::Unconfirmed
            } else {
                Admission::Results
            };
            roster.players.push(Member {
                merged_into,
                known_by_name,
                admission,
                ..Member::new(id, name)
            });
        }
        Some(id)
    }

    fn receipt(self, roster: &Roster) -> Receipt {
        let from = Vec::from_iter(self.from.iter().filter_map(|&id| roster.player(id)));
        let in_doubt = from.iter().filter(|sender| roster.is_unconfirmed(sender.id));
        let questions = in_doubt.map(|sender| {
            let name = roster.own_name(sender);
            match &likely_pupils(roster, &name)[..] {
                [] => say!("intake-stranger", name = name),
                likely => say!("intake-likely", name = name, pupils = names_of(likely)),
            }
        });
        let taken = (self.rounds > 0)
            .then(|| say!("intake-taken", rounds = self.rounds, names = names_of(&from)));
        let known = (self.repeats > 0).then(|| say!("intake-repeats", count = self.repeats));
        let said: Vec<String> = taken.into_iter().chain(known).collect();
        let notes = [
            arrivals::removed_note(roster, &from),
            (!self.erased.is_empty())
                .then(|| say!("intake-erased", names = self.erased.join(", "))),
        ];
        Receipt {
            summary: if said.is_empty() { say!("intake-nothing") } else { said.join(" ") },
            notes: questions.chain(notes.into_iter().flatten()).collect(),
            task: self.task,
            ..Receipt::default()
        }
    }
}

/// The pupils whom a name may mean. A name of today counts before one that a pupil has had, and
/// a pupil in the class before one who was removed.
fn candidates(roster: &Roster, HandIn { name, namesakes, .. }: &HandIn) -> Vec<PlayerId> {
    let called = roster.called(name).into_iter().map(|player| player.id).collect();
    let formerly =
        roster.players.iter().filter(|member| member.is_called(name) || member.was_called(name));
    let mut formerly = Vec::from_iter(formerly.map(|member| roster.owner(member.id)));
    // That one "Sam" was Sam Reed does not show that the next is not Sam Ross.
    if formerly.iter().any(|&id| !roster.is_unconfirmed(id)) {
        formerly.extend(pupils_beginning(roster, name).iter().map(|pupil| pupil.id));
    }
    formerly.order_by(Clone::clone);
    formerly.dedup();
    let is_another = |id: PlayerId| namesakes.iter().any(|&other| roster.owner(other) == id);
    for is_removed in [false, true] {
        for mut ids in [Vec::clone(&called), formerly.clone()] {
            ids.retain(|&id| {
                roster.is_removed(id) == is_removed && !is_another(id) && !roster.is_unconfirmed(id)
            });
            if !ids.is_empty() {
                return ids;
            }
        }
    }
    Vec::new()
}

fn add_once<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}
