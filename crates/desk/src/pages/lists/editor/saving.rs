//! Turns a draft into a list, or into one for each of its parts.

use std::collections::HashSet;

use banana_core::classroom::corrections::{self, Proposal};
use banana_core::classroom::plan::Planner;
use banana_core::i18n::say;
use banana_core::id::ListId;
use banana_core::library::{self, Edition, ListKey, SaveError, Saved, Stock};
use banana_core::store::{Books, Draft, Purpose, Row, Transaction};
use banana_core::text;
use banana_core::words::{Entry, ReadOptions, word_in};

use super::checking::Checked;
use super::draft;
use super::parts::parts;
use super::reading::source_of;
use crate::address::Route;
use crate::dictionary::Dictionary;
use crate::visit::{Outcome, Refusal, Reply, Visit};

/// A longer list is a dictionary of its own, and is not held up.
const MOST_CHECKED: usize = 500;
const MOST_NAMED: usize = 5;

/// Says which words are not in the dictionary, apart from those that the list was saved with before.
pub fn unknown_words(visit: &Visit, checked: &Checked) -> Option<String> {
    let dictionary = Dictionary::for_list(checked.language)
        .filter(|_| checked.verdicts.len() <= MOST_CHECKED)?;
    let old = checked
        .draft
        .replaces
        .as_ref()
        .and_then(|base| visit.library().open(&base.list.into(), &ReadOptions::default()).ok());
    let old =
        HashSet::<&str>::from_iter(old.iter().flat_map(|old| old.list.entries()).map(Entry::word));
    let doubts = checked
        .entries()
        .filter(|entry| !old.contains(entry.word()))
        .filter_map(|entry| dictionary.doubt(entry));
    doubts.take(MOST_NAMED).reduce(|first, second| format!("{first} {second}"))
}

/// She is asked once about the words. What she typed is kept meanwhile.
fn ensure_sound(visit: &Visit, checked: &Checked) -> Outcome<()> {
    if checked.entries().next().is_none() {
        return Err(say!("editor-no-words").into());
    }
    let Some(doubts) = unknown_words(visit, checked).filter(|_| visit.text("press") == "save")
    else {
        return Ok(());
    };
    visit.saved(Purpose::Lists, draft::store(visit, checked.draft.clone(), Purpose::Lists))?;
    Err(doubts.into())
}

pub fn save(visit: &Visit, draft: Draft) -> Outcome {
    let checked = Checked::new(&draft);
    ensure_sound(visit, &checked)?;
    let proposals =
        || draft.replaces.iter().flat_map(|base| corrections::proposals(visit.store, base.list));
    let passed_over = Vec::from_iter(proposals());
    let edition = Edition {
        replaces: draft.replaces.as_ref(),
        title: &draft.name,
        file: &checked.file_of(checked.entries()),
        corrections: corrections_in(&checked),
        left_out: left_out(&checked),
    };
    let saved = visit.store.transact(Purpose::Lists, |transaction| {
        library::replace_draft(transaction, draft.id, None)?;
        let saved = library::save(transaction, edition)?;
        let (Saved::InPlace(list) | Saved::AsCopy(list)) = &saved;
        library::move_to_folder(&visit.library(), list.id, &draft.folder)?;
        follow_in_plans(visit, transaction, list.id)?;
        Ok(saved)
    });
    let (list, notice) = match saved {
        Ok(Saved::InPlace(list)) => (list.id, say!("saved")),
        Ok(Saved::AsCopy(list)) => (list.id, say!("saved-as-copy", name = &list.title)),
        Err(SaveError::Refused(reason)) => return Err(reason.into()),
        Err(SaveError::Storage(error)) => return visit.saved(Purpose::Lists, Err(error)),
    };
    visit.tell(notice);
    let is_new = |proposal: &Proposal| {
        let old = passed_over.iter().find(|old| old.task.id == proposal.task.id);
        proposal.changes.iter().any(|change| old.is_none_or(|old| !old.changes.contains(change)))
    };
    let tasks = Vec::from_iter(proposals().filter(is_new).map(|proposal| proposal.task.id));
    let route = if tasks.is_empty() { Route::List } else { Route::Correct };
    Ok(Reply::Go(visit.to(route).with("list", list).with_all("task", tasks)))
}

fn follow_in_plans(visit: &Visit, transaction: &Transaction, list: ListId) -> std::io::Result<()> {
    transaction.change_books(|Books { class, library: catalogue, tasks, .. }| {
        let library = visit.library();
        let stock = &Stock::new(&library, catalogue);
        for term in class.terms.iter().filter(|term| !term.deleted && term.days[1] >= visit.today())
        {
            for group in class.teaching_groups(term.class) {
                Planner { term, cohort: group.id, stock }.follow_list(tasks, &ListKey::Kept(list));
            }
        }
        Ok(())
    })
}

/// They go in a folder of their own, so that a plan takes them one after another.
pub fn save_parts(visit: &Visit, draft: &Draft) -> Outcome {
    let (checked, library) = (Checked::new(draft), visit.library());
    let parts = parts(draft, source_of(visit, draft).as_ref().map(|source| &source.import));
    if parts.is_empty() {
        return Err(Refusal::gone());
    }
    let folder = if draft.folder.is_empty() { &draft.name } else { &draft.folder };
    let saved = visit.store.transact(Purpose::Lists, |transaction| {
        library::replace_draft(transaction, draft.id, None)?;
        parts.iter().try_for_each(|part| {
            let list =
                library::keep(&library, &part.title, &checked.file_of(part.entries.iter()), None)?;
            library::move_to_folder(&library, list.id, folder)
        })
    });
    visit.saved(Purpose::Lists, saved)?;
    visit.tell(say!("lists-made", count = parts.len()));
    Ok(Reply::Go(visit.to(Route::Lists)))
}

fn left_out(checked: &Checked) -> Vec<(usize, Row)> {
    let rows = checked.draft.rows.iter().zip(&checked.verdicts).enumerate();
    let faulty = rows.filter(|(_, (_, verdict))| verdict.is_err());
    faulty.map(|(place, (row, _))| (place, Row { was: None, part: None, ..row.clone() })).collect()
}

fn corrections_in(checked: &Checked) -> Vec<[String; 2]> {
    let is_still_there = |word: &str| {
        checked
            .draft
            .rows
            .iter()
            .any(|row| word_in(&row.word).to_lowercase() == word.to_lowercase())
    };
    let changed = checked.draft.rows.iter().zip(&checked.verdicts).filter_map(|(row, verdict)| {
        Some([text::clean(word_in(row.was.as_ref()?)), verdict.as_ref().ok()?.word().to_owned()])
    });
    changed.filter(|[was, now]| library::is_correction(was, now) && !is_still_there(was)).collect()
}
