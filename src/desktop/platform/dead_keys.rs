//! Accents that are typed before their letter, which miniquad drops on X11.
//!
//! Xlib is asked for a copy of each key press. The letters that miniquad reports are then matched
//! with those presses, in order.

use std::collections::VecDeque;
use std::ffi::{c_char, c_int, c_ulong, c_void};
use std::ptr::null_mut;
use std::sync::{Mutex, OnceLock};

use icu_normalizer::properties::CanonicalComposition;
use libloading::Library;

use super::libraries::{function, system_library};
use super::x11::{Connection, Display, XEvent};
use crate::app::Event;

const KEY_PRESS: c_int = 2;
/// The table of accents begins at `dead_grave`. It has each key's combining mark, and what the key
/// gives before a space.
const FIRST_DEAD_KEY: c_ulong = 0xfe50;
const ACCENTS: [(char, char); 13] = [
    ('\u{300}', '`'),
    ('\u{301}', '\''),
    ('\u{302}', '^'),
    ('\u{303}', '~'),
    ('\u{304}', '¯'),
    ('\u{306}', '˘'),
    ('\u{307}', '˙'),
    ('\u{308}', '"'),
    ('\u{30a}', '°'),
    ('\u{30b}', '˝'),
    ('\u{30c}', 'ˇ'),
    ('\u{327}', '¸'),
    ('\u{328}', '˛'),
];

type Convert = unsafe extern "C" fn(Connection, *mut XEvent, *mut c_void) -> c_int;
type LookUp =
    unsafe extern "C" fn(*mut XEvent, *mut c_char, c_int, *mut c_ulong, *mut c_void) -> c_int;

static USUAL: OnceLock<Convert> = OnceLock::new();
static PRESSES: Mutex<Vec<XEvent>> = Mutex::new(Vec::new());

/// It must not outlive the frame loop.
pub struct DeadKeys {
    look_up: LookUp,
    to_unicode: unsafe extern "C" fn(u32) -> u32,
    accent: Option<(char, char)>,
    /// Each pair is a character that miniquad has yet to report, and what was meant by it.
    typed: VecDeque<(char, char)>,
    _libraries: [Library; 2],
}

/// The connection is locked meanwhile, so this only takes a copy.
unsafe extern "C" fn copy_press(
    connection: Connection,
    event: *mut XEvent,
    wire: *mut c_void,
) -> c_int {
    // SAFETY: these are the arguments that Xlib meant for its own function, which fills the event in.
    unsafe {
        let is_queued = USUAL.get().map_or(0, |usual| usual(connection, event, wire));
        if let Ok(mut presses) = PRESSES.lock() {
            presses.push(*event);
        }
        is_queued
    }
}

impl DeadKeys {
    pub fn watch(display: &Display) -> Option<DeadKeys> {
        let x11 = system_library("libX11.so.6")?;
        let xkb = system_library("libxkbcommon.so.0")?;
        // SAFETY: these are Xlib's and xkbcommon's signatures, the connection is open and used by
        // this thread alone, and the functions that are kept are kept with their libraries.
        unsafe {
            let replace: unsafe extern "C" fn(Connection, c_int, Convert) -> Convert =
                function(&x11, "XESetWireToEvent")?;
            let look_up = function(&x11, "XLookupString")?;
            let to_unicode = function(&xkb, "xkb_keysym_to_utf32")?;
            USUAL.get_or_init(|| replace(display.connection, KEY_PRESS, copy_press));
            Some(DeadKeys {
                look_up,
                to_unicode,
                accent: None,
                typed: VecDeque::new(),
                _libraries: [x11, xkb],
            })
        }
    }

    pub fn add_accents(&mut self, events: &mut [Event], display: &Display) {
        let presses = PRESSES.lock().map(|mut presses| std::mem::take(&mut *presses));
        for press in presses.into_iter().flatten() {
            self.note(press);
        }
        for event in events {
            if let Event::Typed(character) = event
                && let Some(place) = self.typed.iter().position(|(plain, _)| plain == character)
            {
                *character = self.typed[place].1;
                self.typed.drain(..=place);
            }
        }
        // What is left was a shortcut or a held key, unless miniquad has still to come to it.
        if !self.typed.is_empty() && !display.has_event() {
            self.typed.clear();
        }
    }

    fn note(&mut self, mut press: XEvent) {
        let mut symbol = 0;
        // SAFETY: the event is a key press of the open connection, and no text is asked for.
        let code = unsafe {
            (self.look_up)(&mut press, null_mut(), 0, &mut symbol, null_mut());
            (self.to_unicode)(symbol as u32)
        };
        if let Some(&accent) = ACCENTS.get(symbol.wrapping_sub(FIRST_DEAD_KEY) as usize) {
            self.accent = Some(accent);
        } else if let Some(plain) = char::from_u32(code).filter(|_| code != 0) {
            let meant = self.accent.take().and_then(|(mark, alone)| {
                if plain == ' ' {
                    Some(alone)
                } else {
                    CanonicalComposition::new().compose(plain, mark)
                }
            });
            self.typed.push_back((plain, meant.unwrap_or(plain)));
        }
    }
}
