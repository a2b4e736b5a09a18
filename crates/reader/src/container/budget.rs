//! The one allowance that all unpacking and all cells are charged to.

use std::cell::Cell;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use banana_core::words::Problem;
use banana_core::words::reading::MAX_UNPACKED_BYTES;

#[derive(Default)]
pub struct Budget {
    spent: Cell<usize>,
}

impl Budget {
    pub fn spend(&self, bytes: usize) -> Result<(), Problem> {
        self.spent.set(self.spent.get().saturating_add(bytes));
        if self.is_overspent() { Err(Problem::TooSwollen) } else { Ok(()) }
    }

    pub fn left(&self) -> usize {
        MAX_UNPACKED_BYTES.saturating_sub(self.spent.get())
    }

    pub fn is_overspent(&self) -> bool {
        self.spent.get() > MAX_UNPACKED_BYTES
    }
}

/// Bytes that are paid for, until a library reads them over and over.
pub struct Metered<'a> {
    bytes: Cursor<&'a [u8]>,
    credit: usize,
    budget: &'a Budget,
}

impl<'a> Metered<'a> {
    pub fn new(bytes: &'a [u8], budget: &'a Budget) -> Metered<'a> {
        Metered { credit: bytes.len(), bytes: Cursor::new(bytes), budget }
    }
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        let owed = count.saturating_sub(self.credit);
        self.credit = self.credit.saturating_sub(count);
        self.budget.spend(owed).map_err(|_| io::ErrorKind::FileTooLarge)?;
        Ok(count)
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(place)
    }
}
