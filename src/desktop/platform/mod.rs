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
mod llvmpipe;
#[cfg(all(unix, not(target_os = "linux")))]
mod macos;
#[cfg(target_os = "linux")]
mod manager;
#[cfg(not(target_os = "linux"))]
mod others;
mod speaking;
#[cfg(unix)]
mod tty;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(all(unix, not(target_os = "linux")))]
pub use macos::{Display, ask_manager, prepare_process};
#[cfg(not(target_os = "linux"))]
pub use others::*;
pub use speaking::Progress;
#[cfg(unix)]
pub use tty::{discard_typed_input, is_started_by_icon, may_clear_screen};
#[cfg(windows)]
pub use windows::*;
#[cfg(target_os = "linux")]
pub use {
    alsa::SoundDevice, dead_keys::DeadKeys, linux::*, llvmpipe::quick_copier, manager::ask_manager,
    x11::Display,
};

/// Has OpenGL begin on what was drawn, which it would otherwise put off until the frame is shown.
pub fn start_rendering() {
    // SAFETY: only the frame loop calls this, on the thread whose OpenGL context is current.
    unsafe { macroquad::miniquad::gl::glFlush() }
}

/// Here miniquad reads dropped files itself, and the window has them among its events.
#[cfg(not(windows))]
pub fn take_dropped_paths() -> Vec<std::path::PathBuf> {
    Vec::new()
}
