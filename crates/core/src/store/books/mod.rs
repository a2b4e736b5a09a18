//! The class, the lists, the tasks and the marks, and the rule by which two copies of them merge.

pub mod all;
pub mod catalogue;
pub mod cohorts;
pub mod ledger;
pub mod roster;
pub mod rulings;
pub mod stamped;
pub mod tasks;
pub mod terms;
