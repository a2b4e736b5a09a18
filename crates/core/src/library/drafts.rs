//! The work in the editor that is not a list yet.

use std::io;

use super::Library;
use crate::id::ListId;
use crate::store::{Draft, Drafts, Transaction};

/// It includes those in the bin.
pub fn drafts(library: &Library) -> Vec<Draft> {
    library.store.document::<Drafts>().unwrap_or_default().drafts
}

pub fn draft_of(library: &Library, list: ListId) -> Option<Draft> {
    let is_its = |draft: &Draft| draft.replaces.as_ref().is_some_and(|base| base.list == list);
    drafts(library).into_iter().rfind(|draft| !draft.binned && is_its(draft))
}

/// With `None`, the draft is gone for good.
pub fn replace_draft(transaction: &Transaction, id: u64, new: Option<Draft>) -> io::Result<()> {
    transaction.change(|file: &mut Drafts| {
        file.drafts.retain(|draft| draft.id != id);
        file.drafts.extend(new);
    })
}
