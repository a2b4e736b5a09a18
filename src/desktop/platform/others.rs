//! Windows and macOS, where the system brings the window's libraries and a sound player.

use std::time::{Duration, Instant};

use crate::window::LinuxBackend;

pub fn choose_backend() -> Result<LinuxBackend, String> {
    Ok(LinuxBackend::default())
}

pub fn why_no_window(_: LinuxBackend) -> String {
    "OpenGL could not be started; install the graphics card's driver".to_owned()
}

pub fn is_wayland() -> bool {
    false
}

pub fn prepare_process() {}

pub fn bare_screen() -> Option<(f32, f32)> {
    None
}

/// Empty if the clipboard holds no text.
pub fn clipboard_text(_deadline: Instant) -> Result<String, arboard::Error> {
    match arboard::Clipboard::new()?.get_text() {
        Err(arboard::Error::ContentNotAvailable) => Ok(String::new()),
        other => other,
    }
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

#[cfg(windows)]
fn play_wave(wave: &[u8]) -> Option<()> {
    #[link(name = "winmm")]
    unsafe extern "system" {
        fn PlaySoundW(sound: *const u8, module: *const u8, flags: u32) -> i32;
    }
    const NO_DEFAULT_SOUND: u32 = 2;
    const FROM_MEMORY: u32 = 4;
    // SAFETY: the bytes are a whole WAV file, and the call returns only when it has been played.
    let played =
        unsafe { PlaySoundW(wave.as_ptr(), std::ptr::null(), FROM_MEMORY | NO_DEFAULT_SOUND) };
    (played != 0).then_some(())
}

#[cfg(not(windows))]
fn play_wave(wave: &[u8]) -> Option<()> {
    let path = std::env::temp_dir().join(format!("falling-banana-{}.wav", std::process::id()));
    std::fs::write(&path, wave).ok()?;
    let played = std::process::Command::new("afplay").arg(&path).output();
    std::fs::remove_file(&path).ok().and(played.ok().map(drop))
}

/// Windows' older console obeys escape codes only when asked to.
#[cfg(windows)]
pub fn may_clear_screen() -> bool {
    use std::os::windows::io::{AsRawHandle, RawHandle};
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetConsoleMode(console: RawHandle, mode: *mut u32) -> i32;
        fn SetConsoleMode(console: RawHandle, mode: u32) -> i32;
    }
    const OBEY_ESCAPE_CODES: u32 = 4;
    let (console, mut mode) = (std::io::stdout().as_raw_handle(), 0);
    // SAFETY: both calls fail cleanly on a handle that is not a console, and `mode` is live.
    unsafe {
        GetConsoleMode(console, &mut mode) != 0
            && SetConsoleMode(console, mode | OBEY_ESCAPE_CODES) != 0
    }
}

#[cfg(windows)]
pub fn discard_typed_input() {
    use std::os::windows::io::{AsRawHandle, RawHandle};
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn FlushConsoleInputBuffer(console: RawHandle) -> i32;
    }
    // SAFETY: the call fails cleanly on a handle that is not a console.
    unsafe { FlushConsoleInputBuffer(std::io::stdin().as_raw_handle()) };
}

/// These systems put the accents on by themselves.
pub enum DeadKeys {}

impl DeadKeys {
    pub fn watch(_: &Display) -> Option<DeadKeys> {
        None
    }

    pub fn add_accents(&mut self, _: &mut [crate::app::Event], _: &Display) {}
}
