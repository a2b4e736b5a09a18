//! A class on a school's server: connecting it, its passes, and how things stand.

pub mod connect;
pub mod join;
pub mod overview;
pub mod passes;
pub mod status;

use banana_core::id::CohortId;
use banana_core::sync::StaffRoom;

use crate::visit::Visit;

impl Visit<'_> {
    /// Returns `None` unless the class that is showing has been connected on this device.
    pub fn staff_room(&self) -> Option<StaffRoom> {
        StaffRoom::of(self.class().id, self.store)
    }

    /// Whether the class's work goes out and comes in by itself, whenever there is a connection.
    pub fn is_on_server(&self) -> bool {
        self.has_on_server(self.class().id)
    }

    pub fn has_on_server(&self, class: CohortId) -> bool {
        StaffRoom::of(class, self.store).is_some_and(|room| room.is_working())
    }
}
