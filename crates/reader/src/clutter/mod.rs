//! Takes away what surrounds the words: bullets, markup and the form of a worksheet.

pub mod markdown;
pub mod marker;
pub mod markup;
pub mod spacing;
pub mod surroundings;
pub mod worksheet;
