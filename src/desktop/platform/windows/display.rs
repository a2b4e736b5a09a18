//! The screen, the window, and sleeping on its queue of messages.

use std::ptr::null;
use std::time::Duration;

use windows_sys::Win32::Foundation::{HWND, WAIT_TIMEOUT};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetSystemMetrics, MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, QS_ALLINPUT, SM_CXSCREEN,
    SM_CYSCREEN,
};

pub struct Display;

impl Display {
    pub fn current() -> Option<Display> {
        Some(Display)
    }

    pub fn screen_size(&self) -> (f32, f32) {
        // SAFETY: these only read two numbers.
        unsafe { (GetSystemMetrics(SM_CXSCREEN) as f32, GetSystemMetrics(SM_CYSCREEN) as f32) }
    }

    /// Whether a message for this thread came within `limit`. It stays queued for miniquad.
    pub fn wait_for_event(&self, limit: Duration) -> bool {
        let limit = limit.as_millis() as u32;
        // SAFETY: with a count of none, the list of handles is not read.
        let woken = unsafe {
            MsgWaitForMultipleObjectsEx(0, null(), limit, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
        };
        woken != WAIT_TIMEOUT
    }
}

/// miniquad does not say which it is, but on its thread OpenGL's current surface is the window's.
pub fn game_window() -> HWND {
    // SAFETY: with no current surface, both return null.
    unsafe { WindowFromDC(wglGetCurrentDC()) }
}
