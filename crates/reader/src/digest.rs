//! A list that is read for play. In a page that is done in a worker, so the answer is plain data.

use banana_core::words::{Digest, File, ListError, Problem, ReadOptions};

pub fn digest(File { name, bytes }: &File) -> Result<Digest, Problem> {
    let reading = crate::read(name, bytes, &ReadOptions::default());
    Ok(reading.map_err(ListError::into_problem)?.into_digest())
}

/// The format is postcard's, which takes a page much less code to read than JSON.
pub fn packed_digest(file: &File) -> Vec<u8> {
    postcard::to_allocvec(&digest(file)).expect("a digest is plain data")
}

pub fn unpack_digest(packed: &[u8]) -> Result<Digest, Problem> {
    postcard::from_bytes(packed).expect("the game and the reader come from one build")
}
