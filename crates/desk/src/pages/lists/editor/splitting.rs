//! Makes a list of each part of a draft, or brings up to date those that the file made before.

use std::collections::HashSet;

use banana_core::i18n::desk::say;
use banana_core::library::{self, Edition, SaveError};
use banana_core::store::{Base, Draft, KeptList, Purpose, Transaction};
use banana_core::text;
use banana_core::words::Entry;

use super::checking::Checked;
use super::parts::{Part, parts};
use super::saving::{Passed, ensure_language, follow_in_plans};
use crate::address::Route;
use crate::visit::{Outcome, Reply, Visit};

/// It stands between a term's name and a week's.
const WITHIN: &str = ": ";

/// Each word that has gone is compared with each new one.
const MOST_COMPARED: usize = 500;

/// What becomes of a part that the file has made before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Earlier {
    Update,
    Keep,
}

pub fn save(visit: &Visit, draft: &Draft, earlier: Earlier) -> Outcome {
    let checked = Checked::new(draft);
    let ticked = visit.all_parsed::<usize>("part");
    let parts =
        parts(visit, draft).into_iter().enumerate().filter(|(place, _)| ticked.contains(place));
    let (old, new): (Vec<Part>, Vec<Part>) = parts
        .map(|(_, part)| part)
        .partition(|part| earlier == Earlier::Update && part.earlier.is_some());
    if old.is_empty() && new.is_empty() {
        return Err(say!("none-ticked").into());
    }
    ensure_language(visit, &checked)?;
    let changed = Vec::from_iter(old.iter().filter(|part| !part.is_unchanged()));
    let lists = || changed.iter().flat_map(|part| &part.earlier).map(|(kept, _)| kept.id);
    let passed = Vec::from_iter(lists().map(|list| Passed::before_saving(visit, Some(list))));
    let beside = old.iter().find_map(|part| Some(&part.earlier.as_ref()?.0));
    let places = places(visit, draft, &new, beside);
    let saved = visit.store.transact(Purpose::Lists, |transaction| {
        library::replace_draft(transaction, draft.id, None)?;
        for (part, (folder, title)) in new.iter().zip(&places) {
            let file = checked.file_of(&part.entries, &part.settings);
            let list = library::keep(&visit.library(), title, &file, None)?;
            library::move_to_folder(&visit.library(), list.id, folder)?;
        }
        changed.iter().try_for_each(|part| update(visit, transaction, &checked, part))
    });
    match saved {
        Err(SaveError::Refused(reason)) => return Err(reason.into()),
        Err(SaveError::Storage(error)) => return visit.saved(Purpose::Lists, Err(error)),
        Ok(()) if old.is_empty() => visit.tell(say!("lists-made", count = new.len())),
        Ok(()) => {
            let same = old.len() - changed.len();
            visit.tell(say!(
                "lists-outcome",
                made = new.len(),
                updated = changed.len(),
                same = same
            ))
        }
    }
    let to_correct = lists().zip(passed).find_map(|(list, passed)| passed.page_of_new(visit, list));
    Ok(Reply::Go(to_correct.unwrap_or_else(|| visit.to(Route::Lists))))
}

/// Returns each part's folder and title. A term has a folder of its own, so that a plan takes its weeks
/// one after another. No two lists share a title, so a second term's have its name before them.
fn places(
    visit: &Visit,
    draft: &Draft,
    new: &[Part],
    beside: Option<&KeptList>,
) -> Vec<(String, String)> {
    let (lists, name) = (visit.library().lists(), text::clean(&draft.name));
    let is_taken = |title: &str| lists.iter().any(|list| list.is_called(title));
    let title = |part: &Part, term: &str| [term, &part.title].join(WITHIN);
    let mut terms =
        [name.clone()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
    let is_free = |term: &String| {
        lists.iter().all(|list| list.folder != *term)
            && !new.iter().any(|part| is_taken(&title(part, term)))
    };
    let term = terms.find(is_free).unwrap_or_default();
    let needs_name = !draft.folder.is_empty() || new.iter().any(|part| is_taken(&part.title));
    let place = |part: &Part| {
        let sheet = part.title.split_once(WITHIN).filter(|(sheet, _)| {
            new.iter().filter(|other| other.title.starts_with(&[sheet, WITHIN].concat())).count()
                > 1
        });
        let folder = match (beside, sheet) {
            _ if !draft.folder.is_empty() => draft.folder.clone(),
            (Some(beside), _) => beside.folder.clone(),
            (None, Some((sheet, _))) => [&term, sheet].join(WITHIN),
            (None, None) => term.clone(),
        };
        let is_plain = !needs_name || part.title == name && !is_taken(&name);
        (folder, if is_plain { part.title.clone() } else { title(part, &term) })
    };
    new.iter().map(place).collect()
}

fn update(
    visit: &Visit,
    transaction: &Transaction,
    checked: &Checked,
    part: &Part,
) -> Result<(), SaveError> {
    let Some((kept, list)) = &part.earlier else { return Ok(()) };
    // The rest of what she has chosen for the list stays.
    let mut settings = list.list_settings.clone();
    if !part.settings.rule.is_empty() {
        settings.rule = part.settings.rule.clone();
    }
    let edition = Edition {
        replaces: Some(&Base {
            list: kept.id,
            revision: kept.revision,
            title: kept.stem().to_owned(),
        }),
        title: kept.stem(),
        file: &checked.file_of(&part.entries, &settings),
        corrections: corrections(list.entries(), &part.entries),
        left_out: Vec::new(),
    };
    library::save(transaction, edition)?;
    Ok(follow_in_plans(visit, transaction, kept.id)?)
}

/// A word that has gone, and a new one that is nearly the same, are one word that was put right.
pub fn corrections(old: &[Entry], new: &[Entry]) -> Vec<[String; 2]> {
    let only_in = |own: &[Entry], other: &[Entry]| {
        let other = HashSet::<&str>::from_iter(other.iter().map(Entry::word));
        Vec::from_iter(
            own.iter()
                .map(Entry::word)
                .filter(|word| !other.contains(word))
                .take(MOST_COMPARED)
                .map(str::to_owned),
        )
    };
    let added = only_in(new, old);
    let pair = |was: String| {
        Some([was.clone(), added.iter().find(|now| library::is_correction(&was, now))?.clone()])
    };
    only_in(old, new).into_iter().filter_map(pair).collect()
}
