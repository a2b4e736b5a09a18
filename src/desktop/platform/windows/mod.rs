//! Windows.

mod console;
mod display;
mod drops;
mod full_screen;
mod sound;
pub mod speech;

pub use console::{discard_typed_input, is_started_by_icon, may_clear_screen};
pub use display::Display;
pub use drops::take_dropped_paths;
pub use full_screen::ask_manager;
pub use sound::play_wave;

/// Call this once the window has opened. Until then, the game may still need the console to play in.
pub fn prepare_process() {
    if is_started_by_icon() {
        console::close();
    }
    drops::listen();
}
