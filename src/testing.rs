//! Helpers for the unit tests.

use std::rc::Rc;

use banana_core::store::Memory;
use banana_core::words::{ReadOptions, Reading, WordList};

pub use banana_core::testing::{CHRISTMAS, noon_on};

pub fn list(text: &str) -> Rc<WordList> {
    let reading = banana_reader::read("test.txt", text.as_bytes(), &ReadOptions::default());
    Rc::new(reading.and_then(Reading::into_list).unwrap())
}

/// Makes empty storage whose lists can be in any format, as on the desktop.
pub fn new_memory() -> Memory {
    Memory::with_reader(banana_reader::read)
}
