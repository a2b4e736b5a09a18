//! How anything is saved: transactions over a storage, and what becomes of one that fails.

pub mod digests;
pub mod document;
pub mod failure;
#[cfg(any(test, feature = "testing"))]
pub mod memory;
pub mod merge;
pub mod parting;
pub mod queue;
pub mod storage;
pub mod store;
