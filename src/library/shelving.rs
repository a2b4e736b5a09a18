//! Writes a kept list's file and its entry in the catalogue, always together.

use std::io;

use super::shelf::Library;
use crate::store::{
    Catalogue, EXTENSION, Item, KeptList, Row, Transaction, free_name, list_file_name, list_title,
};
use crate::text;
use crate::words::ReadOptions;

/// In characters.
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
    let old = transaction.read(Item::List(&list.file))?.unwrap_or_default();
    let is_own = transaction
        .read_list(&list.file, &old, &ReadOptions::default())
        .is_ok_and(|old| old.is_saved);
    if !is_own {
        let is_taken = |name: &str| {
            transaction
                .read(Item::Original(name))
                .is_ok_and(|kept| kept.is_some_and(|kept| kept != old))
        };
        transaction.write(Item::Original(&free_name(&list.file, is_taken)), &old)?;
    }
    list.note_file(bytes);
    transaction.write(Item::List(&list.file), bytes)?;
    put(transaction, list)
}

pub fn put(transaction: &Transaction, list: KeptList) -> io::Result<KeptList> {
    transaction.change(|catalogue: &mut Catalogue| catalogue.put(list.clone()))?;
    Ok(list)
}

pub fn keep_left_out(
    transaction: &Transaction,
    list: &KeptList,
    rows: &[(usize, Row)],
) -> io::Result<()> {
    match rows {
        [] => transaction.remove(Item::LeftOut(list.id)),
        _ => transaction.write(Item::LeftOut(list.id), &serde_json::to_vec(rows)?),
    }
}

/// In any letter case, since some disks tell none apart.
pub fn free_file_name(transaction: &Transaction, list: &KeptList) -> io::Result<String> {
    let catalogue: Catalogue = transaction.to_change()?;
    let others = catalogue.lists.into_iter().filter(|other| !other.deleted && other.id != list.id);
    let taken = others.map(|other| other.file).chain(transaction.list_files()?);
    let taken = Vec::from_iter(taken.map(|file| text::folded(&file)));
    // A folder may have the name too.
    let is_in_the_way = |name: &str| {
        transaction
            .read(Item::List(name))
            .is_err_and(|error| error.kind() == io::ErrorKind::IsADirectory)
    };
    Ok(free_name(&list.file, |name| taken.contains(&text::folded(name)) || is_in_the_way(name)))
}
