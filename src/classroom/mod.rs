//! The players, their tasks, what their rounds add up to, and how results come from other devices.

mod archive;
mod arrivals;
mod census;
mod class;
mod climb;
pub mod course;
mod export;
mod filing;
mod hand_in;
mod import;
mod learning;
pub mod markbook;
mod names;
mod progress;
mod receipt;
pub mod register;
mod schedule;
mod stats;
mod tasks;

pub use archive::{Archive, Filed};
pub use class::Class;
pub use export::{Exported, Holdings, export, start_new_year};
pub use hand_in::{HandIn, Results, take_in};
pub use import::import;
pub use learning::{Group, Learning};
pub use names::likely_pupils;
pub use progress::Progress;
pub use receipt::Receipt;
pub use schedule::{Knowledge, Schedule};
pub use stats::Stats;
pub use tasks::Tasks;
