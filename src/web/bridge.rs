//! The only way between the game and the page: JSON, then a line break and any raw bytes.
//!
//! `unsafe` is needed only because the page's functions are foreign and are handed pointers.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::io::{self, Cursor, Read};

use banana_core::words::sounds;
use serde::Serialize;
use serde::de::DeserializeOwned;

type Listener = Box<dyn FnMut(&[u8])>;

/// Any program may ask for these, on the page or in a worker.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Service<'a> {
    /// It is a volume of the words' sounds, which may have yet to be downloaded.
    Volume {
        number: usize,
    },
    /// It is the places of the names, in the order of the language.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    Order {
        names: &'a [String],
        language: &'a str,
    },
    Random {
        length: usize,
    },
}

thread_local! {
    static LISTENER: RefCell<Option<Listener>> = const { RefCell::new(None) };
}

#[cfg_attr(target_arch = "wasm32", link(wasm_import_module = "page"))]
unsafe extern "C" {
    /// Reads a request, and returns the length of the reply that then waits.
    fn page_ask(request: *const u8, length: usize) -> usize;
    /// Writes what is waiting, up to `length` bytes.
    fn page_take(room: *mut u8, length: usize);
}

/// `parts` follow the request, one after another.
pub fn ask<T: DeserializeOwned>(request: &impl Serialize, parts: &[&[u8]]) -> T {
    split(&exchange(request, parts)).0
}

/// The reply is bytes, if there are any to be had.
pub fn fetch(request: &impl Serialize) -> Option<Cursor<Vec<u8>>> {
    let reply = exchange(request, &[]);
    let (is_found, bytes): (bool, _) = split(&reply);
    let start = reply.len() - bytes.len();
    let mut bytes = Cursor::new(reply);
    bytes.set_position(start as u64);
    is_found.then_some(bytes)
}

/// Has the page supply what the core does not carry into a browser.
pub fn supply_core() {
    sounds::take_from(volume);
    #[cfg(target_arch = "wasm32")]
    banana_core::i18n::collation::platform::take_from(|names, language| {
        ask(&Service::Order { names, language }, &[])
    });
}

fn volume(number: usize) -> Option<String> {
    io::read_to_string(fetch(&Service::Volume { number })?).ok()
}

/// The bytes come from the browser's generator for keys. Only a worker can ask for them.
pub fn random(bytes: &mut [u8]) {
    let mut given = fetch(&Service::Random { length: bytes.len() }).unwrap_or_default();
    given.read_exact(bytes).expect("the page keeps to the protocol");
}

fn exchange(request: &impl Serialize, parts: &[&[u8]]) -> Vec<u8> {
    let head = serde_json::to_vec(request).expect("a request is plain data");
    let whole = [&[&head[..], b"\n"], parts].concat().concat();
    // SAFETY: the page reads these bytes and no others, and keeps no view of them.
    take(unsafe { page_ask(whole.as_ptr(), whole.len()) })
}

/// The page and the game come from one build, so they cannot disagree.
pub fn split<T: DeserializeOwned>(whole: &[u8]) -> (T, &[u8]) {
    let mut parts = whole.splitn(2, |&byte| byte == b'\n');
    let json = parts.next().unwrap_or_default();
    let bytes = parts.next().unwrap_or_default();
    (serde_json::from_slice(json).expect("the page keeps to the protocol"), bytes)
}

pub fn listen(listener: impl FnMut(&[u8]) + 'static) {
    LISTENER.set(Some(Box::new(listener)));
}

fn take(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the page writes at most `length` bytes, for which there is room.
    unsafe { page_take(bytes.as_mut_ptr(), length) };
    bytes
}

/// The page calls this with a message waiting, and never from inside another call.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
extern "C" fn game_receive(length: usize) {
    let message = take(length);
    if let Some(mut listener) = LISTENER.take() {
        listener(&message);
        // It may have named another in its place.
        LISTENER.set(LISTENER.take().or(Some(listener)));
    }
}
