//! What differs between systems, and the only `unsafe` code: calls into their C libraries.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod others;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(not(target_os = "linux"))]
pub use others::*;
#[cfg(target_os = "linux")]
pub use {alsa::SoundDevice, linux::*, x11::Display};

/// Has OpenGL begin on what was drawn, which it would otherwise put off until the frame is shown.
pub fn start_rendering() {
    // SAFETY: only the frame loop calls this, on the thread whose OpenGL context is current.
    unsafe { macroquad::miniquad::gl::glFlush() }
}

/// A function from a library that is loaded at run time, so that building needs no headers.
///
/// # Safety
/// `F` must be the function's true type, and must not be called after `library` is dropped.
#[cfg(target_os = "linux")]
unsafe fn function<F: Copy>(library: &libloading::Library, name: &str) -> Option<F> {
    // SAFETY: the caller vouches for the type.
    unsafe { library.get::<F>(name) }.ok().map(|symbol| *symbol)
}

#[cfg(target_os = "linux")]
fn system_library(name: &str) -> Option<libloading::Library> {
    // SAFETY: the callers name standard system libraries, whose initialisers are harmless.
    unsafe { libloading::Library::new(name) }.ok()
}
