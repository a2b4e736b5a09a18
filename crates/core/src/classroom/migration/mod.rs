//! Brings an earlier release's class into today's model, whether it is in a folder or an export.

mod missed_titles;
mod old_tests;
mod respellings;

use std::io;

use jiff::Timestamp;

pub use missed_titles::without_pupil;
pub use old_tests::{give_tasks, store_tasks};

use crate::library::{Library, ListKey, Stock};
use crate::store::{
    self, Books, Bytes, DocumentError, Export, Found, Ids, KeptList, Purpose, Store, Transaction,
};
use crate::words::ReadOptions;

/// Does nothing to data that is up to date. Returns the files, old or new, that cannot be used.
pub fn upgrade(store: &Store, now: Timestamp) -> Vec<DocumentError> {
    let (books, mut faults) = store.books();
    let (ids, other_faults) = store::upgrade(store, now);
    faults.extend(other_faults);
    if ids == Ids::JustGiven || (ids == Ids::Present && books.is_unstamped()) {
        store.attempt(Purpose::Upgrade, |transaction| {
            transaction.change_books(|books| upgrade_books(transaction, books, now))
        });
    }
    faults
}

/// It fails if the lists cannot be listed, since the marks would then be fixed without them.
pub fn upgrade_books(
    transaction: &Transaction,
    books: &mut Books,
    now: Timestamp,
) -> io::Result<()> {
    let library = Library::new(transaction);
    library.take_stock(&mut books.library)?;
    if !books.is_unstamped() {
        return Ok(());
    }
    let stock = Stock::new(&library, &books.library);
    respellings::fix(&mut books.tasks, &books.library, |list| stock.words(&ListKey::Kept(list.id)));
    books.stamp(Found::InFolder);
    finish(transaction, books, now)
}

/// Returns the export's books, ready to be merged.
pub fn books_of(export: &Export, store: &Store) -> Books {
    let mut books = export.books();
    if export.is_unstamped() {
        let words_of = |list: &KeptList| {
            let Bytes(bytes) = export.files.get(&list.file).filter(|_| !list.deleted)?;
            let reading = store.read_list(&list.file, bytes, &ReadOptions::default());
            Some(reading.ok()?.into_list().ok()?.into())
        };
        respellings::fix(&mut books.tasks, &books.library, words_of);
        books.stamp(Found::InExport);
    }
    books
}

/// The part that needs the rounds too. It changes nothing that it has changed before.
pub fn finish(transaction: &Transaction, books: &mut Books, now: Timestamp) -> io::Result<()> {
    store_tasks(transaction, books, now)?;
    missed_titles::hide_names(transaction, books)
}
