//! Writes a kept list's file and its entry in the catalogue, always together.

use std::collections::HashSet;
use std::io;
use std::rc::Rc;

use super::shelf::Library;
use crate::checksum::crc32;
use crate::id::ListId;
use crate::store::{
    Catalogue, EXTENSION, Item, KeptList, Provenance, Row, Store, Transaction, free_name,
    list_file_name, list_title, numbered_names,
};
use crate::text;
use crate::words::ReadOptions;

/// The limit counts characters.
pub const LONGEST_TITLE: usize = 200;

pub fn file_name_for(title: &str) -> String {
    list_file_name(title).unwrap_or_else(|| format!("list{EXTENSION}"))
}

/// Adds a list, or brings a deleted one back. A title or a file's name that is taken gets a number.
pub fn add(transaction: &Transaction, mut list: KeptList, bytes: &[u8]) -> io::Result<KeptList> {
    let lists = Library::new(transaction).lists();
    let is_taken = |name: &str| {
        lists.iter().any(|other| other.is_called(name) || other.is_called(&list_title(name)))
    };
    if is_taken(&list.name()) {
        list.title = list_title(&free_name(&list.name(), is_taken));
    }
    list.deleted = false;
    transaction.remove(Item::Binned(list.id))?;
    list.file = free_file_name(transaction, &list)?;
    list.note_file(bytes);
    transaction.write(Item::List(&list.file), bytes)?;
    put(transaction, list)
}

/// A file that the game did not write is first copied to originals/.
pub fn replace(
    transaction: &Transaction,
    mut list: KeptList,
    bytes: &[u8],
) -> io::Result<KeptList> {
    keep_foreign_file(transaction, &list.file)?;
    list.note_file(bytes);
    transaction.write(Item::List(&list.file), bytes)?;
    put(transaction, list)
}

/// The game can write its own files again, but not one that another program made.
pub fn keep_foreign_file(transaction: &Transaction, file: &str) -> io::Result<()> {
    let Some(old) = transaction.read(Item::List(file))? else { return Ok(()) };
    if !transaction.read_list(file, &old, &ReadOptions::default()).is_ok_and(|old| old.is_saved) {
        keep_original(transaction, file, &old)?;
    }
    Ok(())
}

/// The earlier versions of a file, each with its name in originals/, the oldest first.
pub fn originals(store: &Store, file: &str) -> Vec<(String, Rc<[u8]>)> {
    let read = |name: String| Some((name.clone(), store.read(Item::Original(&name)).ok()??));
    numbered_names(file).map_while(read).collect()
}

/// Returns whether originals/ lacked it.
pub fn keep_original(transaction: &Transaction, file: &str, bytes: &[u8]) -> io::Result<bool> {
    let kept = |name: &str| transaction.read(Item::Original(name)).ok().flatten();
    let name = free_name(file, |name| kept(name).is_some_and(|kept| *kept != *bytes));
    let is_new = kept(&name).is_none();
    transaction.write(Item::Original(&name), bytes)?;
    Ok(is_new)
}

/// What a link has brought is its sender's change, and not this device's.
pub fn put(transaction: &Transaction, list: KeptList) -> io::Result<KeptList> {
    transaction.change(|catalogue: &mut Catalogue| {
        let is_sent = list.provenance == Provenance::Received
            && catalogue.list(list.id).is_none_or(|own| own.revision != list.revision);
        let ledger = catalogue.ledger_mut();
        if is_sent { ledger.hear(list.clone()) } else { ledger.put(list.clone()) }
    })?;
    Ok(list)
}

pub fn keep_left_out(
    transaction: &Transaction,
    list: ListId,
    rows: &[(usize, Row)],
) -> io::Result<()> {
    let checksum = write_left_out(transaction, list, rows)?;
    transaction.change(|catalogue: &mut Catalogue| {
        catalogue.ledger_mut().edit(list, |list| list.left_out = checksum);
    })
}

/// Returns their checksum, if there are any.
pub fn write_left_out(
    transaction: &Transaction,
    list: ListId,
    rows: &[(usize, Row)],
) -> io::Result<Option<u32>> {
    if rows.is_empty() {
        return transaction.remove(Item::LeftOut(list)).map(|()| None);
    }
    let bytes = serde_json::to_vec(rows)?;
    transaction.write(Item::LeftOut(list), &bytes)?;
    Ok(Some(crc32(&bytes)))
}

pub fn free_file_name(transaction: &Transaction, list: &KeptList) -> io::Result<String> {
    let catalogue: Catalogue = transaction.to_change()?;
    let others = catalogue.lists().filter(|other| other.id != list.id);
    Ok(FileNames::new(transaction, others)?.take(&list.file))
}

/// The names that are taken in lists/, in any letter case, since some disks tell none apart.
pub struct FileNames<'a> {
    store: &'a Store,
    taken: HashSet<String>,
}

impl<'a> FileNames<'a> {
    pub fn new<'b>(
        store: &'a Store,
        lists: impl Iterator<Item = &'b KeptList>,
    ) -> io::Result<FileNames<'a>> {
        let taken = lists.map(|list| list.file.clone()).chain(store.list_files()?);
        Ok(FileNames { store, taken: taken.map(|file| text::folded(&file)).collect() })
    }

    /// The wanted name, with a number if need be.
    pub fn take(&mut self, wanted: &str) -> String {
        // A folder may have the name too.
        let is_in_the_way = |name: &str| {
            let read = self.store.read(Item::List(name));
            read.is_err_and(|error| error.kind() == io::ErrorKind::IsADirectory)
        };
        let name = free_name(wanted, |name| {
            self.taken.contains(&text::folded(name)) || is_in_the_way(name)
        });
        self.taken.insert(text::folded(&name));
        name
    }
}
