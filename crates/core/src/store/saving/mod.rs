//! How anything is saved: transactions over a storage, and what becomes of one that fails.

pub mod digests;
pub mod document;
pub mod failure;
pub mod home;
#[cfg(any(test, feature = "testing"))]
pub mod memory;
pub mod merge;
pub mod parting;
pub mod queue;
pub mod storage;
