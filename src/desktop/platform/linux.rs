//! Linux: choosing X11 or Wayland, and saying why neither will do.

use std::ffi::{c_int, c_void};
use std::ptr::null_mut;

use super::libraries::{function, system_library};
use super::x11::Connection;
use crate::window::LinuxBackend;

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

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// X11 is used wherever it is offered, as it is on most Wayland desktops.
pub fn is_wayland() -> bool {
    !is_set("DISPLAY") && is_set("WAYLAND_DISPLAY")
}

pub fn choose_backend() -> Result<LinuxBackend, String> {
    if is_set("DISPLAY") {
        x11_fault().map_or(Ok(LinuxBackend::X11Only), |fault| Err(fault.to_owned()))
    } else if is_wayland() {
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
    if packages.is_empty() {
        "the display does not answer, or offers no usable OpenGL".to_owned()
    } else {
        format!("a library is missing; install {}", packages.join(" "))
    }
}

/// Tries GLX out. With no driver behind it, miniquad crashes or exits instead of panicking.
fn x11_fault() -> Option<&'static str> {
    type Opaque = *mut c_void;
    type Handler = Option<extern "C" fn(Connection, Opaque) -> c_int>;
    extern "C" fn ignore_error(_: Connection, _: Opaque) -> c_int {
        0
    }
    const DOUBLE_BUFFERED_RGBA: [c_int; 3] = [5, 4, 0];

    let x11 = system_library("libX11.so.6")?;
    let gl = system_library("libGL.so.1")?;
    // The libraries and the connection stay, or the window would load the driver a second time.
    let x11 = Box::leak(Box::new(x11));
    let gl = Box::leak(Box::new(gl));
    // SAFETY: these are Xlib's and GLX's signatures, and each pointer is checked before it is used.
    unsafe {
        let use_threads: unsafe extern "C" fn() -> c_int = function(x11, "XInitThreads")?;
        let open: unsafe extern "C" fn(Opaque) -> Connection = function(x11, "XOpenDisplay")?;
        let screen: unsafe extern "C" fn(Connection) -> c_int = function(x11, "XDefaultScreen")?;
        let on_error: unsafe extern "C" fn(Handler) -> Handler = function(x11, "XSetErrorHandler")?;
        let has_glx: unsafe extern "C" fn(Connection, Opaque, Opaque) -> c_int =
            function(gl, "glXQueryExtension")?;
        let choose: unsafe extern "C" fn(Connection, c_int, *const c_int) -> Opaque =
            function(gl, "glXChooseVisual")?;
        let create: unsafe extern "C" fn(Connection, Opaque, Opaque, c_int) -> Opaque =
            function(gl, "glXCreateContext")?;
        let destroy: unsafe extern "C" fn(Connection, Opaque) = function(gl, "glXDestroyContext")?;

        use_threads();
        let connection = open(null_mut());
        if connection.is_null() {
            return Some("the display named in DISPLAY does not answer");
        }
        if has_glx(connection, null_mut(), null_mut()) == 0 {
            // miniquad goes on to try EGL.
            return None;
        }
        // Xlib's own handler would end the process. miniquad puts it back.
        on_error(Some(ignore_error));
        let visual = choose(connection, screen(connection), DOUBLE_BUFFERED_RGBA.as_ptr());
        let context =
            if visual.is_null() { null_mut() } else { create(connection, visual, null_mut(), 1) };
        if context.is_null() {
            return Some("OpenGL has no driver; install libglx-mesa0 libgl1-mesa-dri");
        }
        destroy(connection, context);
    }
    None
}

pub fn prepare_process() {
    // Closing the terminal, or running in its background, then fails a read and no more.
    for signal in [libc::SIGHUP, libc::SIGTTIN] {
        // SAFETY: ignoring a signal installs no code.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
    // Left to itself, glibc keeps the memory of freed pictures and texts, and play makes many.
    #[cfg(target_env = "gnu")]
    // SAFETY: this only tunes the allocator, which takes its own lock to do so.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 32 << 10)
    };
}

/// Textures of many sizes leave gaps in glibc's heap, which it gives back only when it is asked.
pub fn release_memory() {
    #[cfg(target_env = "gnu")]
    // SAFETY: this touches only free memory, under the allocator's own lock.
    unsafe {
        libc::malloc_trim(0)
    };
}
