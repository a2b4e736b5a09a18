//! What is chosen once, and what keeps the record safe.

pub mod backup;
pub mod device;
pub mod general;
pub mod lock;
pub mod new_year;
pub mod site;
