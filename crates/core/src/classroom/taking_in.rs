//! Adds the results that links have brought to the teacher's record.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::io;

use jiff::Timestamp;
use jiff::tz::Offset;

use super::arrivals::{self, ListFinder, Whereabouts, names_of};
use super::hand_in::{HandIn, Results};
use super::migration;
use super::names::NameIndex;
use super::receipt::Receipt;
use super::senders::Senders;
use crate::i18n::say;
use crate::id::{PlayerId, RoundId, TaskId};
use crate::library::{Library, Stock};
use crate::store::{
    Admission, Books, DerivedIds, Member, Purpose, Record, Roster, Store, Task, TaskFile,
    TaskOrigin, Transaction, can_be_true,
};
use crate::text;

struct Intake<'a> {
    transaction: &'a Transaction<'a>,
    stock: &'a Stock<'a>,
    senders: Senders,
    groups: Vec<String>,
    here: HashMap<RoundId, Whereabouts>,
    now: Timestamp,
    tally: Tally,
}

#[derive(Default)]
struct Tally {
    rounds: usize,
    repeats: usize,
    /// There is one sender for each hand-in.
    from: Vec<PlayerId>,
    task: Option<TaskId>,
    has_marks: bool,
    erased: BTreeSet<String>,
}

/// Takes in all the links or none. Taking one in twice changes nothing.
pub fn take_in(store: &Store, mut links: Vec<Results>, now: Timestamp) -> io::Result<Receipt> {
    if links.is_empty() {
        return Ok(Tally::default().receipt(&Roster::default()));
    }
    let mut offered = HashSet::new();
    let mut has_old_tests = false;
    for hand_in in links.iter_mut().flat_map(|link| &mut link.pupils) {
        let mut ids = DerivedIds::default();
        Record::number_sittings(&mut hand_in.rounds);
        for round in &mut hand_in.rounds {
            round.id = Some(ids.next(round));
            offered.insert(round.id());
            has_old_tests |= round.task.is_none() && round.mode().is_test();
        }
    }
    store.transact(Purpose::Import, |transaction| {
        transaction.change_books(|books| {
            migration::upgrade_books(transaction, books, now)?;
            let Books { class, library: catalogue, tasks, .. } = books;
            let here = arrivals::find_rounds(transaction, class, &offered)?;
            let library = Library::new(transaction);
            let stock = &Stock::new(&library, catalogue);
            let (senders, groups, tally) =
                (Senders::new(class), class.cohort_names(), Tally::default());
            let mut intake = Intake { transaction, stock, senders, groups, here, now, tally };
            for results in links {
                intake.take(results, class, tasks);
            }
            let receipt = intake.tally.receipt(class);
            if has_old_tests {
                migration::store_tasks(transaction, books, now)?;
            }
            Ok(receipt)
        })
    })
}

impl Intake<'_> {
    fn take(
        &mut self,
        Results { task, mut pupils }: Results,
        roster: &mut Roster,
        file: &mut TaskFile,
    ) {
        let first = pupils.iter().flat_map(|pupil| &pupil.rounds).map(Record::id).next();
        pupils
            .retain(|pupil| pupil.rounds.iter().any(|round| !self.here.contains_key(&round.id())));
        self.tally.repeats += usize::from(pupils.is_empty());
        // An old link's title may hold a name that has since been taken out of the task's.
        let known = task.as_ref().and_then(|task| file.tasks.get(task.id));
        for mut hand_in in pupils {
            let mut titles = HashMap::new();
            for round in &mut hand_in.rounds {
                let title = |old: &String| {
                    known.map_or_else(|| self.private(old), |task| task.list.clone())
                };
                round.list = titles.entry(round.list.clone()).or_insert_with_key(title).clone();
            }
            self.take_rounds(hand_in, roster);
        }
        let Some(mut task) = task else { return };
        self.tally.task = Some(task.id);
        self.tally.has_marks |= task.mode.is_test();
        // A task that was set elsewhere is known from its results, and goes where they were filed.
        let Some(&Whereabouts { list, .. }) = first.and_then(|id| self.here.get(&id)) else {
            return;
        };
        if list.is_some() && list != task.list_id {
            (task.list_id, task.revision) = (list, 0);
        }
        // A link that was written by hand has no date, so a child's clock gave this one.
        let start = Offset::UTC.to_timestamp(task.date.into()).ok();
        if !start.is_some_and(|start| can_be_true(start, self.now)) {
            task.date = Offset::UTC.to_datetime(self.now).date();
        }
        let [title, list] = [&task.title, &task.list].map(|old| self.private(old));
        file.hear(Task { title, list, origin: TaskOrigin::Results, ..task });
    }

    fn private(&self, title: &str) -> String {
        migration::without_pupil(title, &self.groups).unwrap_or_else(|| title.to_owned())
    }

    fn take_rounds(&mut self, hand_in: HandIn, roster: &mut Roster) {
        let Some(player) = self.senders.identify(&hand_in, roster, &self.here) else {
            self.tally.erased.insert(text::clean(&hand_in.name));
            return;
        };
        // Results that are brought here are for whoever is here, even if this was once a class's tablet.
        if let Some(member) = roster.member(player).filter(|member| member.is_only_typed())
            && roster.members().is_hearsay(player)
        {
            let member = Member { admission: Admission::Results, ..member.clone() };
            roster.members_mut().hear(member);
        }
        self.tally.from.push(roster.owner(player));
        let mut lists = ListFinder::default();
        for round in &hand_in.rounds {
            lists.note(round, self.stock);
        }
        for mut round in hand_in.rounds {
            if self.here.contains_key(&round.id()) {
                continue;
            }
            if let Some((list, revision)) = lists.find(&round, self.stock) {
                round.list_id = Some(list);
                round.revision = revision;
            }
            round.player_id = Some(player);
            round.received = (!can_be_true(round.time, self.now)).then_some(self.now);
            self.here.insert(round.id(), Whereabouts { player, list: round.list_id });
            self.transaction.append_line(&round.to_line());
            self.tally.rounds += 1;
        }
    }
}

impl Tally {
    fn receipt(self, roster: &Roster) -> Receipt {
        let mut seen = HashSet::new();
        let from = self.from.iter().filter(|&id| seen.insert(id));
        let from = Vec::from_iter(from.filter_map(|&id| roster.player(id)));
        let names = NameIndex::new(roster);
        let in_doubt = from.iter().filter(|sender| roster.is_unconfirmed(sender.id));
        let questions = in_doubt.map(|sender| {
            let name = roster.own_name(sender);
            match &names.likely(&name)[..] {
                [] => say!("intake-stranger", name = name),
                likely => say!("intake-likely", name = name, pupils = names_of(likely)),
            }
        });
        let taken = (self.rounds > 0)
            .then(|| say!("intake-taken", rounds = self.rounds, names = names_of(&from)));
        let known = (self.repeats > 0).then(|| say!("intake-repeats", count = self.repeats));
        let said: Vec<String> = taken.into_iter().chain(known).collect();
        let erased = Vec::from_iter(self.erased).join(", ");
        let notes = [
            arrivals::removed_note(roster, &from),
            (!erased.is_empty()).then(|| say!("intake-erased", names = &erased)),
        ];
        Receipt {
            summary: if said.is_empty() { say!("intake-nothing") } else { said.join(" ") },
            notes: questions.chain(notes.into_iter().flatten()).collect(),
            task: self.task,
            has_marks: self.has_marks && self.rounds > 0,
            ..Receipt::default()
        }
    }
}
