//! Deleted lists, whose words wait until the bin is emptied. Their results stay in any case.

use std::io;

use super::editing::replace_choice;
use super::{Library, shelving};
use crate::id::ListId;
use crate::store::{Drafts, Item, KeptList, Purpose, Source};

pub fn delete(library: &Library, id: ListId) -> io::Result<()> {
    library.store.transact(Purpose::Lists, |transaction| {
        let list = library.list(id).ok_or(io::ErrorKind::NotFound)?;
        let bytes = transaction.read(Item::List(&list.file))?.unwrap_or_default();
        replace_choice(transaction, &list, Source::Classic)?;
        transaction.write(Item::Binned(list.id), &bytes)?;
        transaction.remove(Item::List(&list.file))?;
        shelving::put(transaction, KeptList { deleted: true, ..list }).map(drop)
    })
}

pub fn binned(library: &Library) -> Vec<KeptList> {
    let is_binned = |list: &&KeptList| list.deleted && library.store.has(Item::Binned(list.id));
    library.catalogue().ledger().iter().filter(is_binned).cloned().collect()
}

pub fn restore(library: &Library, id: ListId) -> io::Result<()> {
    library.store.transact(Purpose::Lists, |transaction| {
        let Some(list) = binned(library).into_iter().find(|list| list.id == id) else {
            return Ok(());
        };
        let bytes = transaction.read(Item::Binned(id))?.unwrap_or_default();
        shelving::add(transaction, list, &bytes)?;
        shelving::keep_left_out(transaction, id, &library.left_out_of(id))
    })
}

pub fn empty_bin(library: &Library) -> io::Result<()> {
    library.store.transact(Purpose::Lists, |transaction| {
        for list in binned(library) {
            transaction.remove(Item::Binned(list.id))?;
            transaction.remove(Item::LeftOut(list.id))?;
        }
        transaction.change(|file: &mut Drafts| file.drafts.retain(|draft| !draft.binned))
    })
}
