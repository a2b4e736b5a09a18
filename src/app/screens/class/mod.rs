//! What a teacher does with a whole class.

pub mod check_register;
pub mod class_menu;
pub mod new_year;
pub mod receipt;
pub mod register;
pub mod register_cell;
pub mod who_is;
