//! The sounds and the voice, as effects for the window to carry out.

pub mod audio;
pub mod voice;
