//! The markbook that was last worked out in full. A year's practice takes long to read, and one page
//! after another needs the same.

use std::io;

use banana_core::classroom::markbook::Markbook;
use banana_core::i18n::{Locale, Locales};
use banana_core::store::{Books, Reader, Store};
use jiff::civil::Date;

use crate::scope::Period;

#[derive(Default)]
pub struct LastBook(Option<(Basis, Reader, Markbook)>);

/// It is all that a markbook depends on, besides the history.
#[derive(PartialEq)]
pub struct Basis {
    period: Period,
    today: Date,
    books: Vec<u64>,
    locale: Locale,
}

impl Basis {
    pub fn new(period: Period, today: Date, books: &Books) -> Basis {
        Basis { period, today, books: books.fingerprints().collect(), locale: Locales::spoken() }
    }
}

impl LastBook {
    /// It calls `work_out` unless nothing has changed, here or in another game.
    pub fn get(
        &mut self,
        basis: Basis,
        store: &Store,
        work_out: impl FnOnce() -> io::Result<Markbook>,
    ) -> io::Result<Markbook> {
        let (mut reader, mut book) = match self.0.take() {
            Some((old, reader, book)) if reader.is_valid(store)? => {
                (reader, (old == basis).then_some(book))
            }
            _ => Default::default(),
        };
        reader.read_on(store, |_| book = None)?;
        let book = book.map_or_else(work_out, Ok)?;
        self.0 = Some((basis, reader, book.clone()));
        Ok(book)
    }
}
