//! Why a link cannot be made or played.

use std::fmt;

use crate::i18n::say;

/// The limit is on the unpacked size, since a short link could swell to fill the memory.
pub const MOST_BYTES: usize = 512 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    NoWords,
    CutShort,
    Damaged,
    /// It is whole, but not of a kind that this version knows.
    Newer,
    Swollen,
    BadSeed,
    ListTooLong,
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let most = MOST_BYTES >> 10;
        f.write_str(&match self {
            LinkError::NoWords => say!("link-no-words"),
            LinkError::CutShort => say!("link-cut-short"),
            LinkError::Damaged => say!("link-damaged"),
            LinkError::Newer => say!("link-newer"),
            LinkError::Swollen => say!("link-swollen", kibibytes = most),
            LinkError::BadSeed => say!("link-bad-seed"),
            LinkError::ListTooLong => say!("link-list-too-long", kibibytes = most),
        })
    }
}

impl std::error::Error for LinkError {}
