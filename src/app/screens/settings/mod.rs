//! What a grown-up finds one step beyond the menu.

pub mod about;
pub mod locale_picker;
pub mod options;
pub mod voice_picker;
