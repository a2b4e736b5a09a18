//! The parts that pages and printouts are made of. `maud` escapes all that is put in them.

pub mod charts;
pub mod dates;
mod form;
pub mod grid;
pub mod layout;
pub mod marks;
mod parts;
pub mod pupil;

pub use form::{Form, numbered, options};
pub use parts::{
    Medium, Page, class_of, confirm, empty, link_and_code, percent, qr_code, roll, scrolling,
};
