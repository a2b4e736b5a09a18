//! What a child sees first on a device that has a card, or is one of a class's tablets.

pub mod homework;
pub mod room;
