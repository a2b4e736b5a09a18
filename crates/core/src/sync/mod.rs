//! Keeps a class's devices in step through a school's server, which cannot read what they send.
//!
//! The game and the desk only store what the user has done, and read the [`School`]. A [`Courier`]
//! runs beside them as another game would. docs/architecture.md has the rules.

mod courier;
mod history;
mod keys;
mod line;
mod logbook;
mod message;
mod notices;
mod receiving;
mod school;
mod sending;
mod share;
mod staff;

pub use courier::{Answer, Call, Courier, Response};
pub use keys::{BoxKey, Random};
pub use logbook::{Slot, Trouble};
pub use message::Message;
pub use school::{Room, School, Status, take_pass};
pub use share::lists_too_large;
pub use staff::{Lost, StaffLink, StaffRoom};
