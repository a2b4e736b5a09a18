//! Sleeping on the X connection.
//!
//! miniquad's own blocking loop cannot be woken by the console and does not repaint an uncovered
//! window, and its plain loop never sleeps. So the game waits on the connection itself.

use std::ffi::{c_int, c_long, c_void};
use std::time::{Duration, Instant};

use libloading::Library;

use super::libraries::{function, system_library};

/// Raw pointer motion, which arrives from the whole desktop.
const GENERIC_EVENT: c_int = 35;

pub type Connection = *mut c_void;

/// Xlib's `XEvent`: a union of 24 longs that starts with the type.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct XEvent {
    kind: c_int,
    rest: [c_long; 23],
}

/// The X connection of the open window. It must not outlive the frame loop.
pub struct Display {
    pub(super) connection: Connection,
    descriptor: c_int,
    screen_size: (c_int, c_int),
    pending: unsafe extern "C" fn(Connection) -> c_int,
    peek: unsafe extern "C" fn(Connection, *mut XEvent) -> c_int,
    next: unsafe extern "C" fn(Connection, *mut XEvent) -> c_int,
    _x11: Library,
}

impl Display {
    /// Returns `None` unless the window is on X11 with GLX.
    pub fn current() -> Option<Display> {
        let gl = system_library("libGL.so.1")?;
        let x11 = system_library("libX11.so.6")?;
        // SAFETY: these are GLX's and Xlib's signatures, the connection is checked before use,
        // and the functions that are kept are kept with their library.
        unsafe {
            let connection =
                function::<unsafe extern "C" fn() -> Connection>(&gl, "glXGetCurrentDisplay")?();
            if connection.is_null() {
                return None;
            }
            let ask = |name| {
                Some(function::<unsafe extern "C" fn(Connection) -> c_int>(&x11, name)?(connection))
            };
            let screen = ask("XDefaultScreen")?;
            let measure = |name| {
                Some(function::<unsafe extern "C" fn(Connection, c_int) -> c_int>(&x11, name)?(
                    connection, screen,
                ))
            };
            Some(Display {
                connection,
                descriptor: ask("XConnectionNumber")?,
                screen_size: (measure("XDisplayWidth")?, measure("XDisplayHeight")?),
                pending: function(&x11, "XPending")?,
                peek: function(&x11, "XPeekEvent")?,
                next: function(&x11, "XNextEvent")?,
                _x11: x11,
            })
        }
    }

    pub fn screen_size(&self) -> (f32, f32) {
        (self.screen_size.0 as f32, self.screen_size.1 as f32)
    }

    /// Whether an event for the window came within `limit`. It stays queued for miniquad.
    pub fn wait_for_event(&self, limit: Duration) -> bool {
        let start = Instant::now();
        while !self.has_event() {
            let Some(left) = limit.checked_sub(start.elapsed()) else { return false };
            let mut watched =
                libc::pollfd { fd: self.descriptor, events: libc::POLLIN, revents: 0 };
            // SAFETY: the pointer is to one live `pollfd`, as the count says.
            unsafe { libc::poll(&mut watched, 1, left.as_millis() as c_int + 1) };
        }
        true
    }

    pub(super) fn has_event(&self) -> bool {
        let mut event = XEvent::default();
        // SAFETY: the connection is open and used by this thread alone, `event` has an XEvent's
        // size, and neither call blocks while an event is pending.
        unsafe {
            while (self.pending)(self.connection) > 0 {
                (self.peek)(self.connection, &mut event);
                if event.kind != GENERIC_EVENT {
                    return true;
                }
                (self.next)(self.connection, &mut event);
            }
        }
        false
    }
}
