//! The stored lists that a page's worker has read ahead, so that they open at once like any other.

use std::cell::RefCell;

use crate::id::ListId;
use crate::store::file_names::extension_of;
use crate::words::{self, Digest, File, ListError, Problem, Reading};

/// What the reader made of each file. It is only in memory, since a later reader may read a file better.
#[derive(Default)]
pub struct Digests(RefCell<Vec<(ListId, Result<Digest, Problem>)>>);

/// Of a file's name, only the extension bears on how it is read.
fn key(name: &str, bytes: &[u8]) -> ListId {
    ListId::derived(&[extension_of(name).as_bytes(), bytes])
}

impl Digests {
    pub fn add(&self, File { name, bytes }: &File, digest: Result<Digest, Problem>) {
        self.0.borrow_mut().push((key(name, bytes), digest));
    }

    pub fn lack(&self, name: &str, bytes: &[u8]) -> bool {
        !words::is_saved(bytes) && self.find(name, bytes).is_none()
    }

    pub fn read(&self, name: &str, bytes: &[u8]) -> Result<Reading, ListError> {
        let read_ahead =
            || self.find(name, bytes)?.map(|digest| Reading::of_digest(name, digest)).transpose();
        let reading = Reading::of_saved(name, bytes).map(Ok).or_else(read_ahead);
        reading.unwrap_or(Err(Problem::NoReader)).map_err(|problem| ListError::new(name, problem))
    }

    fn find(&self, name: &str, bytes: &[u8]) -> Option<Result<Digest, Problem>> {
        let wanted = key(name, bytes);
        self.0.borrow().iter().find(|(key, _)| *key == wanted).map(|(_, digest)| digest.clone())
    }
}
