//! Setting work, giving it out, and taking it in.

pub mod all;
pub mod give;
pub mod levels;
pub mod new;
pub mod one;
pub mod results;
pub mod running;
pub mod sheets;
