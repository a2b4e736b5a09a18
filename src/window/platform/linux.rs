//! Linux: choosing X11 or Wayland, and sleeping on the X connection.
//!
//! miniquad's own blocking loop cannot be woken by the console and does not repaint an uncovered
//! window, and its plain loop never sleeps. So the game waits on the connection itself.

use std::ffi::{c_int, c_long, c_void};
use std::time::{Duration, Instant};

use libloading::Library;
use macroquad::miniquad::conf::LinuxBackend;
use macroquad::miniquad::window;

use super::{function, system_library};
use crate::geometry::CANVAS;

/// What each back end loads, with Debian's package for it.
const X11_LIBRARIES: [(&str, &str); 4] = [
    ("libX11.so.6", "libx11-6"),
    ("libXi.so.6", "libxi6"),
    ("libxkbcommon.so.0", "libxkbcommon0"),
    ("libGL.so.1", "libgl1"),
];
const WAYLAND_LIBRARIES: [(&str, &str); 5] = [
    ("libwayland-client.so.0", "libwayland-client0"),
    ("libwayland-egl.so.1", "libwayland-egl1"),
    ("libwayland-cursor.so.0", "libwayland-cursor0"),
    ("libxkbcommon.so.0", "libxkbcommon0"),
    ("libEGL.so.1", "libegl1"),
];
/// Raw pointer motion, which arrives from the whole desktop.
const GENERIC_EVENT: c_int = 35;

type Connection = *mut c_void;

/// Xlib's `XEvent`: a union of 24 longs that starts with the type.
#[repr(C)]
#[derive(Default)]
struct XEvent {
    kind: c_int,
    rest: [c_long; 23],
}

pub fn choose_backend() -> Result<LinuxBackend, String> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if is_set("DISPLAY") {
        tolerate_x_errors();
        Ok(LinuxBackend::X11Only)
    } else if is_set("WAYLAND_DISPLAY") {
        Ok(LinuxBackend::WaylandOnly)
    } else {
        Err("there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)".to_owned())
    }
}

pub fn why_no_window(backend: LinuxBackend) -> String {
    let libraries =
        if backend == LinuxBackend::X11Only { &X11_LIBRARIES[..] } else { &WAYLAND_LIBRARIES };
    let missing = libraries.iter().filter(|(file, _)| system_library(file).is_none());
    let packages: Vec<&str> = missing.map(|&(_, package)| package).collect();
    if !packages.is_empty() {
        format!("a library is missing; install {}", packages.join(" "))
    } else if backend != LinuxBackend::X11Only {
        "the Wayland display does not answer, or has no OpenGL driver (libegl-mesa0)".to_owned()
    } else if x_server_answers() == Some(true) {
        "OpenGL has no driver; install libglx-mesa0 libgl1-mesa-dri".to_owned()
    } else {
        "the display named in DISPLAY does not answer".to_owned()
    }
}

fn x_server_answers() -> Option<bool> {
    let x11 = system_library("libX11.so.6")?;
    // SAFETY: these are Xlib's signatures, and only a connection that did open is closed.
    unsafe {
        let open: unsafe extern "C" fn(*const c_void) -> Connection =
            function(&x11, "XOpenDisplay")?;
        let close: unsafe extern "C" fn(Connection) -> c_int = function(&x11, "XCloseDisplay")?;
        let connection = open(std::ptr::null());
        Some(!connection.is_null() && close(connection) == 0)
    }
}

/// With no OpenGL driver, Xlib's own error handler would end the process.
fn tolerate_x_errors() -> Option<()> {
    type Handler = extern "C" fn(Connection, *mut c_void) -> c_int;
    extern "C" fn ignore(_: Connection, _: *mut c_void) -> c_int {
        0
    }
    let x11 = system_library("libX11.so.6")?;
    // SAFETY: this is Xlib's signature, and the handler does nothing.
    unsafe {
        function::<unsafe extern "C" fn(Handler) -> *mut c_void>(&x11, "XSetErrorHandler")?(ignore)
    };
    // Unloading the library would unset the handler.
    std::mem::forget(x11);
    Some(())
}

/// Closing the terminal, or running in its background, then fails a read and no more.
pub fn outlive_the_terminal() {
    for signal in [libc::SIGHUP, libc::SIGTTIN] {
        // SAFETY: ignoring a signal installs no code.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
}

pub fn enable_escape_codes() -> bool {
    true
}

/// The X connection of the open window. It must not outlive the frame loop.
pub struct Display {
    connection: Connection,
    descriptor: c_int,
    screen_size: (c_int, c_int),
    pending: unsafe extern "C" fn(Connection) -> c_int,
    peek: unsafe extern "C" fn(Connection, *mut XEvent) -> c_int,
    next: unsafe extern "C" fn(Connection, *mut XEvent) -> c_int,
    _x11: Library,
}

impl Display {
    /// `None` unless the window is on X11 with GLX.
    pub fn current() -> Option<Display> {
        let (gl, x11) = (system_library("libGL.so.1")?, system_library("libX11.so.6")?);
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

    /// Other systems open a larger window on a dense screen by themselves.
    pub fn enlarge_for_dense_screen(&self) {
        let (width, height) = self.screen_size;
        let scale =
            window::dpi_scale().min(0.95 * (width as f32 / CANVAS.w).min(height as f32 / CANVAS.h));
        if scale > 1.2 {
            window::set_window_size((CANVAS.w * scale) as u32, (CANVAS.h * scale) as u32);
        }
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

    fn has_event(&self) -> bool {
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
