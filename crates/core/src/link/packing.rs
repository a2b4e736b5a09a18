//! Data that is compressed by zlib and written in base64url: short, checked, and not read at a glance.

use std::io::{ErrorKind, Read};

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::{LinkError, MOST_BYTES};

/// Lenient about the last character, so that zlib can tell a cut from damage.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

pub fn pack(value: &impl Serialize) -> Result<String, LinkError> {
    pack_bytes(serde_json::to_vec(value).expect("what is packed is plain data"))
}

/// The reader must pass over any spaces at the end.
pub fn pack_bytes(mut bytes: Vec<u8>) -> Result<String, LinkError> {
    while bytes.len() < MOST_BYTES {
        let mut compressed = Vec::new();
        ZlibEncoder::new(&bytes[..], Compression::best())
            .read_to_end(&mut compressed)
            .expect("memory can be read");
        let packed = BASE64.encode(compressed);
        // Mail and chat programs take a last - or _ for punctuation, and leave it out of the link.
        if !packed.ends_with(['-', '_']) {
            return Ok(packed);
        }
        bytes.push(b' ');
    }
    Err(LinkError::ListTooLong)
}

pub fn unpack<T: DeserializeOwned>(packed: &str) -> Result<T, LinkError> {
    serde_json::from_slice(&unpack_bytes(packed)?)
        .map_err(|error| if error.is_data() { LinkError::Newer } else { LinkError::Damaged })
}

pub fn unpack_bytes(packed: &str) -> Result<Vec<u8>, LinkError> {
    // One character left over is less than a byte.
    let whole = packed.len() - usize::from(packed.len() % 4 == 1);
    let bytes = BASE64.decode(&packed.as_bytes()[..whole]).map_err(|_| LinkError::Damaged)?;
    let mut plain = Vec::new();
    match ZlibDecoder::new(&bytes[..]).take(MOST_BYTES as u64 + 1).read_to_end(&mut plain) {
        Ok(length) if length > MOST_BYTES => Err(LinkError::Swollen),
        Ok(_) => Ok(plain),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(LinkError::CutShort),
        Err(_) => Err(LinkError::Damaged),
    }
}
