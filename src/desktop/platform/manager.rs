//! X11's window manager, which a kiosk or a bare projector may lack.
//!
//! miniquad goes to and from the full screen by hiding the window and rewriting its state. That races
//! the manager, and misses F11's release, so the next press is taken for a repeat. So the game asks.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, Window,
};
use x11rb::rust_connection::RustConnection;

use crate::app::Extent;
use crate::window::{CLASS, Manager};

pub fn ask_manager(extent: Extent) -> Manager {
    let Ok((x, screen)) = x11rb::connect(None) else { return Manager::Unasked };
    let screen = &x.setup().roots[screen];
    if window_named(&x, screen.root, "_NET_SUPPORTING_WM_CHECK").is_none() {
        return Manager::Absent {
            screen: (screen.width_in_pixels.into(), screen.height_in_pixels.into()),
        };
    }
    ask(&x, screen.root, extent).map_or(Manager::Unasked, |()| Manager::Asked)
}

/// miniquad does not say which window is the game's, but a key or a click has made it the active one.
fn ask(x: &RustConnection, root: Window, extent: Extent) -> Option<()> {
    const FROM_AN_APPLICATION: u32 = 1;
    let window =
        window_named(x, root, "_NET_ACTIVE_WINDOW").filter(|&window| is_game(x, window))?;
    let is_full = u32::from(extent == Extent::FullScreen);
    let wish = [is_full, atom(x, "_NET_WM_STATE_FULLSCREEN")?, 0, FROM_AN_APPLICATION, 0];
    let message = ClientMessageEvent::new(32, window, atom(x, "_NET_WM_STATE")?, wish);
    let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
    x.send_event(false, root, manager, message).ok()?.check().ok()
}

fn is_game(x: &RustConnection, window: Window) -> bool {
    let class = x.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 16).ok();
    class
        .and_then(|class| class.reply().ok())
        .is_some_and(|class| class.value.starts_with(CLASS.as_bytes()))
}

fn window_named(x: &RustConnection, root: Window, property: &str) -> Option<Window> {
    let asked = x.get_property(false, root, atom(x, property)?, AtomEnum::WINDOW, 0, 1).ok()?;
    asked.reply().ok()?.value32()?.next()
}

fn atom(x: &RustConnection, name: &str) -> Option<Atom> {
    Some(x.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom)
}
