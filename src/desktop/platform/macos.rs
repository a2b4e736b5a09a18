//! macOS, and any other Unix that is not Linux.

use std::time::Duration;

use crate::app::Extent;
use crate::window::Manager;

pub fn prepare_process() {}

pub fn ask_manager(_: Extent) -> Manager {
    Manager::Unasked
}

/// There is no connection to sleep on here, so an idle window naps between frames.
pub enum Display {}

impl Display {
    pub fn current() -> Option<Display> {
        None
    }

    pub fn screen_size(&self) -> (f32, f32) {
        match *self {}
    }

    pub fn wait_for_event(&self, _: Duration) -> bool {
        match *self {}
    }
}

pub fn play_wave(wave: &[u8]) -> Option<()> {
    let path = std::env::temp_dir().join(format!("falling-banana-{}.wav", std::process::id()));
    std::fs::write(&path, wave).ok()?;
    let played = std::process::Command::new("afplay").arg(&path).output();
    std::fs::remove_file(&path).ok().and(played.ok().map(drop))
}
