//! Merges an export with what is here. `store/books/stamped.rs` has the rule.

use std::collections::HashSet;
use std::io;

use jiff::Timestamp;

use super::arrivals::{self, names_of};
use super::plan;
use super::receipt::Receipt;
use super::round_import::{Added, Comparison};
use super::{erasure, migration, recognition};
use crate::i18n::say;
use crate::id::PlayerId;
use crate::library::{self, Conflict, Imported};
use crate::store::{Books, Export, Player, Purpose, Roster, Store, Task, TaskOrigin};
use crate::text;

const LONGEST_QUOTE: usize = 120;

/// What an import did, besides what the books themselves show.
struct Outcome {
    rounds: Added,
    lists: Imported,
    matches: recognition::Matches,
}

/// Imports everything or nothing. A second import changes nothing.
pub fn import(store: &Store, export: &Export, now: Timestamp) -> io::Result<Receipt> {
    store.transact(Purpose::Import, |transaction| {
        transaction.change_books(|books| {
            migration::upgrade_books(transaction, books, now)?;
            let comparison = Comparison::new(transaction, export, &mut books.class)?;
            let mut before = books.clone();
            let Books { mut class, library, mut tasks, marks } = migration::books_of(export, store);
            if export.is_unstamped() {
                class.members_mut().follow(books.class.members());
                tasks.tasks.follow(&books.tasks.tasks);
                // A release could undo an erasure, by merging the id into a pupil who is here.
                class.erased.retain(|&id| books.class.owner(id) == id);
            }
            books.class.merge(&class);
            books.tasks.tasks.merge(tasks.tasks.entries());
            plan::settle(&mut books.tasks);
            books.marks.rulings.merge(marks.rulings.entries());
            let lists = library::import(
                transaction,
                &mut books.library,
                library,
                export,
                &comparison.lists,
            )?;
            let matches =
                recognition::match_pupils(&mut books.class, &before.class, &class, &comparison);
            let rounds = comparison.add_rounds(transaction, export, books)?;
            if export.is_unstamped() {
                migration::finish(transaction, books, now)?;
            }
            erasure::purge(transaction, books)?;
            if export.is_unstamped() {
                forget_old_ids(&mut before, books);
            }
            Ok(Outcome { rounds, lists, matches }.receipt(&before, books))
        })
    })
}

/// An old export gives a list another id for each state of its file, which is no news to anyone.
fn forget_old_ids(before: &mut Books, after: &Books) {
    before.library.ledger_mut().amend(|old| {
        if let Some(new) = after.library.list(old.thing.id) {
            old.thing.other_ids.clone_from(&new.other_ids);
        }
    });
}

impl Outcome {
    fn receipt(self, before: &Books, after: &Books) -> Receipt {
        let roster = &after.class;
        let Added { count: rounds, refused, damaged, set_aside, .. } = &self.rounds;
        let Imported { count: lists, conflicts, deleted } = self.lists;
        let is_new = |pupil: &&Player| before.class.member(pupil.id).is_none();
        let players = roster.pupils().iter().filter(is_new).count();
        let changes = changes(before, after).map(|kinds| say!("imported-changes", kinds = kinds));
        let (summary, changes) = match (players + rounds + lists, changes) {
            (0, Some(changes)) => (changes, None),
            (0, None) if refused + damaged + conflicts.len() + deleted.len() == 0 => {
                (say!("imported-nothing"), None)
            }
            (0, None) => (say!("intake-nothing"), None),
            (_, changes) => {
                let added = say!("imported", players = players, rounds = *rounds, lists = lists);
                (added, changes.filter(|_| has_altered(before, after)))
            }
        };

        let mut from = roster.pupils();
        let owners = self.rounds.from.iter().map(|&id| roster.owner(id));
        let owners = HashSet::<PlayerId>::from_iter(owners);
        from.retain(|pupil| owners.contains(&pupil.id));
        let pair = |&(new, own): &(PlayerId, PlayerId)| roster.player(new).zip(roster.player(own));
        let namesakes = Vec::from_iter(self.matches.namesakes.iter().filter_map(pair));
        let matched =
            Vec::from_iter(self.matches.by_name.iter().filter_map(|&id| roster.player(id)));
        let erased = erased_pupils(&before.class, roster);
        let conflicts = conflicts.iter().filter_map(|Conflict { list, lost }| {
            let words = text::excerpt(&lost.join(", "), LONGEST_QUOTE);
            Some(say!("imported-conflict", list = &after.library.list(*list)?.title, words = words))
        });
        let titles = Vec::from_iter(
            deleted.iter().filter_map(|&id| Some(after.library.list(id)?.title.as_str())),
        );
        let notes = [
            changes,
            (!erased.is_empty()).then(|| say!("imported-erasures", names = names_of(&erased))),
            (!titles.is_empty()).then(|| {
                say!("imported-deleted", lists = text::excerpt(&titles.join(", "), LONGEST_QUOTE))
            }),
            (!matched.is_empty()).then(|| say!("imported-by-name", names = names_of(&matched))),
            (!namesakes.is_empty()).then(|| {
                say!("imported-namesakes", names = names_of(namesakes.iter().map(|(new, _)| new)))
            }),
            arrivals::removed_note(roster, &from),
            (*refused > 0).then(|| say!("imported-erased", rounds = *refused)),
            (*damaged > 0).then(|| say!("imported-damaged", count = *damaged)),
            set_aside.as_ref().map(|file| say!("imported-set-aside", file = file)),
        ];
        let notes = notes.into_iter().flatten().chain(conflicts).collect();
        Receipt { summary, notes, namesakes, deleted, ..Receipt::default() }
    }
}

fn erased_pupils(before: &Roster, after: &Roster) -> Vec<Player> {
    let mut pupils = before.pupils();
    pupils.retain(|pupil| after.erased.contains(&pupil.id));
    pupils
}

/// The pages on which there is something new to see.
fn changes(before: &Books, after: &Books) -> Option<String> {
    let [class, lists, tasks, marks] = altered(before, after);
    let is_set = |task: &Task| task.origin != TaskOrigin::Menu;
    let kinds = [
        class.then(|| say!("register")),
        lists.then(|| say!("word-lists")),
        (tasks || after.tasks.tasks.added_since(&before.tasks.tasks).any(is_set))
            .then(|| say!("tasks")),
        (marks || after.marks.rulings.added_since(&before.marks.rulings).next().is_some())
            .then(|| say!("markbook")),
    ];
    kinds.into_iter().flatten().reduce(|first, second| format!("{first}, {second}"))
}

fn has_altered(before: &Books, after: &Books) -> bool {
    altered(before, after).contains(&true)
}

/// Says whether anything that was here has changed, for the class, the lists, the tasks and the marks in turn.
fn altered(before: &Books, after: &Books) -> [bool; 4] {
    let mut lists = after.library.ledger().changed_since(before.library.ledger());
    [
        after.class.members().changed_since(before.class.members()).next().is_some()
            || !erased_pupils(&before.class, &after.class).is_empty()
            || (!before.class.members().is_empty() && after.class.cohorts != before.class.cohorts),
        lists.next().is_some(),
        after.tasks.tasks.changed_since(&before.tasks.tasks).next().is_some()
            || after.class.terms != before.class.terms,
        after.marks.rulings.changed_since(&before.marks.rulings).next().is_some(),
    ]
}
