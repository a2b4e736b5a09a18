//! What is inside a sealed message: a version, and then JSON that zlib has compressed.

use std::io::Read;

use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::notices::Notice;
use crate::id;
use crate::store::{Excerpt, Keyring, Record};

const VERSION: u8 = 1;
/// A small message could otherwise swell to fill the memory. One that packs better is padded.
const MOST_SWELLING: usize = 16;
/// Lengths are rounded up to this, so that none tells a right answer from a wrong one.
const BLOCK_BYTES: usize = 512;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Message {
    /// It is an export of what is new, from one teacher to another.
    Changes(Box<RawValue>),
    Keyring(Keyring),
    /// The staff tell the tablets or a pupil all that they are to know. The highest edition counts.
    Notice {
        edition: i64,
        notice: Notice,
    },
    /// They have no names in them.
    Rounds(Vec<Record>),
    /// The place and the outfit that a pupil has chosen.
    Looks(Excerpt),
}

pub enum Unreadable {
    Damaged,
    Newer,
}

impl Message {
    pub fn pack(&self) -> Vec<u8> {
        let json = serde_json::to_vec(self).expect("a message is plain data");
        let mut packed = vec![VERSION];
        ZlibEncoder::new(&json[..], Compression::default())
            .read_to_end(&mut packed)
            .expect("memory can be read");
        let length = packed.len().max(json.len().div_ceil(MOST_SWELLING));
        packed.resize(length.next_multiple_of(BLOCK_BYTES), 0);
        packed
    }

    pub(super) fn unpack(packed: &[u8]) -> Result<Message, Unreadable> {
        match packed.split_first() {
            Some((&VERSION, compressed)) => {
                let mut json = Vec::new();
                let most = (MOST_SWELLING * packed.len()) as u64;
                let read = ZlibDecoder::new(compressed).take(most).read_to_end(&mut json);
                read.ok()
                    .and_then(|_| serde_json::from_slice(&json).ok())
                    .ok_or(Unreadable::Damaged)
            }
            Some((&version, _)) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }
}

pub fn fingerprint_of(content: &impl Serialize) -> u64 {
    id::hash(&[&serde_json::to_vec(content).expect("a message is plain data")])
}
