//! What differs between systems, and the only `unsafe` code: calls into their C libraries.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(target_os = "linux")]
mod dead_keys;
#[cfg(target_os = "linux")]
mod libraries;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod manager;
#[cfg(not(target_os = "linux"))]
mod others;
#[cfg(target_os = "linux")]
mod selection;
#[cfg(unix)]
mod tty;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(not(target_os = "linux"))]
pub use others::*;
#[cfg(unix)]
pub use tty::{discard_typed_input, may_clear_screen};
#[cfg(target_os = "linux")]
pub use {
    alsa::SoundDevice, dead_keys::DeadKeys, linux::*, manager::bare_screen,
    selection::clipboard_text, x11::Display,
};

/// Has OpenGL begin on what was drawn, which it would otherwise put off until the frame is shown.
pub fn start_rendering() {
    // SAFETY: only the frame loop calls this, on the thread whose OpenGL context is current.
    unsafe { macroquad::miniquad::gl::glFlush() }
}
