//! What Windows and macOS share: the system brings the window's libraries and a sound player.

#[cfg(not(windows))]
use super::macos::{Display, play_wave};
#[cfg(windows)]
use super::windows::{Display, play_wave};
use crate::app::Event;
use crate::window::{Copier, LinuxBackend};

pub fn choose_backend() -> Result<LinuxBackend, String> {
    Ok(LinuxBackend::default())
}

pub fn why_no_window(_: LinuxBackend) -> String {
    "OpenGL could not be started; install the graphics card's driver".to_owned()
}

pub fn is_wayland() -> bool {
    false
}

pub fn release_memory() {}

pub fn quick_copier() -> Option<Box<dyn Copier>> {
    None
}

pub struct SoundDevice {
    rate: u32,
}

impl SoundDevice {
    /// Longer than any sound, since the system's player takes each one whole.
    pub const CHUNK: usize = 1 << 20;

    pub fn open(rate: u32) -> Option<SoundDevice> {
        Some(SoundDevice { rate })
    }

    pub fn write(&mut self, samples: &[i16]) -> Option<()> {
        let data: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        let chunk =
            |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
        // Plain samples on one channel; the rates in samples and bytes; two bytes, sixteen bits.
        let format =
            [[1, 0, 1, 0], self.rate.to_le_bytes(), (2 * self.rate).to_le_bytes(), [2, 0, 16, 0]];
        let wave = [b"WAVE".to_vec(), chunk(b"fmt ", &format.concat()), chunk(b"data", &data)];
        play_wave(&chunk(b"RIFF", &wave.concat()))
    }
}

/// These systems put the accents on by themselves.
pub enum DeadKeys {}

impl DeadKeys {
    pub fn watch(_: &Display) -> Option<DeadKeys> {
        None
    }

    pub fn add_accents(&mut self, _: &mut [Event], _: &Display) {}
}
