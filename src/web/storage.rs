//! The browser's local storage, with a key for each file of the desktop's data folder.

use std::io::{self, BufRead, Cursor, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;

use super::request::Request;
use crate::language::say;
use crate::store::{Item, Storage};

const ROOT: &str = "falling-banana/";
/// Storage holds only text. Other bytes are kept in base64, after this mark.
const BINARY: char = '\u{1}';

pub struct Local {
    /// Tells this tab's lines from another's.
    pub tab: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Refusal {
    Full,
    Forbidden,
}

impl Local {
    fn key(&self, item: Item) -> String {
        format!("{ROOT}{}", self.place_of(item))
    }

    /// The keys of an item's lines, in order.
    fn lines(&self, item: Item) -> Vec<String> {
        keys(&format!("{}/", self.key(item)))
    }
}

/// Forbidden storage is empty, so that the only notice is that of the first write.
fn keys(prefix: &str) -> Vec<String> {
    let mut keys: Vec<String> = Request::Keys { prefix }.ask();
    keys.sort();
    keys
}

/// With no bytes, it removes the key.
fn write(key: &str, bytes: Option<&[u8]>) -> io::Result<()> {
    match (Request::Write { key, value: bytes.map(encoded).as_deref() }).ask() {
        None => Ok(()),
        Some(Refusal::Full) => Err(io::Error::other(say!("browser-full"))),
        Some(Refusal::Forbidden) => Err(io::Error::other(say!("browser-forbidden"))),
    }
}

fn encoded(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(text) if !text.starts_with(BINARY) => text.to_owned(),
        _ => format!("{BINARY}{}", BASE64_STANDARD.encode(bytes)),
    }
}

fn decoded(value: String) -> Vec<u8> {
    let binary = value.strip_prefix(BINARY).and_then(|packed| BASE64_STANDARD.decode(packed).ok());
    binary.unwrap_or(value.into_bytes())
}

impl Storage for Local {
    fn open(&self, item: Item) -> io::Result<Box<dyn BufRead>> {
        let keys = if item == Item::History { self.lines(item) } else { vec![self.key(item)] };
        let values: Vec<Option<String>> = Request::Read { keys: &keys }.ask();
        let parts: Vec<Vec<u8>> = values.into_iter().flatten().map(decoded).collect();
        if parts.is_empty() {
            return Err(io::ErrorKind::NotFound.into());
        }
        Ok(Box::new(Cursor::new(parts.concat())))
    }

    fn replace(&self, item: Item, bytes: &[u8]) -> io::Result<()> {
        write(&self.key(item), Some(bytes))
    }

    /// Storage has no lock, so two tabs that rewrote one value could lose a line. Each has its own key.
    fn append_line(&self, item: Item, line: &str) -> io::Result<()> {
        let number_of =
            |key: &String| key.rsplit('/').next()?.split('-').next()?.parse::<u32>().ok();
        let last = self.lines(item).iter().filter_map(number_of).max().unwrap_or(0);
        let key = format!("{}/{:07}-{:08x}", self.key(item), last.saturating_add(1), self.tab);
        write(&key, Some(format!("{line}\n").as_bytes()))
    }

    fn rename(&self, from: Item, to: Item) -> io::Result<()> {
        let mut bytes = Vec::new();
        self.open(from)?.read_to_end(&mut bytes)?;
        self.replace(to, &bytes).and_then(|()| self.remove(from))
    }

    fn remove(&self, item: Item) -> io::Result<()> {
        write(&self.key(item), None)
    }

    fn lists(&self) -> Vec<String> {
        let folder = self.key(Item::List(""));
        keys(&folder).iter().map(|key| key[folder.len()..].to_owned()).collect()
    }

    fn place(&self) -> String {
        say!("browser")
    }

    fn place_of(&self, item: Item) -> String {
        item.path()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_kept_as_it_is_and_any_bytes_come_back() {
        assert_eq!(encoded("café\n".as_bytes()), "café\n");
        for bytes in [&b"caf\xe9"[..], b"\xff\xfec\0", b"\x01Y2F0", b"\x01", b""] {
            assert_eq!(decoded(encoded(bytes)), bytes);
        }
    }
}
