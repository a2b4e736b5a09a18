//! The work in the editor that is not a list yet.

use std::io;

use super::shelf::Library;
use crate::id::ListId;
use crate::store::{Amendment, Amendments, Draft, Drafts, Transaction};

/// A draft with more is amended, and not written again.
pub const FEW_ROWS: usize = 200;

pub fn drafts(library: &Library) -> Vec<Draft> {
    let amendments = library.store.document::<Amendments>().unwrap_or_default();
    let saved = library.store.document::<Drafts>().unwrap_or_default().drafts;
    saved.iter().map(|draft| amendments.apply_to(draft)).collect()
}

pub fn draft_of(library: &Library, list: ListId) -> Option<Draft> {
    let is_its = |draft: &Draft| draft.replaces.as_ref().is_some_and(|base| base.list == list);
    drafts(library).into_iter().rfind(is_its)
}

/// `old` goes only if it is unchanged, since another window may have gone on with it.
pub fn replace_draft(
    transaction: &Transaction,
    old: Option<&Draft>,
    new: Option<Draft>,
) -> io::Result<()> {
    let mut latest = transaction.to_change::<Amendments>()?;
    transaction.change(|file: &mut Drafts| {
        let id = new.as_ref().map(|new| new.id);
        let is_old = |draft: &Draft| {
            old.is_some_and(|old| old.id == draft.id && *old == latest.apply_to(draft))
        };
        file.drafts.retain(|draft| Some(draft.id) != id && !is_old(draft));
        latest.amendments.retain(|each| file.drafts.iter().any(|draft| draft.id == each.draft.id));
        if let Some(long) = new.as_ref().filter(|new| new.rows.len() > FEW_ROWS) {
            latest.amendments.push(Amendment::between(&long.rows, &long.rows, long.clone()));
        }
        file.drafts.extend(new);
    })?;
    transaction.save(&latest)
}

/// Returns whether it could, which it cannot for a short draft or one that another window has taken over.
pub fn amend_draft(transaction: &Transaction, amendment: Amendment) -> io::Result<bool> {
    transaction.change(|file: &mut Amendments| {
        let own = file.amendments.iter_mut().find(|own| own.draft.id == amendment.draft.id);
        own.map(|own| *own = amendment).is_some()
    })
}
