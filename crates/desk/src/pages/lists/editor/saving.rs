//! Turns a draft into a list.

use std::collections::HashSet;

use banana_core::classroom::corrections::{self, Proposal};
use banana_core::classroom::plan::Planner;
use banana_core::i18n::desk::say;
use banana_core::id::ListId;
use banana_core::library::{self, Edition, ListKey, SaveError, Saved, Stock};
use banana_core::store::{Base, Books, Draft, Purpose, Row, Transaction};
use banana_core::text;
use banana_core::words::{Entry, ReadOptions, word_in};

use super::checking::Checked;
use super::{draft, parts, splitting};
use crate::address::{Address, Route};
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
    let Some(doubts) = unknown_words(visit, checked).filter(|_| visit.text("press") != "anyway")
    else {
        return Ok(());
    };
    visit.saved(Purpose::Lists, draft::store(visit, checked.draft.clone(), Purpose::Lists))?;
    Err(doubts.into())
}

/// A list with no language has no voice, so she must say that it has none.
pub fn ensure_language(visit: &Visit, checked: &Checked) -> Outcome<()> {
    let is_answered = checked.draft.language.is_some() || checked.draft.replaces.is_some();
    if checked.language.is_some() || is_answered {
        return Ok(());
    }
    visit.saved(Purpose::Lists, draft::store(visit, checked.draft.clone(), Purpose::Lists))?;
    Err(say!("ask-language").into())
}

/// The changes to tasks that she has been offered before, and has passed over.
pub struct Passed(Vec<Proposal>);

impl Passed {
    pub fn before_saving(visit: &Visit, list: Option<ListId>) -> Passed {
        Passed(
            list.into_iter().flat_map(|list| corrections::proposals(visit.store, list)).collect(),
        )
    }

    /// Returns the page that offers any further changes.
    pub fn page_of_new(&self, visit: &Visit, list: ListId) -> Option<Address> {
        let is_new = |proposal: &Proposal| {
            let old = self.0.iter().find(|old| old.task.id == proposal.task.id);
            proposal
                .changes
                .iter()
                .any(|change| old.is_none_or(|old| !old.changes.contains(change)))
        };
        let proposals = corrections::proposals(visit.store, list).into_iter().filter(is_new);
        let tasks = Vec::from_iter(proposals.map(|proposal| proposal.task.id));
        (!tasks.is_empty())
            .then(|| visit.to(Route::Correct).with("list", list).with_all("task", tasks))
    }
}

/// Saves it in place of the list that an earlier version of its file made.
pub fn update(visit: &Visit, mut draft: Draft) -> Outcome {
    let entries = Vec::from_iter(Checked::new(&draft).entries().cloned());
    let (kept, list) = parts::earlier(visit, &draft.name, &entries).ok_or_else(Refusal::gone)?;
    for [was, now] in splitting::corrections(list.entries(), &entries) {
        for row in draft.rows.iter_mut().filter(|row| word_in(&row.word) == now) {
            row.was = Some(was.clone());
        }
    }
    let name = kept.stem().to_owned();
    let replaces = Some(Base { list: kept.id, revision: kept.revision, title: name.clone() });
    save(visit, Draft { replaces, name, folder: kept.folder, ..draft })
}

pub fn save(visit: &Visit, draft: Draft) -> Outcome {
    let checked = Checked::new(&draft);
    ensure_sound(visit, &checked)?;
    ensure_language(visit, &checked)?;
    let passed = Passed::before_saving(visit, draft.replaces.as_ref().map(|base| base.list));
    let edition = Edition {
        replaces: draft.replaces.as_ref(),
        title: &draft.name,
        file: &checked.file_of(&Vec::from_iter(checked.entries().cloned()), &draft.list_settings),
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
    let page = passed.page_of_new(visit, list);
    Ok(Reply::Go(page.unwrap_or_else(|| visit.to(Route::List).with("list", list))))
}

pub fn follow_in_plans(
    visit: &Visit,
    transaction: &Transaction,
    list: ListId,
) -> std::io::Result<()> {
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
