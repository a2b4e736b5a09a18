//! A file that has yet to be read.

use std::rc::Rc;

#[derive(Clone, Debug, Default)]
pub struct File {
    pub name: String,
    pub bytes: Rc<[u8]>,
}

impl File {
    pub fn new(name: &str, bytes: &[u8]) -> File {
        File { name: name.to_owned(), bytes: bytes.into() }
    }
}
