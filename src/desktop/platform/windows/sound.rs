//! The system's sound player.

use std::ptr::null_mut;

use windows_sys::Win32::Media::Audio::{PlaySoundW, SND_MEMORY, SND_NODEFAULT};

pub fn play_wave(wave: &[u8]) -> Option<()> {
    // SAFETY: the bytes are a whole WAV file, and the call returns only when it has been played.
    let played =
        unsafe { PlaySoundW(wave.as_ptr().cast(), null_mut(), SND_MEMORY | SND_NODEFAULT) };
    (played != 0).then_some(())
}
